"""A project's calls, from its transcripts and its call log, and the mistakes among them."""

import difflib
import secrets
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from navin.calls.call import Call
from navin.errors import Refusal
from navin.generated.calls.classes import USELESS
from navin.generated.world.records import Row
from navin.instructions.effects import Meter
from navin.integrations.reading.discovery import Logs
from navin.integrations.reading.reader import Progress, Reader
from navin.learners.world.features import Describer
from navin.learners.world.findings import Finding, Survey
from navin.learners.world.learner import World
from navin.learners.world.rows import row_of
from navin.operations import Report
from navin.operations.importing import CallRows
from navin.storage import disk, layout


class Mistakes(ABC):
    """The findings of one project or of many, and where each was made."""

    survey: Survey
    findings: list[Finding]  # without those that a person dismissed

    def __init__(self) -> None:
        self.places: dict[str, tuple[str, int]] = {}  # the file and the line of each failed call
        self.hosts: dict[str, str] = {}  # whose each file is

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
        pool_salt: bytes = b"",
    ) -> None:
        """With `pool_salt`, `pooled` has the rows in a form that can be compared with other projects'."""
        super().__init__()
        if fault := world.overrides.current.fault:
            raise fault
        self.world, logged = world, {row.id: row for row in world.own_rows()}
        self.salt = (_salt(world) if logged else b"") or pool_salt or secrets.token_bytes(16)
        self.missing: Refusal | None = None
        self.pooled: list[Row] = []
        self.undated: set[str] = set()  # sessions
        self._pooler = Describer(pool_salt) if pool_salt and pool_salt != self.salt else None
        self._read = CallRows(Reader(world.project, paths, progress, found), self.salt)
        transcribed = self._transcribed(may_be_empty=not paths)
        only_logged = [row for id_, row in logged.items() if id_ not in transcribed]
        self.rows, self._from_call_log = [*only_logged, *transcribed.values()], len(only_logged)
        self.pooled = only_logged + self.pooled if self._pooler else self.rows
        self.hosts = self._read.reader.hosts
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
            "from_call_log": self._from_call_log,
            "unreadable_rows": self.world.store.rows.unreadable,
            "call_log_is_tracked": self.world.store.rows_are_tracked(),
            "unnamed": self.survey.unnamed,
            "discarded": len(self.survey.findings) - len(self.findings),
            "min_sessions": self.world.params.finding.min_sessions,
        }

    def _transcribed(self, may_be_empty: bool) -> dict[str, Row]:
        rows: dict[str, Row] = {}
        try:
            for call, fields in self._read:
                rows[fields["id"]] = row_of(fields)
                if call.ts is None:
                    self.undated.add(fields["session"])
                if pooled := self._pooler and self._pooler.answered(call):
                    self.pooled.append(row_of(pooled))
                if "cause" in fields:
                    self.places[fields["id"]] = self.places[(pooled or fields)["id"]] = call.path, call.line
        except Refusal as refusal:
            if not (may_be_empty and refusal.code == "no_calls"):
                raise
            self.missing = refusal
        return rows


def calls_among(reader: Reader, salt: bytes, ids: Collection[str]) -> dict[str, Call]:
    return {fields["id"]: call for call, fields in CallRows(reader, salt) if fields["id"] in ids}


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
