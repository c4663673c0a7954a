"""A session's latest failures, each waiting a few calls for its repair."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from navin.calls.names import is_readable, safe_spelling
from navin.calls.outcome import Outcome, changes_things
from navin.calls.repairs import commands, differences, safety
from navin.calls.repairs.attempts import Attempt, Digest, Shape, shape_of
from navin.calls.repairs.differences import Change, stand_in
from navin.calls.repairs.limits import is_safe
from navin.calls.request import Request
from navin.calls.steps import Step
from navin.calls.subjects import Subject
from navin.generated.causes import CAUSES
from navin.generated.world import likeness as spec


class Mended(NamedTuple):
    """A failed call, and the changes with which a later call did its job."""

    attempt: Attempt
    changes: list[Change]
    instead: Subject | None  # what was used in place of a missing subject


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
        self, row: dict[str, Any], request: Request, outcome: Outcome, digest: Digest
    ) -> Mended | None:
        """Takes the session's next call. Returns the failure that it repaired, if it did."""
        if not (self._attempts or outcome.failure):
            return None
        mended = None
        waiting = []
        for attempt in reversed(self._attempts):
            if not mended:
                mended = _mended(attempt, request, outcome, digest, attempt.subject in row["needs"])
                if mended:
                    continue
            is_settled = attempt.subject == row.get("blames") or (
                attempt.subject in row["proves"] and outcome.cls in spec.SUCCESSES
            )
            if attempt.calls_left > 1 and not is_settled:
                waiting.append(_after(attempt, row, request, outcome))
        self._attempts = waiting[::-1]
        if (failure := outcome.failure) and failure.subject and failure.subject.name:
            shape = shape_of(request, failure.step, digest, failure)
            attempt = Attempt(
                row=row["id"],
                cause=failure.cause.id,
                subject=row["blames"],
                kind=failure.subject.kind,
                name=failure.subject.name,
                trait=row["trait"] if row.get("trait") in shape.traits else "",
                shape=shape,
                calls_left=spec.WITHIN_CALLS,
            )
            self._attempts.append(attempt)
        return mended


def _mended(
    attempt: Attempt, request: Request, outcome: Outcome, digest: Digest, has_subject: bool
) -> Mended | None:
    cause = CAUSES[attempt.cause]
    failure = outcome.failure
    steps: list[Step | None] = []
    if outcome.cls in spec.SUCCESSES:
        if found := stand_in(attempt, outcome.proves):
            return Mended(attempt, [{"how": "instead", "new": found.name}], found)
        steps += [step for step in request.steps if step.chain and step.chain[0] in outcome.proves]
        if not (request.is_shell or attempt.shape.program):
            steps.append(None)  # the call of another tool is compared as a whole
    elif failure and failure.cause.when == "ordinary_work" and cause.cls == "not_found" and outcome.proves:
        steps.append(failure.step)  # tests that fail have run
    attempt = attempt._replace(edited=attempt.edited or any(step.edits for step in request.steps[:-1]))
    # The same command on another path is another job.
    is_elsewhere = attempt.kind not in ("program", "command", "tool") and not has_subject
    for step in steps:
        new = shape_of(request, step, digest)
        if new.only_looks and not attempt.shape.only_looks:  # `--help` always works
            continue
        changes: list[Change] = []
        instead = None
        if new.command == attempt.shape.command:
            changes = [] if is_elsewhere else differences.of_traits(attempt, new)
        elif step and step.chain and (other := commands.in_place_of(attempt, new, step, digest)):
            how, link = other
            changes = [{"how": how, "new": commands.spelling(link)}]
            instead = link if how == "instead" else None
        if cause.when == "ordinary_work" and not all(
            change["how"] in spec.FOR_ORDINARY_WORK for change in changes
        ):
            return None
        if changes and is_safe(attempt, new, step, changes):
            return Mended(
                attempt, [change | _facts(attempt.shape, new, change) for change in changes], instead
            )
        if changes:
            return Mended(attempt, [_withheld(change) for change in changes], None)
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
