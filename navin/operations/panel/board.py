"""The findings as a board: each with its sessions, and with what a person has done or can do about it."""

from bisect import bisect
from collections.abc import Iterator
from operator import itemgetter

from navin.findings.survey import Finding
from navin.fixes import block, undoing
from navin.fixes.edits import readable
from navin.fixes.planning import Planner
from navin.generated.fixes.records import Fix
from navin.generated.panel.limits import PLOTTED_SESSIONS
from navin.history.project import History
from navin.operations import Report, scan
from navin.operations.world import beliefs
from navin.runtime.project import Project


class Board:
    def __init__(self, project: Project, history: History) -> None:
        self._project, self._history = project, history
        self.planner: Planner = scan.planner_for(project, history)
        done = undoing.undoable(scan.ledger_for(project, False), project.worktree)
        self._latest = {
            fix.id: fix for fix in done if fix.action != "dismiss" and self.planner.presence.has(fix)
        }
        self._sessions = sorted((start, session) for session, start in history.survey.starts.items())

    def findings(self) -> Report:
        history, world = self._history, self._project.world
        return history.report() | {
            "missing": history.missing is not None and not history.rows,
            "findings": [self._described(found) for found in world.kept(history.survey.findings)],
            "dismissed": [own._asdict() for own in beliefs.discarded(world, history.survey)],
        }

    def lines(self) -> Report:
        """navin's lines in the instructions, and those that it has removed."""
        planner = self.planner
        removals = {gone.id: gone.note for gone in planner.removals(self._history.survey.findings)}
        return {
            "lines": [
                own | {"removal": removals.get(own["id"]), "can_undo": own["id"] in self._latest}
                for own in scan.lines_in(planner)
            ],
            "removed": [
                {"id": fix.id, "file": fix.file, "text": readable(entry.text)}
                for fix in self._latest.values()
                if fix.action == "remove" and (entry := block.entry_in(fix.line))
            ],
        }

    def _described(self, found: Finding) -> Report:
        fix = self._latest.get(found.id)
        return scan.described(found, self._history, self.planner) | {
            "line": found.line,
            "done": fix and fix.action,
            "timeline": self._timeline(found, fix),
        }

    def _timeline(self, found: Finding, fix: Fix | None) -> Report:
        sessions, is_fixed = self._sessions, fix is not None and fix.action != "remove"
        before = bisect(sessions, fix.run, key=itemgetter(0)) if fix else 0
        return {
            "sessions": len(sessions),
            "is_dated": not self._history.undated,
            "bars": list(self._bars({failure.row.session for failure in found.failures})),
            "fixed_after": before / len(sessions) if is_fixed else None,
        }

    def _bars(self, made: set[str]) -> Iterator[Report]:
        """By the order of the sessions, so that a holiday leaves no gap."""
        total = len(self._sessions)
        count = min(total, PLOTTED_SESSIONS)
        for at in range(count):
            own = self._sessions[at * total // count : (at + 1) * total // count]
            mistakes = sum(session in made for _, session in own)
            yield {"first": own[0][0], "last": own[-1][0], "sessions": len(own), "mistakes": mistakes}
