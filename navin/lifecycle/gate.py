"""Assesses a learner's files and its gate. The gate is never stored: it is worked out from the files at each use."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, cast

from msgspec.structs import replace

from navin.errors import Refusal
from navin.generated.lifecycle import gate
from navin.generated.lifecycle.records import Checkpoint, Result, State
from navin.lifecycle import checkpoints, exams, frozen
from navin.lifecycle.learner import AnyLearner, F, Judged, Learner, suites_down
from navin.spec_support.evidence import Decision
from navin.storage.flags import Reading
from navin.storage.overrides import Tuning


class Assessment(NamedTuple, Generic[F]):
    """What a learner's files say at one moment, and whether its gate is open."""

    reading: Reading[F]
    state: State
    checkpoint: Checkpoint | None  # what serves, if it is sound
    faults: list[Refusal]
    suspension: Refusal | None
    exam: Result | None  # only while still bound to what serves
    ab: Result | None
    gate: Decision[gate.Verdict]
    switched_on: bool  # the flag, which alone is not enough
    tuning: Tuning

    @property
    def flags(self) -> F:
        return self.reading.flags

    @property
    def is_open(self) -> bool:
        return self.gate.verdict == "open"

    @property
    def is_live(self) -> bool:
        return self.is_open and self.switched_on and self.state.approved

    @property
    def is_paused(self) -> bool:
        """Whether a person has allowed it to speak, and it will again once the gate reopens."""
        return self.flags.enabled and self.switched_on and self.state.approved and not self.is_open

    @property
    def is_tampered(self) -> bool:
        return any(fault.code == "tampered" for fault in self.faults)

    @property
    def may_be_stale(self) -> bool:
        """Tests that are yet to be taken again may open the gate without a new frozen set."""
        is_sound = self.flags.enabled and not (self.faults or self.tuning.fault)
        return is_sound and self.state.frozen is not None and not self.needs_exam

    @property
    def needs_exam(self) -> bool:
        return (
            self.flags.enabled
            and self.checkpoint is not None
            and not (self.faults or self.tuning.fault)
            and not (self.exam and self.ab)
        )


def assess(learner: Learner[Any, Any, F, Any]) -> Assessment[F]:
    reading, tuning = learner.flags.read(), learner.retune()
    state, checkpoint, faults = State(), None, []
    frozen_is, serving_is = "none", "none"
    try:
        state = learner.store.state()
        if state.cut_flags and state.cut_flags == learner.flags.mark():  # a cut stopped before the flag file
            reading = reading._replace(flags=replace(cast(Any, reading.flags), **{learner.switch: False}))
        learner.store.refuse_newer()
        if state.active is not None:
            checkpoint = checkpoints.load(learner, state.active)
            serving_is = "cut" if checkpoint.digest in state.cut_digests else "sound"
    except Refusal as refusal:
        serving_is = "damaged"
        faults.append(refusal)
    try:
        if state.frozen:
            frozen.intact(learner, state.frozen)
            frozen_is = "intact"
    except Refusal as refusal:
        frozen_is = "tampered"
        faults.append(refusal)

    current = checkpoint and state.frozen and exams.binding(learner, checkpoint, state.frozen, reading.flags)
    exam, ab = (result if result and result.binding == current else None for result in (state.exam, state.ab))
    suspension = learner.suspension()
    decision = decide(exam, ab, reading.flags.enabled, frozen_is, serving_is, faults, suspension)
    switched_on = getattr(reading.flags, learner.switch)
    return Assessment(reading, state, checkpoint, faults, suspension, exam, ab, decision, switched_on, tuning)


def decide(
    exam: Result | Judged | None,
    ab: Result | Judged | None,
    enabled: bool = True,
    frozen_is: str = "intact",
    serving_is: str = "sound",
    faults: Sequence[Refusal] = (),
    suspension: Refusal | None = None,
) -> Decision[gate.Verdict]:
    return gate.judge(
        enabled=enabled,
        suspended=suspension is not None,
        suspension=str(suspension),
        suites_down=len(suites_down(exam)),
        suites=", ".join(suites_down(exam)),
        frozen=frozen_is,
        serving=serving_is,
        examined=bool(exam and ab),
        exam=exam.verdict if exam else "none",
        ab=ab.verdict if ab else "none",
        fault="; ".join(map(str, faults)),
        exam_why="; ".join(exam.reasons if exam else []),
        ab_why="; ".join(ab.reasons if ab else []),
    )


def passes(evaluation: exams.Evaluation | None) -> bool:
    """Whether the gate is open while a checkpoint with these results serves."""
    return evaluation is not None and decide(evaluation.exam, evaluation.ab).verdict == "open"


def staleness(learner: AnyLearner, assessment: Assessment[Any]) -> list[str]:
    """Why a new freeze is worth making, if it is."""
    state = replace(assessment.state, exam=assessment.exam, ab=assessment.ab)
    if state.frozen is None or not assessment.may_be_stale:
        return []
    with suppress(Refusal):  # what could not be trained is not worth proposing
        decision = learner.judge_freshness(assessment.flags, state, frozen.load(learner, state.frozen))
        return decision.reasons if decision.verdict == "stale" else []
    return []
