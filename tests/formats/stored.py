"""Projects that earlier releases wrote, with the answers that they gave. Every release must open them, so never remake one.

`v1` is from the first commits. `v1_with_fixes` is from 0.1.0, and adds causes and repairs in rows, fixes, a trial and what
the rewards add. `keep.py` writes those of later releases, and names them `release_VERSION`.
"""

import json
import shutil
from pathlib import Path

from tests.support.repositories import repository

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent.name for path in FOLDER.glob("*/answers.json"))
LEDGER = ".navin/fixes/done.json"
PROJECT = (
    "@PROJECT@"  # stands for the project's folder, which a setting names, in `files.json` and the ledger
)


def answers(release):
    return json.loads((FOLDER / release / "answers.json").read_text(encoding="utf-8"))


def restored(release, project, home):
    folder = FOLDER / release
    place = project.folder.as_posix()
    if (listing := folder / "files.json").exists():
        files = json.loads(listing.read_text(encoding="utf-8"))
        repository(project.folder, {name: text.replace(PROJECT, place) for name, text in files.items()})
    shutil.copytree(folder / ".navin", project.home)
    shutil.copytree(folder / "published", home / ".navin/policy/published")
    if (project.folder / LEDGER).exists():
        replace_in(project.folder / LEDGER, PROJECT, place)
    return project


def replace_in(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def own_files(project):
    """The text of each file that is neither git's nor in `.navin/`."""
    files = project.files().items()
    return {
        name: content.decode() for name, content in sorted(files) if not name.startswith((".git/", ".navin/"))
    }
