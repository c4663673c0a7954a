"""What `navin fix` did on this machine. It lets a change be undone, and keeps a second run from repeating one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from navin.generated.fixes.records import Fix, Fixes
from navin.storage import git, layout
from navin.storage.disk import write_atomic
from navin.storage.files import read_record, refuse_links
from navin.storage.system import locked


class Ledger:
    def __init__(self, project: Path) -> None:
        self._project, self._folder = project, project / layout.HOME / layout.FIXES
        self.path = self._folder / "done.json"

    def read(self) -> list[Fix]:
        """One that git tracks may be anybody's."""
        if not self.path.exists() or git.tracks(self.path):
            return []
        return read_record(
            self.path, Fixes, "delete it, which only forgets what `--undo` would restore"
        ).fixes

    @contextmanager
    def changing(self) -> Iterator[list[Fix]]:
        refuse_links(self._folder.parent, self._folder)
        self._folder.mkdir(parents=True, exist_ok=True)
        layout.keep_private(self._project)
        with locked(self._folder / "done.lock"):
            fixes = self.read()
            try:
                yield fixes
            finally:
                write_atomic(self.path, msgspec.json.format(msgspec.json.encode(Fixes(fixes=fixes))) + b"\n")
