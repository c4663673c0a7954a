"""Projects that earlier releases wrote, with the answers that they gave. Every release must open them, so never remake one.

`v1` is from the first release. `v1_with_fixes` adds causes and repairs in rows, fixes, a trial and what the rewards add. It
lacks the hooks' conversations, which hold the path of the project.
"""

import json
import shutil
from pathlib import Path

from tests.support.repositories import repository


def answers(release):
    return json.loads((Path(__file__).with_name(release) / "answers.json").read_text(encoding="utf-8"))


def restored(release, project, home):
    folder = Path(__file__).with_name(release)
    if (files := folder / "files.json").exists():
        repository(project.folder, json.loads(files.read_text(encoding="utf-8")))
    shutil.copytree(folder / ".navin", project.home)
    shutil.copytree(folder / "published", home / ".navin/policy/published")
    return project
