"""Goes through the findings, with a person or with `--yes`, and puts their fixes into the instructions."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from navin.errors import Refusal
from navin.findings.survey import Finding
from navin.fixes import block, undoing
from navin.fixes.changes import Changes, Review
from navin.fixes.edits import Edit
from navin.fixes.planning import Planner
from navin.fixes.proposals import Proposal
from navin.generated.fixes.settings import Left
from navin.history import shown_calls
from navin.history.project import Mistakes, chosen_id
from navin.operations import Report, scan
from navin.runtime.project import Project
from navin.transcripts.reader import Progress, quiet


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
    try:
        history.require_calls()
    except Refusal:
        # A line can outlive the transcripts that led to it.
        if not scan.planner_for(project, history, everywhere).presence.all():
            raise
    # Without a person, it plans and writes in one turn, so that runs at the same time see each other's lines.
    with nullcontext() if is_dry or review else ledger.held():
        planner = scan.planner_for(project, history, everywhere, is_dry)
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
        self._introduced: set[str] = set()
        self._step = {"number": 0, "of": 0}

    def go(self, ids: Sequence[str]) -> list[str]:
        """Removals come first, since they make room. Returns the whole ids of those that were named."""
        history = self._history
        removals = self._planner.removals(history.survey.findings)
        known = {found.id: found for found in history.survey.findings}
        named = list(dict.fromkeys(chosen_id([*known, *(gone.id for gone in removals)], id_) for id_ in ids))
        if named:
            removals = [gone for gone in removals if gone.id in named]
            findings = [known[id_] for id_ in named if id_ in known]
        else:
            findings = [found for found in history.findings if found.verdict == "current"]
        findings = [found for found in findings if all(gone.id != found.id for gone in removals)]
        findings = [found for found in findings if self._waits(found, is_named=bool(named))]
        self._step["of"] = len(removals) + len(findings)
        for gone in removals:
            self._settle(gone.id, [gone])
        for found in findings:
            self._settle(found.id, self._offers(found))
        return named

    def _waits(self, finding: Finding, is_named: bool) -> bool:
        """A finding that is named may have a line, and still get a mend or a line for another agent."""
        files = self._planner.fixed_in(finding, self._history.makers(finding))
        if files and not is_named:
            self._changes.leave(finding.id, "done", ", ".join(files))
        elif finding.mistakes[0].cause.needs_a_person:
            report = finding.report()
            self._changes.leave(
                finding.id, "needs_a_person", f"{report['text']} {report['fix'] or ''}".strip()
            )
        elif not self._offers(finding):
            self._changes.leave(finding.id, "done" if files else "needs_a_look", ", ".join(files))
        else:
            return True
        return False

    def _offers(self, finding: Finding) -> list[Proposal]:
        return self._planner.offers(finding, self._history.makers(finding), is_seen=bool(self._review))

    def _settle(self, id_: str, offers: list[Proposal]) -> None:
        """Each mend is a question of its own. A line is only added if none of them was made."""
        self._step["number"] += 1
        made = self._changes.made
        first = len(made)
        why: tuple[Left, str] = ("not_asked" if offers else "done"), ""
        failure: tuple[Left, str] | None = None
        for proposal in offers:
            is_mended = len(made) > first and made[-1]["action"] == "mend"
            if self._has_quit or (len(made) > first and not (is_mended and proposal.action == "mend")):
                break
            if proposal.action == "add":
                failure = None  # the new line stands in for a mend that could not be made
            try:
                why = self._tried(proposal) or why
            except (Refusal, OSError) as error:
                refusal = Refusal.of(error)
                is_full = refusal.code == "block_full" and self._only_routine
                failure = ("full" if is_full else "refused"), str(refusal)
        if failure or len(made) == first:
            self._changes.leave(id_, *failure or why)
        if len(made) > first:
            self._planner.read_again()

    def _tried(self, proposal: Proposal) -> tuple[Left, str] | None:
        """Why it was left, if it was."""
        if not proposal.places:
            return "no_file", proposal.note
        if self._review:
            return self._reviewed(proposal, self._review)
        if not proposal.text:
            return "no_fix", ""
        if self._only_routine and not proposal.is_routine:
            return "not_routine", proposal.note if proposal.action == "remove" else proposal.text
        if not self._changes.make(proposal):
            return "done", ""
        if proposal.action == "add" and proposal.note:
            self._changes.notes.append(f"{proposal.id}: {proposal.note}")
        return None

    def _reviewed(self, proposal: Proposal, review: Review) -> tuple[Left, str] | None:
        evidence, problem = self._evidence(proposal), ""
        while True:
            edits = self._changes.edits(proposal) if proposal.text else []
            if proposal.text and not edits:
                return ("done", "") if proposal.places else ("no_file", proposal.note)
            answer, typed = review(self._offer(proposal, edits) | evidence | {"problem": problem})
            if answer != "edit" or not proposal.finding:
                break
            evidence, problem = {}, block.objection(typed) or ""
            if not problem:
                makers = self._history.makers(proposal.finding)
                proposal = self._planner.addition(proposal.finding, makers, is_seen=True, typed=typed)
        if answer == "yes":
            self._changes.make(proposal, edits)
        elif answer == "never":
            self._changes.dismiss(self._changes.editor.fix(proposal._replace(action="dismiss")))
        self._has_quit = answer == "quit"
        if answer in ("no", "quit"):
            return ("declined" if answer == "no" else "not_asked"), ""
        return None

    def _offer(self, proposal: Proposal, edits: list[Edit]) -> Report:
        answers = ["yes", "no"] if edits else ["no"]
        if proposal.action != "remove":
            answers += ["edit", "never"]
        return self._step | {
            "id": proposal.id,
            "action": proposal.action,
            "text": proposal.text,
            "note": proposal.note,
            "removal": proposal.removal,
            "changes": self._changes.shown(edits),
            "question": "Make this change?" if edits else "Write a line of your own?",
            "answers": [*answers, "quit"],
        }

    def _evidence(self, proposal: Proposal) -> Report:
        """It is given once, with the first question about a finding."""
        if not (finding := proposal.finding) or proposal.action == "remove":
            return {"finding": None, "shown": []}
        if finding.id in self._introduced:
            return {}
        self._introduced.add(finding.id)
        return {
            "finding": scan.described(finding, self._history, self._planner),
            "shown": shown_calls.latest(self._history, finding, 1),
        }
