"""What `navin fix` did on this machine. It lets a change be undone, and keeps a second run from repeating one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec.structs import replace

from navin.generated.fixes.records import Fix, Fixes
from navin.storage import disk, git, layout
from navin.storage.disk import write_atomic
from navin.storage.files import read_record, refuse_links, remove_drafts
from navin.storage.system import locked


class Ledger:
    """The changes and the dismissals of one project, or in the home folder those of `fix --global`."""

    def __init__(self, project: Path) -> None:
        self.project = project
        self._folder = project / layout.HOME / layout.FIXES
        self.path = self._folder / "done.json"
        self._is_held = False

    def read(self) -> list[Fix]:
        """A ledger that git tracks may be anybody's, and is not read.

        A change that was begun counts if its file shows it.
        """
        if not self.path.exists() or self.is_tracked():
            return []
        stored = read_record(
            self.path, Fixes, "delete it, which forgets what was dismissed and what `--undo` would restore"
        )
        return [
            replace(fix, is_pending=False) for fix in stored.fixes if not fix.is_pending or self._shows(fix)
        ]

    def is_tracked(self) -> bool:
        return git.tracks(self.path)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Only one run at a time changes the ledger, or a file that it tells of."""
        if self._is_held:
            yield
            return
        refuse_links(self._folder.parent, self._folder)
        self._folder.mkdir(parents=True, exist_ok=True)
        layout.keep_private(self.project)
        with locked(self._folder / "done.lock"):
            remove_drafts(self._folder)
            self._is_held = True
            try:
                yield
            finally:
                self._is_held = False

    def save(self, fixes: list[Fix]) -> None:
        write_atomic(self.path, msgspec.json.format(msgspec.json.encode(Fixes(fixes=fixes))) + b"\n")

    def _shows(self, fix: Fix) -> bool:
        path = Path(fix.worktree or self.project, fix.file)
        content = disk.read(path).removeprefix(disk.BOM) if path.is_file() else b""
        lines = [line.decode(errors="surrogateescape").rstrip() for line in content.splitlines()]
        if fix.action == "remove":
            return fix.line not in map(str.strip, lines)
        return sum(disk.digest_text(line) == fix.digest for line in lines) > fix.copies
