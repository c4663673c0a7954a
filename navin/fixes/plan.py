"""What a run of `navin fix` has to do. Making the plan changes nothing; `changes.py` applies its proposals."""

from collections.abc import Sequence
from typing import NamedTuple

from navin.findings.finding import Finding
from navin.findings.ids import chosen_id, current_id
from navin.fixes.planning import Planner
from navin.fixes.proposals import Proposal
from navin.generated.results.fixes import LeftAlone
from navin.history.base import History


class Step(NamedTuple):
    """One thing to settle: a line that should go, or a finding that waits for its fix."""

    id: str
    subject: Proposal | Finding


class Plan:
    """The steps for the findings that a person named, or else for all the current ones.

    `is_seen` says whether a person will read each change before it is made, which allows more of them.
    """

    def __init__(self, history: History, planner: Planner, ids: Sequence[str], is_seen: bool) -> None:
        self.history, self.planner, self._is_seen = history, planner, is_seen
        removals = planner.removals(history.survey.findings)
        known = {found.id: found for found in history.survey.findings}
        removed = [gone.id for gone in removals]

        ids = [typed if typed in removed else current_id(history.survey.findings, typed) for typed in ids]
        self.named = list(dict.fromkeys(chosen_id([*known, *removed], typed) for typed in ids))
        """The whole ids of those that were named."""
        if self.named:
            removals = [gone for gone in removals if gone.id in self.named]
            findings = [known[id_] for id_ in self.named if id_ in known]
        else:
            findings = [found for found in history.findings if found.is_current]

        self.steps = [Step(gone.id, gone) for gone in removals]
        """Removals come first, since they make room."""
        self.left: list[LeftAlone] = []
        """The findings for which there is nothing to offer."""
        for finding in findings:
            if any(map(finding.has_id, removed)):
                continue
            if left := self._why_left(finding):
                self.left.append(left)
            else:
                self.steps.append(Step(finding.id, finding))

    def proposals(self, step: Step) -> list[Proposal]:
        """The ways to settle a step, the best first. They fit the files as the earlier steps have left them."""
        if isinstance(step.subject, Proposal):
            return [step.subject]
        return self._offers(step.subject)

    def own_line(self, finding: Finding, text: str) -> Proposal:
        """A line that a person typed, in place of what navin offers."""
        return self.planner.addition(finding, self.history.makers(finding), is_seen=True, typed=text)

    def _offers(self, finding: Finding) -> list[Proposal]:
        return self.planner.offers(finding, self.history.makers(finding), self._is_seen)

    def _why_left(self, finding: Finding) -> LeftAlone | None:
        """A finding that is named may have a line, and still get a mend or a line for another agent."""
        files = ", ".join(self.planner.fixed_in(finding, self.history.makers(finding)))
        if files and not self.named:
            return {"id": finding.id, "why": "done", "detail": files}
        if finding.needs_a_person:
            detail = " ".join(sentence for sentence in finding.sentences if sentence)
            return {"id": finding.id, "why": "needs_a_person", "detail": detail}
        if not self._offers(finding):
            return {"id": finding.id, "why": "done" if files else "needs_a_look", "detail": files}
        return None
