"""A project's calls, from its transcripts and its call log, and the mistakes among them."""

import copy
from collections.abc import Collection, Mapping, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Self

from navin.calls.call import Call
from navin.errors import Refusal
from navin.findings import call_log
from navin.findings.dismissals import Dismissals
from navin.findings.survey import Survey
from navin.findings.thresholds import Params, Thresholds
from navin.generated.calls.classes import USELESS
from navin.generated.results.findings import HistoryRead
from navin.generated.world.records import Row
from navin.history.base import History, compacted
from navin.storage import disk, layout
from navin.storage.ledger import Ledger
from navin.transcripts.discovery import Logs
from navin.transcripts.reader import Progress, Reader, quiet
from navin.transcripts.resources import ReadingResources
from navin.transcripts.rows import LogRows, calls_among


class ProjectHistory(History):
    """Every call of one project. A call that is both in a transcript and in the call log counts once."""

    def __init__(
        self,
        project: Path,
        paths: Sequence[Path] | None = None,
        progress: Progress = quiet,
        found: Logs | None = None,
        resources: ReadingResources | None = None,
    ) -> None:
        """Several projects may share their `resources`."""
        super().__init__()
        self.project = project
        self.thresholds = Thresholds.of(project)
        if self.thresholds.fault:
            raise self.thresholds.fault
        self.store = call_log.store_of(project)
        self.missing: Refusal | None = None  # why there is no transcript

        logged = {row.id: row for row in call_log.trusted_rows(self.store)}
        with nullcontext(resources) if resources else ReadingResources() as resources:
            self.salt = (self._stored_salt() if logged else b"") or resources.salt
            reader = Reader(project, paths, progress, found)
            self._read = LogRows(reader, resources, self.salt, is_brief=True)
            transcribed = self._transcribed(may_be_empty=not paths)
        self.only_logged = [row for id_, row in logged.items() if id_ not in transcribed]
        self.rows = [*self.only_logged, *transcribed.values()]
        self.places = self._read.places
        self.undated = self._read.undated
        self.agents = self._read.agents()
        self.unsure_sessions = reader.unsure_sessions
        self.hosts = reader.hosts
        self.starts = reader.starts

        progress("Looking for mistakes", 0, 1)
        self._find_mistakes()

    def under(self, params: Params) -> Self:
        """The same calls, judged by other thresholds."""
        other = copy.copy(self)
        other.thresholds = self.thresholds._replace(params=params)
        other._find_mistakes()
        return other

    def _find_mistakes(self) -> None:
        ledger = Ledger(self.project)
        self.survey = Survey(self.rows, self.thresholds.judge, self.project, done=ledger.read())
        self._narrow()
        self.findings = Dismissals(ledger).kept(self.survey.findings)

    def require_calls(self) -> None:
        if self.rows:
            return
        raise self.missing or Refusal(
            "no_calls", "every call in these logs was refused by a person or cancelled"
        )

    def _read_again(self, ids: Mapping[Path, Collection[str]]) -> dict[str, Call]:
        return calls_among(Reader(self.project, list(ids)), self.salt, ids)

    def report(self) -> HistoryRead:
        return {
            **self._read.report(),
            "calls": len(self.rows),
            "useless": sum(row.cls in USELESS for row in self.rows),
            "sessions": len({row.session for row in self.rows}),
            "from_call_log": len(self.only_logged),
            "unreadable_rows": self.store.rows.unreadable,
            "call_log_is_tracked": self.store.rows_are_tracked(),
            "unnamed": self.survey.unnamed,
            "discarded": len(self.survey.findings) - len(self.findings),
            "min_sessions": self.thresholds.params.finding.min_sessions,
        }

    def _stored_salt(self) -> bytes:
        """The call log's own salt, so that a call has the same id there and in a transcript."""
        with suppress(OSError):
            return disk.read(self.store.folder / layout.SALT).strip()
        return b""

    def _transcribed(self, may_be_empty: bool) -> dict[str, Row]:
        try:
            return {row.id: row for row in compacted(self._read)}
        except Refusal as refusal:
            if not (may_be_empty and refusal.code == "no_calls"):
                raise
            self.missing = refusal
        return {}
