"""What the history of one project and that of a whole machine have in common."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from navin.calls.call import Call
from navin.calls.hashing import hasher_for
from navin.findings.finding import Finding
from navin.findings.survey import Survey
from navin.generated.calls.reading import COMPACTED_FROM_ROWS
from navin.generated.results.findings import HistoryRead, InProjects, MachineTotals
from navin.generated.world.records import Row
from navin.history.quotes import Quoter, Quotes, narrowed_name
from navin.transcripts.logs.format import file_of


class History(ABC):
    """The findings of one project or of many, and where each was made."""

    salt: bytes  # of its rows
    survey: Survey
    findings: list[Finding]  # without those that a person dismissed

    def __init__(self) -> None:
        self.places: dict[str, tuple[str, int]] = {}  # the file and the line of each failed call and retry
        self.hosts: dict[str, str] = {}  # whose each file is
        self.starts: set[str] = set()  # the folders in which sessions began, from the top of their checkout

    def makers(self, finding: Finding) -> set[str]:
        """The hosts in whose transcripts a mistake was made."""
        return {self.hosts[path] for path, _ in self.examples(finding) if path in self.hosts}

    def examples(self, finding: Finding) -> list[tuple[str, int]]:
        """The file and the line of one failed call from each session, the latest first."""
        failed = (failure.row for failure in finding.failures if failure.row.id in self.places)
        by_session = {row.session: self.places[row.id] for row in failed}
        return list(reversed(by_session.values()))

    def machine_totals(self) -> MachineTotals:
        return {}

    def projects_of(self, finding: Finding) -> InProjects:
        return {}

    @abstractmethod
    def require_calls(self) -> None:
        """Refuses if there was nothing to read."""

    def calls_again(self, ids: Collection[str]) -> dict[str, Call]:
        """Reads some calls again. Keeping them all would take as much memory as the transcripts."""
        by_log: dict[Path, set[str]] = {}
        for id_ in self.places.keys() & ids:
            by_log.setdefault(Path(self.places[id_][0]), set()).add(id_)
        # A host may have deleted a transcript since.
        by_log = {log: own for log, own in by_log.items() if file_of(log).exists()}
        return self._read_again(by_log) if by_log else {}

    def quotes(self, findings: Sequence[Finding]) -> list[Quotes]:
        quoters = [Quoter(found, self.places) for found in findings]
        calls = self.calls_again([id_ for quoter in quoters for id_ in quoter.wanted])
        return [quoter.quotes(calls, hasher_for(self.salt)) for quoter in quoters]

    def _narrow(self) -> None:
        """Names the sub-command or option that fails, where a sentence about the whole command would be false."""
        for at, found in enumerate(self.survey.findings):
            if not (found.exam and found.exam.narrower):
                continue
            at_hand = (own for own in reversed(found.failures) if own.row.id in self.places)
            failure = next(
                (own for own in at_hand if found.exam.narrower.issubset(own.message.narrower)), None
            )
            if failure and (call := self.calls_again([failure.row.id]).get(failure.row.id)):
                name = narrowed_name(found, failure, call, hasher_for(self.salt))
                self.survey.findings[at] = found._replace(narrowed_name=name)

    @abstractmethod
    def _read_again(self, ids: Mapping[Path, Collection[str]]) -> dict[str, Call]: ...

    @abstractmethod
    def report(self) -> HistoryRead: ...


def compacted(rows: Iterable[Row], after: int = COMPACTED_FROM_ROWS) -> Iterator[Row]:
    """In a long history, rows share the values that they repeat. That takes under half the memory."""
    shared: dict[str, list[Any]] = {}
    nothing: list[Any] = []
    rows = iter(rows)
    yield from islice(rows, after)
    for row in rows:
        values = row.session, row.tool, row.key, row.subject, row.detail, row.traits
        row.session, row.tool, row.key, row.subject, row.detail, row.traits = map(sys.intern, values)
        row.needs = shared.setdefault(" ".join(row.needs), row.needs)
        row.proves = shared.setdefault(" ".join(row.proves), row.proves)
        row.repairs, row.retries = row.repairs or nothing, row.retries or nothing
        row.also_failed, row.muted = row.also_failed or nothing, row.muted or nothing
        row.noise = row.noise or nothing
        yield row
