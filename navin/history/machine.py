"""Every project that has transcripts on this machine, and the mistakes that are about the machine itself."""

import os
from collections import Counter
from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path

from navin.calls.call import Call
from navin.errors import Refusal
from navin.findings.dismissals import Dismissals
from navin.findings.finding import Finding
from navin.findings.survey import Survey
from navin.findings.thresholds import Thresholds
from navin.generated.calls.classes import USELESS
from navin.generated.results.findings import HistoryRead, InProjects, MachineTotals, ProjectTotals
from navin.generated.world.records import Row
from navin.history.base import History, compacted
from navin.history.project import ProjectHistory
from navin.storage.ledger import Ledger
from navin.transcripts.discovery import Logs, all_transcripts, name_passed_over, usual_places
from navin.transcripts.reader import Progress, Reader, quiet
from navin.transcripts.resources import ReadingResources
from navin.transcripts.rows import LogRows, calls_among


class MachineHistory(History):
    """The calls of every project together. Only a mistake that holds in any project is a finding here."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._thresholds = Thresholds.of(Path.home())
        progress("Finding logs", 0, 1)
        self._logs = all_transcripts()
        self._unplaced = self._logs.pop("", {})
        self._rows: dict[str, Row] = {}
        self._project_of: dict[str, str] = {}  # by session
        self._reports: list[HistoryRead] = []
        self._projects: list[ProjectTotals] = []

        done, total = 0, sum(map(len, self._logs.values()))
        with ReadingResources() as resources:
            self.salt = resources.salt
            for project, logs in self._logs.items():
                within = partial(_within, progress, done, len(logs), total)
                self._projects.append(self._add(project, logs, resources, within))
                done += len(logs)

        progress("Looking for mistakes", 0, 1)
        fixes = Ledger(Path.home()).read()
        self.survey = Survey(
            self._rows.values(), self._thresholds.judge, Path.home(), self._project_of, fixes
        )
        self.survey.findings = [found for found in self.survey.findings if found.holds_in_every_project]
        self._narrow()
        self.findings = Dismissals(Ledger(Path.home())).kept(self.survey.findings)

    def _add(
        self, project: str, logs: Logs, resources: ReadingResources, progress: Progress
    ) -> ProjectTotals:
        """One project that cannot be read does not hide the others."""
        empty: ProjectTotals = {
            "project": project,
            "removed": not os.path.isdir(project),
            "findings": 0,
            "wasted": 0,
            "calls": 0,
            "sessions": 0,
            "problem": None,
        }
        try:
            history = ProjectHistory(Path(project), None, progress, logs, resources)
            pooled = self._pooled(history, Reader(Path(project), None, quiet, logs), resources)
        except (Refusal, OSError) as error:
            return {**empty, "problem": str(Refusal.of(error))}
        self._rows |= {row.id: row for row in pooled}
        self._project_of |= {row.session: project for row in pooled}
        self.places |= history.places
        self.hosts |= history.hosts
        report = history.report()
        self._reports.append(report)
        current = [found for found in history.findings if found.is_current]
        return {
            **empty,
            "findings": len(current),
            "wasted": sum(found.calls for found in current),
            "calls": report["calls"],
            "sessions": report["sessions"],
        }

    def _pooled(self, history: ProjectHistory, reader: Reader, resources: ReadingResources) -> list[Row]:
        """A project's rows under the salt that all projects share, so that they can be compared."""
        if history.salt == self.salt or history.missing:
            return list(compacted(history.rows, 0))
        again = LogRows(reader, resources, self.salt, is_brief=True)
        rows = [*history.only_logged, *compacted(again, 0)]
        self.places |= again.places
        return rows

    def projects_of(self, finding: Finding) -> InProjects:
        return {"projects": sorted({self._project_of[failure.row.session] for failure in finding.failures})}

    def machine_totals(self) -> MachineTotals:
        projects = [own for own in self._projects if own["calls"] or own["problem"]]
        projects.sort(key=lambda own: (-own["wasted"], -own["calls"], own["project"]))
        return {"projects": projects, "unplaced": len(self._unplaced)}

    def require_calls(self) -> None:
        if not any(own["calls"] or own["problem"] for own in self._projects):
            raise Refusal("no_calls", f"no tool call found under {', '.join(map(str, usual_places()))}")

    def _read_again(self, ids: Mapping[Path, Collection[str]]) -> dict[str, Call]:
        calls: dict[str, Call] = {}
        for project, logs in self._logs.items():
            if own := [path for path in ids if path in logs]:
                calls |= calls_among(Reader(Path(project), own), self.salt, ids)
        return calls

    def report(self) -> HistoryRead:
        reports = self._reports
        formats: Counter[str] = sum((Counter(report["formats"]) for report in reports), Counter())
        return {
            "unanswered": sum(report["unanswered"] for report in reports),
            "files": sum(report["files"] for report in reports),
            "replayed": sum(report["replayed"] for report in reports),
            "without_result": sum(report["without_result"] for report in reports),
            "unread_calls": sum(report["unread_calls"] for report in reports),
            "skipped_lines": sum(report["skipped_lines"] for report in reports),
            "skipped_files": sum(report["skipped_files"] for report in reports),
            "skipped_runs": sum(report["skipped_runs"] for report in reports),
            "from_call_log": sum(report["from_call_log"] for report in reports),
            "unreadable_rows": sum(report["unreadable_rows"] for report in reports),
            "unnamed": sum(report["unnamed"] for report in reports),
            "calls": len(self._rows),
            "useless": sum(row.cls in USELESS for row in self._rows.values()),
            "sessions": len({row.session for row in self._rows.values()}),
            "passed_over": len(self._unplaced),
            "passed_over_logs": name_passed_over(self._unplaced),
            "ignored_keys": {},  # only plain calls have them
            "formats": dict(formats.most_common()),
            "skipped": [skip for report in reports for skip in report["skipped"]],
            "call_log_is_tracked": any(report["call_log_is_tracked"] for report in reports),
            "discarded": len(self.survey.findings) - len(self.findings),
            "min_sessions": self._thresholds.params.finding.min_sessions,
        }


def _within(progress: Progress, before: int, own: int, total: int, what: str, done: int, size: int) -> None:
    """One project's progress as a part of the whole, in logs."""
    if what == "Reading":
        progress("Reading projects", before + own * done // max(size, 1), total)
