"""A project's calls, from its transcripts and its call log, and the mistakes among them."""

import difflib
import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import nullcontext, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from navin.calls.call import Call
from navin.errors import Refusal
from navin.findings.survey import Finding, Survey
from navin.fixes.effects import Meter
from navin.generated.calls.classes import USELESS
from navin.generated.calls.reading import COMPACTED_FROM_ROWS
from navin.generated.world.records import Row
from navin.learners.world.learner import World
from navin.operations import Report
from navin.storage import disk, layout
from navin.transcripts.discovery import Logs
from navin.transcripts.reader import Progress, Reader
from navin.transcripts.resources import ReadingResources
from navin.transcripts.rows import LogRows, calls_with_rows


class Mistakes(ABC):
    """The findings of one project or of many, and where each was made."""

    survey: Survey
    findings: list[Finding]  # without those that a person dismissed

    def __init__(self) -> None:
        self.places: dict[str, tuple[str, int]] = {}  # the file and the line of each failed call
        self.hosts: dict[str, str] = {}  # whose each file is
        self.starts: set[str] = set()  # the folders in which sessions began, from the top of their checkout

    def makers(self, finding: Finding) -> set[str]:
        """The hosts in whose transcripts a mistake was made."""
        return {self.hosts[path] for path, _ in self.examples(finding) if path in self.hosts}

    def examples(self, finding: Finding) -> list[tuple[str, int]]:
        """One from each session, the latest first."""
        failed = (failure.row for failure in finding.failures if failure.row.id in self.places)
        return list({row.session: self.places[row.id] for row in failed}.values())[::-1]

    @abstractmethod
    def require_calls(self) -> None: ...

    @abstractmethod
    def calls_again(self, ids: Collection[str], paths: Sequence[Path]) -> dict[str, Call]:
        """Keeping every call of the first reading would take as much memory as the transcripts."""

    @abstractmethod
    def report(self) -> Report: ...


class History(Mistakes):
    def __init__(
        self,
        world: World,
        paths: Sequence[Path] | None,
        progress: Progress,
        found: Logs | None = None,
        resources: ReadingResources | None = None,
    ) -> None:
        """Several projects may share their `resources`."""
        super().__init__()
        if fault := world.overrides.current.fault:
            raise fault
        self.world, logged = world, {row.id: row for row in world.own_rows()}
        self.missing: Refusal | None = None
        with nullcontext(resources) if resources else ReadingResources() as resources:
            self.salt = (_salt(world) if logged else b"") or resources.salt
            self._read = LogRows(
                Reader(world.project, paths, progress, found), resources, self.salt, is_brief=True
            )
            transcribed = self._transcribed(may_be_empty=not paths)
        self.only_logged = [row for id_, row in logged.items() if id_ not in transcribed]
        self.rows = [*self.only_logged, *transcribed.values()]
        self.places, self.undated, self.hosts = self._read.places, self._read.undated, self._read.reader.hosts
        self.starts = self._read.reader.starts
        progress("Looking for mistakes", 0, 1)
        self.survey = world.survey(world.flags.read().flags, self.rows)
        self.findings = world.kept(self.survey.findings)

    def meter(self) -> Meter:
        return Meter(self.survey, self.undated, self.world.params.effect, self.world.params.removal)

    def require_calls(self) -> None:
        if not self.rows:
            raise self.missing or Refusal(
                "no_calls", "every call in these logs was refused by a person or cancelled"
            )

    def calls_again(self, ids: Collection[str], paths: Sequence[Path]) -> dict[str, Call]:
        return calls_among(Reader(self.world.project, paths), self.salt, ids)

    def report(self) -> Report:
        return self._read.report() | {
            "calls": len(self.rows),
            "useless": sum(row.cls in USELESS for row in self.rows),
            "sessions": len({row.session for row in self.rows}),
            "from_call_log": len(self.only_logged),
            "unreadable_rows": self.world.store.rows.unreadable,
            "call_log_is_tracked": self.world.store.rows_are_tracked(),
            "unnamed": self.survey.unnamed,
            "discarded": len(self.survey.findings) - len(self.findings),
            "min_sessions": self.world.params.finding.min_sessions,
        }

    def _transcribed(self, may_be_empty: bool) -> dict[str, Row]:
        try:
            return {row.id: row for row in compacted(self._read)}
        except Refusal as refusal:
            if not (may_be_empty and refusal.code == "no_calls"):
                raise
            self.missing = refusal
        return {}


def compacted(rows: Iterable[Row], after: int = COMPACTED_FROM_ROWS) -> Iterator[Row]:
    """In a long history, rows share the values that they repeat. That takes under half the memory."""
    shared: dict[str, list[Any]] = {}
    yield from islice(rows := iter(rows), after)
    for row in rows:
        values = row.session, row.tool, row.key, row.subject, row.detail, row.traits
        row.session, row.tool, row.key, row.subject, row.detail, row.traits = map(sys.intern, values)
        row.needs = shared.setdefault(" ".join(row.needs), row.needs)
        row.proves = shared.setdefault(" ".join(row.proves), row.proves)
        row.repairs = row.repairs or shared.setdefault("no repairs", [])
        yield row


def calls_among(reader: Reader, salt: bytes, ids: Collection[str]) -> dict[str, Call]:
    return {row.id: call for call, row in calls_with_rows(reader, salt, ids.__contains__)}


def _salt(world: World) -> bytes:
    """The call log's own, so that a call has the same id there and in a transcript."""
    with suppress(OSError):
        return disk.read(world.store.folder / layout.SALT).strip()
    return b""


def chosen_id(ids: Collection[str], wanted: str, otherwise: str = "`navin scan` lists them") -> str:
    """A person may give the whole id, or its start or its end."""
    word = wanted.strip().lower()
    fitting = [id_ for id_ in dict.fromkeys(ids) if word and (id_.startswith(word) or id_.endswith(word))]
    if word in fitting or len(fitting) == 1:
        return word if word in fitting else fitting[0]
    close = fitting or difflib.get_close_matches(word, ids, n=1)
    hint = f"did you mean {' or '.join(f'`{id_}`' for id_ in close)}?" if close else otherwise
    raise Refusal("unknown_finding", f"no finding has the id `{wanted}`; {hint}")
