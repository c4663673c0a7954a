"""One change for one finding. The caller's `check` sees the change before it is made, and raises to stop it."""

from collections.abc import Callable

from navin.errors import Refusal
from navin.fixes import undoing
from navin.fixes.changes import Changes
from navin.fixes.proposals import Proposal
from navin.generated.fixes.settings import LEFT_ALONE
from navin.history.project import History, chosen_id
from navin.operations import Report, fix, scan
from navin.runtime.project import Project

Check = Callable[[Report], None]


def make(project: Project, history: History, id_: str, line: str | None, check: Check) -> Report:
    """With a `line`, that is added in place of what navin would offer."""
    problems: list[str] = []
    agreed: list[Report] = []

    def review(offer: Report) -> tuple[str, str]:
        if offer["problem"]:
            problems.append(offer["problem"])
        if problems or agreed:
            return "quit", ""
        if line is not None and offer["action"] == "remove":
            return "no", ""
        if line is not None and (offer["action"] == "mend" or offer["text"] != line or not line):
            return "edit", line
        if not offer["changes"]:
            return "no", ""
        check(offer)
        agreed.append(offer)
        return "yes", ""

    report = fix.run(project, [id_], review=review, history=history)
    if problems:
        raise Refusal("usage", *problems)
    return _changed(report, "navin has no change to offer for this finding")


def undo(project: Project, id_: str, check: Check) -> Report:
    """Takes back the finding's latest change."""

    def review(offer: Report) -> tuple[str, str]:
        check(offer)
        return "yes", ""

    ledger = scan.ledger_for(project, False)
    changes = undoing.run(project, ledger, [id_], False, False, review, only_latest=True)
    return _changed(changes.report(False, False), "there is nothing to undo")


def dismiss(project: Project, history: History, id_: str) -> Report:
    known = {found.id: found for found in project.world.kept(history.survey.findings)}
    found = known[chosen_id(known, id_)]
    changes = Changes(project, scan.planner_for(project, history).places, scan.ledger_for(project, False))
    changes.dismiss(changes.editor.fix(Proposal(found.id, "dismiss", [], "", found)))
    return changes.report(False, False)


def _changed(report: Report, otherwise: str) -> Report:
    if report["changes"] and report["ok"]:
        return report
    left = [own for own in report["left"] if own["why"] in LEFT_ALONE]
    reasons = [LEFT_ALONE[own["why"]].format(detail=own["detail"]) for own in left]
    raise Refusal("nothing_written", *reasons or [otherwise])
