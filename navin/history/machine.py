"""Every project that has transcripts on this machine, and the mistakes that are about the machine itself."""

import os
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from navin.calls.call import Call
from navin.errors import Refusal
from navin.findings.survey import Finding
from navin.generated.calls.classes import USELESS
from navin.generated.world.records import Row
from navin.history.project import History, Mistakes, calls_among, compacted
from navin.learners.world.learner import World
from navin.operations import Report
from navin.storage.ledger import Ledger
from navin.transcripts.discovery import Logs, all_transcripts, name_passed_over, usual_places
from navin.transcripts.reader import Progress, Reader, quiet
from navin.transcripts.resources import ReadingResources
from navin.transcripts.rows import LogRows

_SUMMED = (
    *("unanswered", "files", "replayed", "without_result", "unread_calls"),
    *("skipped_lines", "skipped_files", "skipped_runs", "from_call_log", "unreadable_rows", "unnamed"),
)


class Machine(Mistakes):
    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._world = World(Path.home())
        progress("Finding logs", 0, 1)
        self._logs = all_transcripts()
        self._unplaced = self._logs.pop("", {})
        self._rows: dict[str, Row] = {}
        self._project_of: dict[str, str] = {}  # by session
        self._reports: list[Report] = []
        self._projects: list[Report] = []
        done, total = 0, sum(map(len, self._logs.values()))
        with ReadingResources() as resources:
            self._salt = resources.salt
            for project, logs in self._logs.items():
                own = self._add(project, logs, resources, partial(_within, progress, done, len(logs), total))
                self._projects.append({"project": project, "removed": not os.path.isdir(project), **own})
                done += len(logs)
        progress("Looking for mistakes", 0, 1)
        self.survey = self._world.survey(self._world.flags.read().flags, self._rows.values())
        self.survey.findings = [found for found in self.survey.findings if found.holds_in_every_project]
        dismissed = {fix.id for fix in Ledger(Path.home()).read() if fix.action == "dismiss"}
        self.findings = [found for found in self.survey.findings if found.id not in dismissed]

    def _add(self, project: str, logs: Logs, resources: ReadingResources, progress: Progress) -> Report:
        """One project that cannot be read does not hide the others."""
        try:
            history = History(World(Path(project)), None, progress, logs, resources)
            pooled = self._pooled(history, Reader(Path(project), None, quiet, logs), resources)
        except (Refusal, OSError) as error:
            return {"findings": 0, "wasted": 0, "calls": 0, "sessions": 0, "problem": str(Refusal.of(error))}
        self._rows |= {row.id: row for row in pooled}
        self._project_of |= {row.session: project for row in pooled}
        self.places |= history.places
        self.hosts |= history.hosts
        self._reports.append(report := history.report())
        current = [found for found in history.findings if found.verdict == "current"]
        counts = {"findings": len(current), "wasted": sum(len(found.failures) for found in current)}
        return counts | {"calls": report["calls"], "sessions": report["sessions"], "problem": None}

    def _pooled(self, history: History, reader: Reader, resources: ReadingResources) -> list[Row]:
        """Its rows in a form that can be compared with other projects'."""
        if history.salt == self._salt or history.missing:
            return list(compacted(history.rows, 0))
        again = LogRows(reader, resources, self._salt, is_brief=True)
        rows = [*history.only_logged, *compacted(again, 0)]
        self.places |= again.places
        return rows

    def projects_of(self, finding: Finding) -> list[str]:
        return sorted({self._project_of[failure.row.session] for failure in finding.failures})

    def require_calls(self) -> None:
        if not any(own["calls"] or own["problem"] for own in self._projects):
            raise Refusal("no_calls", f"no tool call found under {', '.join(map(str, usual_places()))}")

    def calls_again(self, ids: Collection[str], paths: Sequence[Path]) -> dict[str, Call]:
        calls: dict[str, Call] = {}
        for project, logs in self._logs.items():
            if own := [path for path in paths if path in logs]:
                calls |= calls_among(Reader(Path(project), own), self._salt, ids)
        return calls

    def report(self) -> Report:
        formats: Counter[str] = sum((Counter(report["formats"]) for report in self._reports), Counter())
        projects = [own for own in self._projects if own["calls"] or own["problem"]]
        return {name: sum(report[name] for report in self._reports) for name in _SUMMED} | {
            "calls": len(self._rows),
            "useless": sum(row.cls in USELESS for row in self._rows.values()),
            "sessions": len({row.session for row in self._rows.values()}),
            "projects": sorted(projects, key=lambda own: (-own["wasted"], -own["calls"], own["project"])),
            "unplaced": len(self._unplaced),
            "passed_over": len(self._unplaced),
            "passed_over_logs": name_passed_over(self._unplaced),
            "ignored_keys": {},  # only plain calls have them
            "formats": dict(formats.most_common()),
            "skipped": [skip for report in self._reports for skip in report["skipped"]],
            "call_log_is_tracked": any(report["call_log_is_tracked"] for report in self._reports),
            "discarded": len(self.survey.findings) - len(self.findings),
            "min_sessions": self._world.params.finding.min_sessions,
        }


def _within(progress: Progress, before: int, own: int, total: int, what: str, done: int, size: int) -> None:
    """One project's progress as a part of the whole, in logs."""
    if what == "Reading":
        progress("Reading projects", before + own * done // max(size, 1), total)
