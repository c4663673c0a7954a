"""The one command to run next. Following it never goes in a circle."""

from contextlib import suppress
from typing import Any

from navin.generated.results.learners import NextStep
from navin.learners.policy.learner import Policy
from navin.lifecycle import checkpoints, training
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner
from navin.storage.clock import timestamp
from navin.transcripts.discovery import own_transcripts
from navin.transcripts.logs.format import file_of

NOTHING_TO_IMPORT = "nothing_to_import"  # an event of the journal
_IMPORTS, _TRAININGS = ("imported", "rewards_corrected"), ("trained", "train_failed", "train_skipped")


def of(learner: AnyLearner, assessment: Assessment[Any], rows: int, stale: list[str]) -> NextStep:
    """`next` needs no terminal. Where only time can help, `waiting` says so."""
    if assessment.reading.fault or assessment.faults or assessment.suspension:
        return {"next": None, "waiting": None}
    state, failure = assessment.state, training.failure_here(learner)
    is_new = rows == 0 and assessment.checkpoint is None
    was_in_vain = is_new and bool(failure or _has_nothing_to_import(learner))
    is_untrained = not state.trained_through or state.withdrawals > state.trained_after
    may_switch_on = not (assessment.is_live or learner.store.approval_is_tracked())
    has_new_rows = _since_training(learner, *_IMPORTS)
    has_unused_rows = has_new_rows or _leaves_imports_unused(learner, assessment)
    # A checkpoint that lost on the old frozen set may win on the new one.
    may_win_now = _since_training(learner, "frozen") and checkpoints.numbers(learner)[-1:] != [state.active]
    steps = [
        ("on", not assessment.flags.enabled),
        (learner.first_step, is_new and not was_in_vain),
        ("set battery off", has_unused_rows and getattr(assessment.flags, "battery", False)),
        (f"set {learner.switch} on", assessment.is_open and may_switch_on and not has_new_rows),
        (f"{learner.renewing_step} --yes", bool(stale) and not learner.store.approval_is_tracked()),
        ("run", assessment.needs_exam and bool(state.trained_through)),
        ("train", has_new_rows or (is_untrained and not (assessment.is_open or failure or is_new))),
        ("train", may_win_now and bool(state.trained_through)),
        ("run", assessment.needs_exam),
    ]
    command = next((learner.command(words) for words, applies in steps if applies), None)
    is_waiting = not (command or assessment.is_open or stale or (failure and failure.event == "train_failed"))
    return {"next": command, "waiting": f"more {learner.learns_from} are needed" if is_waiting else None}


def _since_training(learner: AnyLearner, *wanted: str) -> bool:
    """Whether one of these events came after the last training."""
    events = (own.event for own in learner.store.events.newest_first())
    return next((event for event in events if event in (*wanted, *_TRAININGS)), None) in wanted


def _leaves_imports_unused(learner: AnyLearner, assessment: Assessment[Any]) -> bool:
    if not (isinstance(learner, Policy) and assessment.checkpoint):
        return False
    is_battery_only = learner.knows_only_battery(bytes(assessment.checkpoint.head))
    return is_battery_only and bool(learner.store.rows.tail(1, '"origin":"import"'))


def _has_nothing_to_import(learner: AnyLearner) -> bool:
    """Whether an import found no call, and no transcript has been written since."""
    attempts = learner.store.events.tail(1, f'"{NOTHING_TO_IMPORT}"')
    if not attempts:
        return False
    for path in own_transcripts(learner.project).own:
        with suppress(OSError):
            if (timestamp(file_of(path).stat().st_mtime) or "") > attempts[0].ts:
                return False
    return True
