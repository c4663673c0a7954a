"""Whose instructions a command is about."""

from pathlib import Path
from typing import NamedTuple

from navin.errors import Refusal
from navin.fixes.effects import Meter
from navin.fixes.places import Places
from navin.fixes.planning import Planner
from navin.history.base import History
from navin.history.project import ProjectHistory
from navin.storage.ledger import Ledger
from navin.storage.repository import Found


class Workspace(NamedTuple):
    """One checkout of a project or, with `everywhere`, the person's global instructions."""

    project: Path  # the folder that holds `.navin/`
    checkout: Path  # differs in a worktree, whose files a person works on
    everywhere: bool = False

    @classmethod
    def of(cls, folders: Found, everywhere: bool = False) -> "Workspace":
        return cls(Path(folders.project), Path(folders.checkout), everywhere)

    @property
    def worktree(self) -> str:
        """As the ledger names it. It is empty for the project's own folder, and for global instructions."""
        if self.everywhere or self.checkout == self.project:
            return ""
        return str(self.checkout)

    def refuse_home(self, way_on: str) -> None:
        if not self.everywhere and self.checkout.resolve() == Path.home().resolve():
            raise Refusal("usage", f"instructions in your home folder would reach every project; {way_on}")

    def ledger(self) -> Ledger:
        return Ledger(Path.home() if self.everywhere else self.project)

    def places(self, history: History | None = None, dry_run: bool = False) -> Places:
        """A `history` says which hosts work here, and in which folders."""
        folder = Path.home() if self.everywhere else self.checkout
        used, starts = (set(history.hosts.values()), history.starts) if history else (set(), set())
        return Places(
            folder, used, dry_run, self.everywhere, starts, None if self.everywhere else self.project
        )

    def planner(self, history: History, dry_run: bool = False) -> Planner:
        # A line that was added in another worktree is missing here, but nobody deleted it.
        done = [fix for fix in self.ledger().read() if fix.action != "add" or fix.worktree == self.worktree]
        meter = Meter(history) if isinstance(history, ProjectHistory) else None
        return Planner(self.places(history, dry_run), done, history, meter)
