"""Goes through the findings, with a person or with `--yes`, and puts their fixes into the instructions."""

from collections.abc import Sequence
from pathlib import Path

from navin.errors import Refusal
from navin.generated.fixes.settings import Left
from navin.instructions import block
from navin.instructions.proposals import Planner, Proposal
from navin.integrations.reading.reader import Progress, quiet
from navin.learners.world.findings import Finding
from navin.operations import Report, scan, shown_calls, undoing
from navin.operations.changes import Changes, Review
from navin.operations.history import Mistakes, chosen_id
from navin.runtime.project import Project


def run(
    project: Project,
    ids: Sequence[str] | None = None,
    dry_run: bool = False,
    undo: bool = False,
    everywhere: bool = False,
    paths: Sequence[Path] | None = None,
    progress: Progress = quiet,
    yes: bool = False,
    review: Review | None = None,
    history: Mistakes | None = None,
) -> Report:
    """A caller that has read the `history` already may pass it."""
    if everywhere and not dry_run and (yes or not review):
        raise Refusal(
            "terminal_needed",
            "global instructions reach every project, so change them at a terminal, without --yes",
        )
    if not everywhere and project.checkout.resolve() == Path.home().resolve():
        raise Refusal(
            "usage",
            "instructions in your home folder would reach every project; run this in a project, or add --global",
        )
    is_unconfirmed = not (dry_run or yes or review)
    is_dry, review = dry_run or is_unconfirmed, None if dry_run or yes else review
    asked = {"undo": undo, "reviewed": bool(review), "paths": list(map(str, paths or []))}
    ledger = scan.ledger_for(project, everywhere)
    if undo:
        progress("", 0, 0)
        changes = undoing.run(project, ledger, ids or [], everywhere, is_dry, review)
        return changes.report(is_unconfirmed, False) | asked | {"ids": list(ids or [])}
    history = history or scan.mistakes_in(project, paths, everywhere, progress)
    progress("", 0, 0)
    planner = scan.planner_for(project, history, everywhere, is_dry)
    if not planner.entries(planner.places.agents):  # a line can outlive the transcripts that led to it
        history.require_calls()
    changes = Changes(project, planner.places, ledger)
    named = _Round(history, planner, changes, review, only_routine=yes and not ids).go(ids or [])
    report = changes.report(is_unconfirmed, bool(ids) and not review)
    return report | asked | {"ids": named}


class _Round:
    def __init__(
        self, history: Mistakes, planner: Planner, changes: Changes, review: Review | None, only_routine: bool
    ) -> None:
        self._history, self._planner, self._changes = history, planner, changes
        self._review, self._only_routine = review, only_routine
        self._has_quit = False
        self._step = {"number": 0, "of": 0}

    def go(self, ids: Sequence[str]) -> list[str]:
        """Removals come first, since they make room. Returns the whole ids of those that were named."""
        history = self._history
        removals = list(self._planner.removals(history.survey.findings))
        known = {found.id: found for found in history.survey.findings}
        named = list(dict.fromkeys(chosen_id([*known, *(gone.id for gone in removals)], id_) for id_ in ids))
        if named:
            removals = [gone for gone in removals if gone.id in named]
            findings = [known[id_] for id_ in named if all(gone.id != id_ for gone in removals)]
        else:
            findings = [
                found for found in history.findings if found.verdict == "current" and self._waits(found)
            ]
        work = [*([gone] for gone in removals), *filter(None, map(self._offers, findings))]
        for number, offers in enumerate(work, 1):
            self._step = {"number": number, "of": len(work)}
            self._settle(offers)
        return named

    def _waits(self, finding: Finding) -> bool:
        if files := self._planner.fixed_in(finding, self._history.makers(finding)):
            self._changes.leave(finding.id, "done", ", ".join(files))
        return not files

    def _offers(self, finding: Finding) -> list[Proposal]:
        if finding.mistakes[0].cause.needs_a_person:
            report = finding.report()
            self._changes.leave(
                finding.id, "needs_a_person", f"{report['text']} {report['fix'] or ''}".strip()
            )
            return []
        offers = self._planner.offers(finding, self._history.makers(finding), is_seen=bool(self._review))
        if not offers and self._waits(finding):
            self._changes.leave(finding.id, "done")
        return offers

    def _settle(self, offers: list[Proposal]) -> None:
        """If the first is turned down, or its file cannot be changed, the second is offered."""
        why: tuple[Left, str] = "not_asked", ""
        for proposal in offers:
            if self._has_quit:
                break
            try:
                if not (outcome := self._tried(proposal)):
                    return
                why = (
                    outcome,
                    (proposal.note if proposal.action == "remove" else proposal.text)
                    * (outcome == "not_routine"),
                )
            except (Refusal, OSError) as error:
                refusal = Refusal.of(error)
                why = (
                    "full" if refusal.code == "block_full" and self._only_routine else "refused",
                    str(refusal),
                )
        self._changes.leave(offers[0].id, *why)

    def _tried(self, proposal: Proposal) -> Left | None:
        """Why it was left, if it was."""
        if not proposal.places:
            return "no_file"
        if self._review:
            return self._reviewed(proposal, self._review)
        if not proposal.text:
            return "no_fix"
        if self._only_routine and not proposal.is_routine:
            return "not_routine"
        self._changes.write(self._changes.editor.edits(proposal))
        self._changes.editor.notes += [proposal.note] * (proposal.action == "add" and bool(proposal.note))
        return None

    def _reviewed(self, proposal: Proposal, review: Review) -> Left | None:
        evidence, problem = self._evidence(proposal), ""
        while True:
            edits = self._changes.editor.edits(proposal) if proposal.text else []
            answers = (
                ["yes"] * bool(edits) + ["no"] + ["edit", "never"] * (proposal.action != "remove") + ["quit"]
            )
            offer = {
                "id": proposal.id,
                "action": proposal.action,
                "text": proposal.text,
                "note": proposal.note,
                "is_idle": proposal.is_idle,
                "problem": problem,
            }
            question = "Make this change?" if edits else "Write a line of your own?"
            answer, typed = review(
                offer
                | self._step
                | evidence
                | {"changes": self._changes.shown(edits), "question": question, "answers": answers}
            )
            if answer != "edit":
                break
            evidence, problem = {}, block.objection(typed) or ""
            if not problem and typed != proposal.text:
                proposal = proposal._replace(text=typed, is_edited=True)
        if answer == "yes":
            self._changes.write(edits)
        elif answer == "never":
            self._changes.dismiss(self._changes.editor.fix(proposal._replace(action="dismiss")))
        self._has_quit = answer == "quit"
        return "not_asked" if self._has_quit else "declined" if answer == "no" else None

    def _evidence(self, proposal: Proposal) -> Report:
        if not (finding := proposal.finding) or proposal.action == "remove":
            return {"finding": None, "shown": []}
        return {
            "finding": scan.described(finding, self._history, self._planner),
            "shown": shown_calls.latest(self._history, finding, 1),
        }
