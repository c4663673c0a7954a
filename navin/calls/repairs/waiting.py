"""A session's latest failures, each waiting a few calls for its repair."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from navin.calls.blame import Diagnosis
from navin.calls.failed_steps import Failed
from navin.calls.hashing import Hasher
from navin.calls.names import is_readable, safe_spelling
from navin.calls.outcome import Outcome, changes_things
from navin.calls.repairs import commands, differences, safety
from navin.calls.repairs.attempts import Attempt, Digest, Shape, shape_of
from navin.calls.repairs.differences import Change, stand_in
from navin.calls.repairs.limits import is_safe
from navin.calls.request import Request
from navin.calls.step_results import StepResults
from navin.calls.steps import Step
from navin.calls.subjects import Subject
from navin.generated.causes import CAUSES
from navin.generated.world import likeness as spec


class Mended(NamedTuple):
    """A failed call, and the changes with which a later call did its job."""

    attempt: Attempt
    changes: list[Change]
    instead: Subject | None  # what was used in place of a missing subject
    step: Step | None


class Waiting:
    """The failed calls of one session that a coming call may still repair."""

    def __init__(self, stored: Iterable[Any] = ()) -> None:
        known = (Attempt(*fields) for fields in stored)
        self._attempts = [
            found._replace(shape=Shape(*found.shape)) for found in known if found.cause in CAUSES
        ]

    def stored(self) -> list[Any]:
        return self._attempts

    def mended_by(
        self, row: dict[str, Any], request: Request, outcome: Outcome, steps: StepResults, digest: Hasher
    ) -> list[Mended]:
        """Takes the session's next call. Returns the failures that it repaired, which may be its own steps'."""
        if not (self._attempts or steps.failed):
            return []
        blamed = {digest.subject(own.diagnosis.subject) for own in steps.failed if own.diagnosis.subject}
        mended: list[Mended] = []
        waiting = []
        for attempt in reversed(self._attempts):
            worked = _worked(attempt, request, outcome, steps)
            # One step repairs one failure: the latest whose job it does.
            unused = [step for step in worked if all(step is not other.step for other in mended)]
            if found := _mended(attempt, request, unused, digest.short, attempt.subject in row["needs"]):
                mended.append(found)
                continue
            is_proven = attempt.subject in row["proves"] and outcome.cls in spec.SUCCESSES
            if attempt.calls_left > 1 and not (is_proven or attempt.subject in blamed):
                waiting.append(_after(attempt, row, request, outcome))
        self._attempts = waiting[::-1]

        for id_, failed in zip(steps.ids(row["id"]), steps.failed, strict=True):
            if not (new := _attempt(id_, failed.diagnosis, request, digest)):
                continue
            later: list[Step | None] = [*_later_steps(failed, request, steps)]
            if found := _mended(new, request, later, digest.short, has_subject=False):
                mended.append(found)
            else:
                self._attempts.append(new)
        return mended


def _attempt(id_: str, failure: Diagnosis, request: Request, digest: Hasher) -> Attempt | None:
    if not (failure.subject and failure.subject.name):
        return None
    shape = shape_of(request, failure.step, digest.short, failure)
    trait = digest.trait(failure.trait) if failure.trait else ""
    return Attempt(
        row=id_,
        cause=failure.cause.id,
        subject=digest.subject(failure.subject),
        kind=failure.subject.kind,
        name=failure.subject.name,
        trait=trait if trait in shape.traits else "",
        shape=shape,
        calls_left=spec.WITHIN_CALLS,
    )


def _later_steps(failed: Failed, request: Request, steps: StepResults) -> list[Step]:
    """The steps that worked after a failed one in the same call. Those that read its output are no new try."""
    after = request.steps[request.steps.index(failed.step) + 1 :] if failed.step else []
    return [step for step in after if step in steps.passed and _acts_alone(step)]


def _acts_alone(step: Step) -> bool:
    return bool(step.chain) and not step.is_setup and not step.simple.reads_pipe


def _worked(attempt: Attempt, request: Request, outcome: Outcome, steps: StepResults) -> list[Step | None]:
    """The steps of a call that may have repaired a failure. None stands for the whole call of another tool."""
    if not request.is_shell:
        return [] if steps.failed else [None]
    proven = outcome.proves if outcome.cls in spec.SUCCESSES else ()
    worked: list[Step | None] = [
        step
        for step in request.steps
        if (step in steps.passed and _acts_alone(step)) or (step.chain and step.chain[0] in proven)
    ]
    if CAUSES[attempt.cause].cls == "not_found":  # tests that fail have run
        worked += [
            own.step for own in steps.failed if own.step and own.diagnosis.cause.when == "ordinary_work"
        ]
        worked += [step for step in steps.reported if step not in worked]
    return worked


def _mended(
    attempt: Attempt, request: Request, steps: list[Step | None], digest: Digest, has_subject: bool
) -> Mended | None:
    cause = CAUSES[attempt.cause]
    for step in steps:
        used = (*step.needs, *step.creates) if step else (*request.needs, *request.creates)
        if found := stand_in(attempt, used):
            return Mended(attempt, [{"how": "instead", "new": found.name}], found, step)
    if attempt.shape.program:  # no other tool repairs a command
        steps = [step for step in steps if step]
    # The same command on another path is another job.
    is_elsewhere = attempt.kind not in ("program", "command", "tool") and not has_subject
    was_edited = attempt.edited
    for step in steps:
        if step and step.only_looks and not attempt.shape.only_looks:  # `--help` always works
            continue
        before = request.steps[: request.steps.index(step)] if step else []
        attempt = attempt._replace(edited=was_edited or any(earlier.edits for earlier in before))
        new = shape_of(request, step, digest)
        changes: list[Change] = []
        instead = None
        if new.command == attempt.shape.command:
            changes = [] if is_elsewhere else differences.of_traits(attempt, new)
        elif step and step.chain and (other := commands.in_place_of(attempt, new, step, digest)):
            how, link = other
            changes = [{"how": how, "new": commands.spelling(link)}]
            if how == "wrapper":
                changes[0] |= commands.whole_wrapper(attempt, step, link)
            instead = link if how == "instead" else None
        if cause.when == "ordinary_work" and not all(
            change["how"] in spec.FOR_ORDINARY_WORK for change in changes
        ):
            return None
        if changes and is_safe(attempt, new, step, changes):
            return Mended(
                attempt, [change | _facts(attempt.shape, new, change) for change in changes], instead, step
            )
        if changes:
            return Mended(attempt, [_withheld(change) for change in changes], None, step)
    return None


def _facts(old: Shape, new: Shape, change: Change) -> Change:
    """What only the two calls can show, for deciding later whether the change is harmless."""
    facts: Change = {"only_checks": old.only_checks and new.only_checks}
    if [new.program, *new.words] == list(old.words):  # a wrapper was dropped
        facts["only_checks"] = new.only_checks
    elif change["how"] in ("instead", "wrapper") and old.command != new.command:
        if not commands.has_same_arguments(old, new, change):
            facts["other_arguments"] = True
        elif change["how"] == "wrapper":
            facts["only_checks"] = old.only_checks
    return facts


def _withheld(change: Change) -> Change:
    """A change without the name of what was used. It still tells the repaired call from the one that failed."""
    return {name: value for name, value in change.items() if name != "new" and value} | {"how": "withheld"}


def _after(attempt: Attempt, row: dict[str, Any], request: Request, outcome: Outcome) -> Attempt:
    """The attempt after one more call that did not repair it."""
    edits = any(step.edits for step in request.steps) if request.is_shell else changes_things(request.tool)
    between = list(attempt.between)
    if not outcome.failure:
        acted = [step for step in request.steps if step.as_preparation is not None and not step.only_looks]
        between += [(row["detail"], _safe_name(step)) for step in acted]
    return attempt._replace(
        calls_left=attempt.calls_left - 1, edited=attempt.edited or edits, between=tuple(between[:2])
    )


def _safe_name(step: Step) -> str:
    """The step's name, or an empty text for a command that could never be given as a repair."""
    name = safe_spelling(str(step.as_preparation))
    is_risky = safety.command_risks(name) or safety.risks([*step.options, *step.wrappers, *step.variables])
    return name if is_readable(name) and not is_risky else ""
