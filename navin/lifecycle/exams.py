"""Exams and A/Bs, each bound to what it judged."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from navin import decisions
from navin.errors import Refusal
from navin.generated.lifecycle.records import Binding, Checkpoint, FrozenHeader, Result, State
from navin.lifecycle import checkpoints, frozen
from navin.lifecycle.learner import AnyLearner, CommonFlags, Judged
from navin.spec_support.numbers import NotFiniteError
from navin.storage.clock import now
from navin.storage.disk import digest
from navin.storage.files import UNDECODABLE


class Evaluation(NamedTuple):
    """One checkpoint's exam and A/B on one frozen set."""

    binding: Binding
    exam: Judged
    ab: Judged

    def result(self, part: Literal["exam", "ab"]) -> Result:
        decision, scores = self.exam if part == "exam" else self.ab
        return Result(
            ts=now(),
            binding=self.binding,
            verdict=decision.verdict,
            reasons=decision.reasons,
            scores=scores,
            evidence=[dict(clause) for clause in decisions.evidence(decision)],
        )


def binding(learner: AnyLearner, checkpoint: Checkpoint, header: FrozenHeader, flags: CommonFlags) -> Binding:
    rules = digest(
        repr(
            (learner.feature_version, learner.thresholds(flags), *learner.overrides.changed().items())
        ).encode()
    )
    return Binding(checkpoint=checkpoint.number, digest=checkpoint.digest, frozen=header.version, rules=rules)


def head_of(learner: AnyLearner, checkpoint: Checkpoint) -> Any:
    try:
        return learner.load(bytes(checkpoint.head))
    except (ValueError, *UNDECODABLE) as error:
        repair = learner.command("train")
        raise Refusal(
            "damaged", f"checkpoint {checkpoint.number} is damaged ({error}); run `{repair}`"
        ) from None


def evaluate(
    learner: AnyLearner, checkpoint: Checkpoint, header: FrozenHeader, rows: Sequence[Any], flags: CommonFlags
) -> Evaluation:
    head = head_of(learner, checkpoint)
    try:
        exam, ab = learner.examine(head, rows, flags), learner.ab(head, rows, flags)
    except NotFiniteError as error:
        raise Refusal("not_finite", f"checkpoint {checkpoint.number} cannot be judged: {error}") from None
    return Evaluation(binding(learner, checkpoint, header, flags), exam, ab)


def with_results(state: State, evaluation: Evaluation) -> State:
    return replace(state, exam=evaluation.result("exam"), ab=evaluation.result("ab"))


def nothing_frozen(learner: AnyLearner) -> Refusal:
    return Refusal(
        "nothing_frozen", f"there is no frozen set to test on yet; run `{learner.command('train')}`"
    )


def retake(learner: AnyLearner, *parts: Literal["exam", "ab"]) -> list[Result]:
    """Judges what serves again, on the same frozen set."""
    flags, store = learner.require_rules(), learner.store
    with store.lock("train"):
        before = store.state()
        if before.frozen is None:
            raise nothing_frozen(learner)
        rows = frozen.load(learner, before.frozen)
        evaluation = evaluate(learner, checkpoints.serving(learner, before), before.frozen, rows, flags)
        results = {part: evaluation.result(part) for part in parts}
        with store.lock("state"):
            state = store.state()
            if state.withdrawals == before.withdrawals:
                store.commit(replace(state, **results))
            for part, result in results.items():
                (store.scoreboard if part == "exam" else store.ab).append([result])
    return list(results.values())


def refreeze(learner: AnyLearner) -> State:
    """Freezes a new set, and takes the exam and the A/B test of the active checkpoint on it."""
    flags, store = learner.require_rules(), learner.store
    with store.lock("train"):
        rows = frozen.select(learner, list(learner.gather(flags)))
        learner.before_checkpoint(flags)
        header, before = frozen.header_of(rows), store.state()
        evaluation = evaluate_active(learner, before, header, rows, flags)
        with store.lock("state"):
            state = replace(store.state(), frozen=header, exam=None, ab=None, kept_down=0)
            if before.frozen and before.frozen.version != header.version:
                state.trained_through = ""  # a checkpoint that lost the old exam may win this one
            if evaluation and state.withdrawals == before.withdrawals:
                state = with_results(state, evaluation)
            frozen.commit(learner, state, rows)
            store.note("frozen", "human", f"version {header.version}, {header.rows} rows")
            store.scoreboard.append([state.exam] if state.exam else [])
            store.ab.append([state.ab] if state.ab else [])
    return state


def evaluate_active(
    learner: AnyLearner, state: State, header: FrozenHeader, rows: Sequence[Any], flags: CommonFlags
) -> Evaluation | None:
    """Tests the active checkpoint.

    A damaged one gives None, so that it does not block the training that replaces it.
    """
    try:
        active = checkpoints.serving(learner, state)
        return None if active.digest in state.cut_digests else evaluate(learner, active, header, rows, flags)
    except Refusal as refusal:
        if refusal.code == "newer_format":
            raise
        return None
