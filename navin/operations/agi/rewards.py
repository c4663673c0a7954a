"""What the rewards add to the active checkpoint. That takes several trainings to find out, so the answer is kept."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from navin.errors import Refusal
from navin.generated.lifecycle.records import Checkpoint, Result
from navin.generated.policy.records import RewardCheck, Row
from navin.generated.results.learners import Reward
from navin.learners.policy import shuffling
from navin.learners.policy.adapter import Adapter, passed_runs
from navin.learners.policy.learner import Policy
from navin.learners.policy.rows import is_eval, passed
from navin.lifecycle import exams, frozen, gate
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner
from navin.storage.disk import digest_text
from navin.storage.files import read_dispensable, write_dispensable


def kept(learner: AnyLearner, assessment: Assessment[Any]) -> Reward | None:
    with suppress(Refusal):  # a newer navin's
        check = read_dispensable(path_of(learner), RewardCheck)
        if check and assessment.exam and not assessment.faults and check.basis == _basis(assessment.exam):
            return shuffling.report(check)
    return None


def measure(learner: AnyLearner, only_if_quick: bool = False) -> None:
    """Compares the active checkpoint with shuffled copies.

    That comes after the training and outside its budget, and no verdict of the gate waits for it.
    """
    if not isinstance(learner, Policy):
        return
    now = gate.assess(learner)
    checkpoint, header, known = now.checkpoint, now.state.frozen, kept(learner, now)
    if now.faults or not (checkpoint and header and now.exam) or (known and known["verdict"] != "unknown"):
        return
    with suppress(OSError, Refusal):  # `status` names what is wrong with the files
        adapter, heldout = exams.head_of(learner, checkpoint), frozen.load(learner, header)
        training = _learned(learner, checkpoint, adapter)
        if passed(heldout) and (not only_if_quick or shuffling.is_quick(training or [])):
            check = shuffling.compare(learner, now.flags, adapter, training, heldout)
            check.basis = _basis(now.exam)
            with learner.store.lock("state"):
                write_dispensable(path_of(learner), check)


def before_steering(learner: AnyLearner) -> list[str]:
    """What a person should know before they switch `steer` on."""
    if not (isinstance(learner, Policy) and gate.assess(learner).is_open):
        return []
    measure(learner)
    return doubts(kept(learner, gate.assess(learner)))


def doubts(reward: Reward | None) -> list[str]:
    reasons = reward["reasons"] if reward and reward["verdict"] != "helps" else []
    return [f"The policy has passed its tests, but {why}." for why in reasons]


def path_of(learner: AnyLearner) -> Path:
    return learner.store.folder / "reward.json"


def _basis(exam: Result) -> str:
    return digest_text(repr((exam.binding.digest, exam.binding.frozen, exam.binding.rules)))


def _learned(policy: Policy, checkpoint: Checkpoint, adapter: Adapter) -> list[Row] | None:
    """The rows behind a checkpoint.

    None if they have left the step log or were never in it, or if their rewards have been corrected.
    """
    cases, found = set(adapter.stored.fingerprints), {}
    for row in filter(is_eval, policy.store.rows):
        if row.fingerprint in cases and not policy.is_heldout(row):
            found[row.id] = row
    rows = list(found.values())[: checkpoint.rows]  # later imports come after them
    return rows if len(rows) == checkpoint.rows and passed_runs(rows) == adapter.stored.episodes else None
