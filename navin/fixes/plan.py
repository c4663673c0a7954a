"""What a run of `navin fix` has to do. Making the plan changes nothing; `changes.py` applies its proposals."""

from collections.abc import Sequence
from typing import NamedTuple

from navin.findings.finding import Finding
from navin.findings.ids import chosen_id, current_id
from navin.fixes.planning import Planner
from navin.fixes.proposals import Proposal, Reason
from navin.generated.results.fixes import LeftAlone
from navin.history.base import History


class Step(NamedTuple):
    """One thing to settle: a line that should go, a setting that has broken, or a finding that waits for its fix."""

    id: str
    subject: Proposal | Finding


class Plan:
    """The steps for the findings that a person named, or else for all the current ones.

    `is_seen` says whether a person will read each change before it is made, which allows more of them, and
    settings. Without that, settings are written only if the person `wants_settings`.
    """

    def __init__(
        self,
        history: History,
        planner: Planner,
        ids: Sequence[str],
        is_seen: bool,
        wants_settings: bool = False,
    ) -> None:
        self.history, self.planner = history, planner
        self._is_seen, self._wants_settings = is_seen, wants_settings
        self.may_set = is_seen or wants_settings
        self._removals = planner.removals(history.survey.findings)
        upkeep = [*planner.settings.renewals(), *self._removals]
        known = {found.id: found for found in history.survey.findings}
        kept = [proposal.id for proposal in upkeep]

        ids = [typed if typed in kept else current_id(history.survey.findings, typed) for typed in ids]
        self.named = list(dict.fromkeys(chosen_id([*known, *kept], typed) for typed in ids))
        """The whole ids of those that were named."""
        if self.named:
            upkeep = [proposal for proposal in upkeep if proposal.id in self.named]
            findings = [known[id_] for id_ in self.named if id_ in known]
        else:
            findings = [found for found in history.findings if found.is_current]
        self.findings = findings

        self.steps = [Step(proposal.id, proposal) for proposal in upkeep]
        """Removals come first, since they make room."""
        self.left: list[LeftAlone] = []
        """The findings for which there is nothing to offer."""
        for finding in findings:
            if any(map(finding.has_id, kept)):
                continue
            step = Step(finding.id, finding)
            if (self.may_set and self.settings(step)) or self._line_offers(finding):
                self.steps.append(step)
            else:
                why, detail = self.why_left(finding)
                self.left.append({"id": finding.id, "why": why, "detail": detail})

    def settings(self, step: Step) -> list[Proposal]:
        """The settings that would settle a step, one for each host."""
        if isinstance(step.subject, Proposal):
            return [step.subject] if step.subject.setting else []
        return self.planner.setting_offers(step.subject, self._wants_settings or bool(self.named))

    def lines(self, step: Step) -> list[Proposal]:
        """The other ways to settle it, the best first. They fit the files as the earlier changes have left them."""
        if isinstance(step.subject, Proposal):
            return [] if step.subject.setting else [step.subject]
        return self._line_offers(step.subject)

    def add_needless_lines(self) -> list[Step]:
        """Adds a step for each line whose place a setting has taken since the plan was made, and returns those."""
        known = [(proposal.id, proposal.places) for proposal in self._removals]
        steps = [
            Step(proposal.id, proposal)
            for proposal in self.planner.removals(self.history.survey.findings)
            if proposal.removal == "needless" and (proposal.id, proposal.places) not in known
        ]
        self.steps += steps
        return steps

    def ended_by_a_setting(self) -> list[str]:
        """The ids of its findings that a setting would end."""
        return [found.id for found in self.findings if self.planner.settings.offers(found)]

    def why_left(self, finding: Finding) -> Reason:
        return self.planner.why_no_line(finding, bool(self.named))

    def own_line(self, finding: Finding, text: str) -> Proposal:
        """A line that a person typed, in place of what navin offers."""
        return self.with_history(self.planner.additions.proposal(finding, is_seen=True, typed=text))

    def with_history(self, proposal: Proposal) -> Proposal:
        """Adds the sessions so far. They take long to work out, so that waits until a change may be made."""
        if proposal.action == "remove" or not proposal.finding:
            return proposal
        return proposal._replace(before=self.planner.before(proposal.id))

    def _line_offers(self, finding: Finding) -> list[Proposal]:
        """A finding that is named may have a line, and still get a mend or a line for another agent."""
        return self.planner.line_offers(finding, self._is_seen, bool(self.named))
