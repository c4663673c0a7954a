"""The one command to run next. Following it never goes in a circle."""

from typing import Any

from navin.generated.results.learners import NextStep
from navin.lifecycle import training
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner

NOTHING_TO_IMPORT = "nothing_to_import"  # an event of the journal
_IMPORTS, _TRAININGS = ("imported", "rewards_corrected"), ("trained", "train_failed", "train_skipped")


def of(learner: AnyLearner, assessment: Assessment[Any], rows: int, stale: list[str]) -> NextStep:
    """`next` needs no terminal. Where only time can help, `waiting` says so."""
    if assessment.reading.fault or assessment.faults or assessment.suspension:
        return {"next": None, "waiting": None}
    state, failure = assessment.state, training.failure_here(learner)
    is_new = rows == 0 and assessment.checkpoint is None
    was_in_vain = is_new and bool(failure or learner.store.events.tail(1, f'"{NOTHING_TO_IMPORT}"'))
    is_untrained = not state.trained_through or state.withdrawals > state.trained_after
    may_switch_on = not (assessment.is_live or learner.store.approval_is_tracked())
    has_new_rows = _has_imported_since_training(learner)
    steps = [
        ("on", not assessment.flags.enabled),
        (learner.first_step, is_new and not was_in_vain),
        ("set battery off", has_new_rows and getattr(assessment.flags, "battery", False)),
        (f"set {learner.switch} on", assessment.is_open and may_switch_on and not has_new_rows),
        (f"{learner.renewing_step} --yes", bool(stale) and not learner.store.approval_is_tracked()),
        ("run", assessment.needs_exam and bool(state.trained_through)),
        ("train", has_new_rows or (is_untrained and not (assessment.is_open or failure or is_new))),
        ("run", assessment.needs_exam),
    ]
    command = next((learner.command(words) for words, applies in steps if applies), None)
    is_waiting = not (command or assessment.is_open or stale or (failure and failure.event == "train_failed"))
    return {"next": command, "waiting": f"more {learner.learns_from} are needed" if is_waiting else None}


def _has_imported_since_training(learner: AnyLearner) -> bool:
    events = (own.event for own in learner.store.events.newest_first())
    return next((event for event in events if event in (*_IMPORTS, *_TRAININGS)), None) in _IMPORTS
