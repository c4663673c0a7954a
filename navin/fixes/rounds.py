"""Goes through a plan step by step, with a person or without one."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from navin.errors import Refusal
from navin.findings.finding import Finding
from navin.fixes import block, reports
from navin.fixes.changes import Changes
from navin.fixes.edits import Edit
from navin.fixes.plan import Plan, Step
from navin.fixes.proposals import Proposal, Reason, without_a_file
from navin.generated.fixes.settings import NOTES
from navin.generated.results.findings import FindingReport, RealCall
from navin.generated.results.fixes import FileChange
from navin.history import shown_calls
from navin.questions import Choice, Question, Review


class Introduction(NamedTuple):
    """What a person reads before the first question of a step. A removal or a renewal has no finding and no calls."""

    number: int
    of: int
    finding: FindingReport | None
    calls: list[RealCall]


class FixOffer(NamedTuple):
    """A proposal as a person sees it before they answer."""

    proposal: Proposal
    changes: list[FileChange]
    introduction: Introduction | None
    problem: str  # with the line that they typed last


class Round(ABC):
    """Settles each step of a plan. A subclass decides which proposals are applied."""

    def __init__(self, plan: Plan, changes: Changes) -> None:
        self._plan, self._changes = plan, changes
        self._has_quit = False
        self._dismissed: set[str] = set()

    def go(self) -> None:
        self._changes.left += self._plan.left
        for number, step in enumerate(self._plan.steps, 1):
            self._settle(step, number)
        if any(change["action"] == "set" for change in self._changes.made):
            first = len(self._plan.steps) + 1
            for number, step in enumerate(self._plan.add_needless_lines(), first):
                self._settle(step, number)

    @abstractmethod
    def _decide(self, proposal: Proposal, number: int) -> Reason | None:
        """Applies a proposal of the step with that number, or says why not."""

    def _failure(self, refusal: Refusal) -> Reason:
        return Reason("refused", str(refusal))

    def _settle(self, step: Step, number: int) -> None:
        """Settings come first. Each mend is decided by itself, and a line is only added if none of them was made."""
        start = len(self._changes.made)
        settings = self._plan.settings(step) if self._plan.may_set else []
        outcomes = [self._try(proposal, number) for proposal in settings]
        lines_start = len(self._changes.made)
        proposals = self._plan.lines(step)
        for proposal in proposals:
            made = self._changes.made[lines_start:]
            is_next_mend = proposal.action == "mend" and all(change["action"] == "mend" for change in made)
            if made and not is_next_mend:
                break
            if proposal.action == "add":  # the new line stands in for a mend that could not be made
                outcomes = outcomes[: len(settings)]
            outcomes.append(self._try(proposal, number))

        reasons = [reason for reason in outcomes if reason]
        failures = [reason for reason in reasons if reason.why in ("refused", "full")]
        if len(self._changes.made) > start:
            self._plan.planner.instructions.read_again()
            reasons = failures
        elif not reasons:
            reasons = [self._why_nothing(step)]
        if reasons:
            self._leave(step, (failures or reasons)[-1])

    def _try(self, proposal: Proposal, number: int) -> Reason | None:
        if self._has_quit or proposal.id in self._dismissed:
            return Reason("not_asked")
        if not proposal.places:
            return without_a_file(proposal)
        try:
            return self._decide(proposal, number)
        except (Refusal, OSError) as error:
            return self._failure(Refusal.of(error))

    def _why_nothing(self, step: Step) -> Reason:
        if isinstance(step.subject, Finding):
            return self._plan.why_left(step.subject)
        return Reason("needs_settings", step.subject.note)

    def _leave(self, step: Step, reason: Reason) -> None:
        self._changes.leave(step.id, *reason)


class Unattended(Round):
    """A round without a person. With `only_routine`, it leaves whatever needs a look or an id."""

    def __init__(self, plan: Plan, changes: Changes, only_routine: bool) -> None:
        super().__init__(plan, changes)
        self._only_routine = only_routine

    def go(self) -> None:
        super().go()
        if not self._plan.may_set and (ids := self._plan.ended_by_a_setting()):
            option = "--global" if self._plan.planner.places.everywhere else "--settings"
            self._changes.notes.append(NOTES["setting"].format(ids=", ".join(ids), option=option))

    def _decide(self, proposal: Proposal, number: int) -> Reason | None:
        if not proposal.text:
            return Reason("no_fix")
        if self._only_routine and not (proposal.is_routine or proposal.setting):
            return Reason("not_routine", proposal.note if proposal.action == "remove" else proposal.text)
        if not self._changes.make(self._plan.with_history(proposal)):
            return Reason("done")
        if proposal.finding and proposal.action in ("add", "set") and proposal.note:
            self._changes.notes.append(f"{proposal.id}: {proposal.note}")
        return None

    def _failure(self, refusal: Refusal) -> Reason:
        if refusal.code == "block_full" and self._only_routine:
            return Reason("full", str(refusal))
        return super()._failure(refusal)


class Reviewed(Round):
    """A round in which a person is asked about each proposal."""

    def __init__(self, plan: Plan, changes: Changes, review: Review[FixOffer]) -> None:
        super().__init__(plan, changes)
        self._review = review
        self._declined: dict[str, Proposal] = {}
        self._introduced = 0  # the number of the last step that was

    def _decide(self, proposal: Proposal, number: int) -> Reason | None:
        problem, proposal = "", self._plan.with_history(proposal)
        while True:
            edits = self._changes.edits(proposal) if proposal.text else []
            if proposal.text and not edits:
                return Reason("done") if proposal.places else without_a_file(proposal)
            offer = FixOffer(
                proposal, self._changes.shown(edits), self._introduction(proposal, number), problem
            )
            answer = self._review(offer, _question(proposal, edits))
            if answer.choice != "edit" or not proposal.finding:
                return self._obey(answer.choice, proposal, edits)
            problem = block.objection(answer.typed) or ""
            if not problem:
                proposal = self._plan.own_line(proposal.finding, answer.typed)

    def _leave(self, step: Step, reason: Reason) -> None:
        super()._leave(step, reason)
        if step.id in self._declined:
            self._changes.decline(self._declined[step.id])

    def _obey(self, choice: Choice, proposal: Proposal, edits: list[Edit]) -> Reason | None:
        if choice == "yes":
            self._changes.make(proposal, edits)
            return None
        if choice == "never":
            self._changes.dismiss(proposal)
            self._dismissed.add(proposal.id)
            return None
        if choice == "quit":
            self._has_quit = True
            return Reason("not_asked")
        self._declined[proposal.id] = proposal
        return Reason("declined")

    def _introduction(self, proposal: Proposal, number: int) -> Introduction | None:
        if number == self._introduced:
            return None
        self._introduced = number
        plan, finding = self._plan, proposal.finding
        if finding is None or proposal.action == "remove":
            return Introduction(number, len(plan.steps), None, [])
        [report] = reports.of_findings([finding], plan.history, plan.planner)
        return Introduction(number, len(plan.steps), report, shown_calls.latest(plan.history, finding, 1))


def _question(proposal: Proposal, edits: list[Edit]) -> Question:
    choices: list[Choice] = ["yes", "no"] if edits else ["no"]
    if proposal.action in ("add", "mend"):
        choices.append("edit")
    if proposal.finding and proposal.action != "remove":
        choices.append("never")
    text = "Make this change?" if edits else "Write a line of your own?"
    return Question(text, [*choices, "quit"], proposal.text)
