"""What `navin fix` would do about a finding at a terminal, so that a next step always leads somewhere."""

from typing import NamedTuple

from navin.errors import Refusal
from navin.findings.finding import Finding
from navin.fixes.edits import Editor
from navin.fixes.planning import Planner
from navin.fixes.proposals import Proposal, Reason, without_a_file


class Outlook(NamedTuple):
    """The settings and the first change to a line that can be made, and why there is no such change."""

    settings: list[Proposal]
    line: Proposal | None
    reason: Reason | None


def of(finding: Finding, planner: Planner) -> Outlook:
    if not finding.is_current:
        return Outlook([], None, None)
    settings = planner.setting_offers(finding, is_wanted=False)
    editor = Editor(planner.places, run="", worktree="")
    reason = None
    for proposal in planner.line_offers(finding, is_seen=True, is_named=False):
        if not (proposal.text and proposal.places):
            reason = without_a_file(proposal)
            continue
        try:
            if editor.edits(proposal, []):
                return Outlook(settings, proposal, None)
        except (Refusal, OSError) as error:
            reason = Reason("refused", str(Refusal.of(error)))
    return Outlook(settings, None, reason or planner.why_no_line(finding, is_named=False))
