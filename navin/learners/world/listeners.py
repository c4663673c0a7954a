"""Which warnings an agent needs no advice about, because a fix has reached it already."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from navin.errors import Refusal
from navin.findings.beliefs import Belief
from navin.findings.mistakes import Mistake
from navin.generated.calls.tools import INSTRUCTION_FILES
from navin.generated.findings import MAX_INSTRUCTION_KB
from navin.generated.fixes.records import Fix
from navin.generated.remedies import REMEDIES
from navin.storage import disk
from navin.storage.ledger import Ledger


class Listener(NamedTuple):
    """An agent, and the instructions that it loads. One of no known host is taken to load all the project's."""

    host: str = ""
    files: Sequence[Path] = ()

    def news_among(self, warnings: Sequence[Belief], project: Path) -> list[Belief]:
        if not warnings:
            return []
        fixes = _fixes(project)
        text = b"".join(map(_start_of, self._instructions(project, fixes))).lower()
        own = [fix for _, fix in fixes if not (self.host and fix.hosts) or self.host in fix.hosts]
        mended = {fix.id for fix in own if fix.action == "mend"}
        remedies = {fix.setting for fix in own if fix.action == "set" and self.host} & REMEDIES.keys()

        def is_known(mistake: Mistake) -> bool:
            ids = (mistake.id, *mistake.former_ids())
            has_a_line = any(id_ in mended or f"navin:{id_} ".encode() in text for id_ in ids)
            return has_a_line or any(
                REMEDIES[id_].is_about(mistake.cause.id, mistake.name) for id_ in remedies
            )

        return [belief for belief in warnings if not is_known(belief.mistake)]

    def _instructions(self, project: Path, fixes: list[tuple[Path, Fix]]) -> set[Path]:
        if self.host:
            return set(self.files)
        usual = {project / name for name in INSTRUCTION_FILES if "*" not in name}
        return usual | {
            Path(fix.worktree or folder, fix.file) for folder, fix in fixes if fix.action == "add"
        }


def _fixes(project: Path) -> list[tuple[Path, Fix]]:
    """Those of the project and the global ones, each with the folder from which its file is named."""
    fixes = []
    for folder in (project, Path.home()):
        with suppress(OSError, Refusal):
            fixes += [(folder, fix) for fix in Ledger(folder).read()]
    return fixes


def _start_of(path: Path) -> bytes:
    with suppress(OSError), disk.open_regular(path) as file:
        return file.read(MAX_INSTRUCTION_KB * 1024)
    return b""
