"""The findings as a board: each with its sessions, and with what a person has done or can do about it."""

from bisect import bisect
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from navin.errors import Refusal
from navin.findings.dismissals import Dismissals, Dismissed
from navin.findings.finding import Finding
from navin.findings.ids import chosen_finding, chosen_id
from navin.findings.survey import Survey
from navin.fixes import block, reports, undoing
from navin.fixes.changes import Changes
from navin.fixes.diffs import readable
from navin.fixes.proposals import Proposal
from navin.fixes.workspace import Workspace
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import Action
from navin.generated.panel.limits import PLOTTED_SESSIONS
from navin.generated.panel.messages import DONE_ALREADY
from navin.generated.results.common import Done
from navin.generated.results.findings import FindingReport
from navin.generated.results.fixes import Changed, OwnLine, OwnSetting
from navin.history.project import ProjectHistory
from navin.learners.world import beliefs_file
from navin.learners.world.learner import World


class Bar(NamedTuple):
    """Some sessions in a row, and how many of them made a mistake."""

    first: str
    last: str
    sessions: int
    mistakes: int


class Sessions(NamedTuple):
    """All the sessions of a project, as bars for one mistake."""

    sessions: int
    is_dated: bool
    bars: list[Bar]
    fixed_after: float | None  # the share of them that came before its fix


class Card(FindingReport):
    """A finding as the page shows it."""

    line: str  # from which a person's own line starts
    done: Action | None
    done_id: str | None  # the id that it had then
    timeline: Sessions


class KeptLine(OwnLine):
    """One of navin's lines, with why it could go."""

    removal: str | None
    can_undo: bool


class KeptSetting(OwnSetting):
    """One of navin's settings, with what a person can do about it."""

    can_renew: bool
    can_undo: bool


class Restored(Done):
    """The keys of what is no longer dismissed."""

    restored: list[str]


class Board:
    """The findings and the lines of one project, as its files stand now."""

    def __init__(self, workspace: Workspace, history: ProjectHistory) -> None:
        self._history = history
        self._dismissals = Dismissals(workspace.ledger())
        self.planner = workspace.planner(history)
        standing = [fix for fix in undoing.undoable(workspace) if fix.file and self.planner.presence.has(fix)]
        self._latest = {fix.id: fix for fix in standing}
        self._remedies = list({fix.id: fix for fix in standing if fix.action != "remove"}.values())
        # One run may write a setting and remove the line before it, and an undo takes back both.
        self._undoable = [fix for fix in self._remedies if fix.run == self._latest[fix.id].run]
        self._sessions = sorted((start, session) for session, start in history.survey.starts.items())

    def cards(self) -> list[Card]:
        # The history may be older than the last dismissal.
        findings = self._dismissals.kept(self._history.survey.findings)
        described = reports.of_findings(findings, self._history, self.planner)
        return [self._card(found, report) for found, report in zip(findings, described, strict=True)]

    def dismissed(self) -> list[Dismissed]:
        return self._dismissals.listed(self._history.survey)

    def lines(self) -> list[KeptLine]:
        removals = {gone.id: gone.note for gone in self.planner.removals(self._history.survey.findings)}
        return [
            {
                **line,
                "removal": removals.get(line["id"]) if line["action"] == "add" else None,
                "can_undo": self._is_latest(line),
            }
            for line in reports.own_lines(self.planner)
        ]

    def settings(self) -> list[KeptSetting]:
        renewable = [own.setting for own in self.planner.settings.renewals() if own.setting]
        broken = {(setting.remedy.id, setting.host) for setting in renewable}
        latest = {(fix.setting, host) for fix in self._undoable for host in fix.hosts}
        kept: list[KeptSetting] = []
        for own in reports.own_settings(self.planner):
            which = own["remedy"], own["host"]
            kept.append({**own, "can_renew": which in broken, "can_undo": which in latest})
        return kept

    def removed_lines(self) -> list[OwnLine]:
        return [
            {"id": fix.id, "file": fix.file, "action": "remove", "text": readable(entry.text)}
            for fix in self._latest.values()
            if fix.action == "remove" and (entry := block.entry_in(fix.line))
        ]

    def _is_latest(self, line: OwnLine) -> bool:
        """An undo takes back a finding's latest change, so only that one gets the button."""
        fix = self._latest.get(line["id"])
        if fix is None or fix.action != line["action"]:
            return False
        return fix.action == "add" or fix.file == line["file"]

    def _card(self, found: Finding, report: FindingReport) -> Card:
        fix = _fix_for(found, self._undoable)
        has_a_draft = found.is_current and report["left"] not in ("done", "needs_a_person", "contradicted")
        return {
            **report,
            "line": self.planner.additions.proposal(found, is_seen=True).text if has_a_draft else "",
            "done": fix.action if fix else None,
            "done_id": fix.id if fix else None,
            "timeline": self._timeline(found),
        }

    def _timeline(self, found: Finding) -> Sessions:
        total = len(self._sessions)
        fixed_after = None
        if fix := _fix_for(found, self._remedies):
            fixed_after = bisect(self._sessions, fix.run, key=itemgetter(0)) / total
        bars = list(self._bars({failure.row.session for failure in found.failures}))
        return Sessions(total, not self._history.undated, bars, fixed_after)

    def _bars(self, made: set[str]) -> Iterator[Bar]:
        """The bars go by the order of the sessions, so that a holiday leaves no gap."""
        total = len(self._sessions)
        count = min(total, PLOTTED_SESSIONS)
        for at in range(count):
            own = self._sessions[at * total // count : (at + 1) * total // count]
            mistakes = sum(session in made for _, session in own)
            yield Bar(first=own[0][0], last=own[-1][0], sessions=len(own), mistakes=mistakes)


def _fix_for(found: Finding, fixes: list[Fix]) -> Fix | None:
    return next((fix for fix in fixes if found.has_id(fix.id)), None)


def dismiss(workspace: Workspace, history: ProjectHistory, id_: str) -> Changed:
    found = chosen_finding(history.survey.findings, id_)
    if not Dismissals(workspace.ledger()).kept([found]):
        raise Refusal("changed", DONE_ALREADY["dismiss"])
    changes = Changes(workspace, workspace.places(history))
    changes.dismiss(Proposal(found.id, "dismiss", [], "", found))
    return changes.report()


def restore(world: World, survey: Survey, id_: str) -> Restored:
    """Restores a finding or a belief by its name in a `survey`, which may be that of any transcripts."""
    dismissals, flags = world.dismissals(), world.flags.read().flags
    chosen = next((own for own in dismissals.listed(survey) if id_ in (own.id, own.key)), None)
    if chosen is None:
        raise Refusal("changed", DONE_ALREADY["restore"])
    dismissals.restore(chosen.marks, reason=chosen.key)
    if flags.beliefs or beliefs_file.path_in(world.store.home).exists():
        world.render_beliefs(world.survey(flags))
    return {"ok": True, "restored": [chosen.key]}


def standing_change(workspace: Workspace, id_: str) -> str:
    """The whole id of a finding for which navin has changed a file, and not taken that back."""
    ids = [fix.id for fix in undoing.undoable(workspace) if fix.file]
    try:
        return chosen_id(ids, id_)
    except Refusal:
        raise Refusal("changed", DONE_ALREADY["undo"]) from None
