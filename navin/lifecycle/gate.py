"""Where a learner stands now. The gate is never stored: it is worked out from the files at each use."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from navin.errors import Refusal
from navin.generated.lifecycle import freshness, gate
from navin.generated.lifecycle.records import Checkpoint, Result, State
from navin.generated.lifecycle.storage import MAX_FROZEN_ROWS
from navin.lifecycle import checkpoints, exams, frozen
from navin.lifecycle.flags import Reading
from navin.lifecycle.learner import AnyLearner, F, Learner
from navin.rulebook.evidence import Decision


class Standing(NamedTuple, Generic[F]):
    reading: Reading[F]
    state: State
    checkpoint: Checkpoint | None  # what serves, if it is sound
    faults: list[Refusal]
    exam: Result | None  # only while still bound to what serves
    ab: Result | None
    gate: Decision[gate.Verdict]
    switched_on: bool  # the flag, which alone is not enough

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
    def is_tampered(self) -> bool:
        return any(fault.code == "tampered" for fault in self.faults)

    @property
    def needs_exam(self) -> bool:
        return (
            self.flags.enabled
            and self.checkpoint is not None
            and not self.faults
            and not (self.exam and self.ab)
        )


def assess(learner: Learner[Any, Any, F]) -> Standing[F]:
    reading = learner.flags.read()
    state, checkpoint, faults = State(), None, []
    frozen_is, serving_is = "none", "none"
    try:
        state = learner.store.state()
        if state.active is not None:
            checkpoint = checkpoints.load(learner, state.active)
            serving_is = "cut" if checkpoint.digest in state.cut_digests else "sound"
    except Refusal as refusal:
        serving_is = "damaged"
        faults.append(refusal)
    try:
        if state.frozen:
            frozen.verify(learner, state.frozen)
            frozen_is = "intact"
    except Refusal as refusal:
        frozen_is = "tampered"
        faults.append(refusal)

    current = checkpoint and state.frozen and exams.binding(learner, checkpoint, state.frozen, reading.flags)
    exam, ab = (result if result and result.binding == current else None for result in (state.exam, state.ab))
    decision = decide(exam, ab, reading.flags.enabled, frozen_is, serving_is, faults)
    return Standing(
        reading, state, checkpoint, faults, exam, ab, decision, getattr(reading.flags, learner.switch)
    )


def decide(
    exam: Result | Decision[str] | None,
    ab: Result | Decision[str] | None,
    enabled: bool = True,
    frozen_is: str = "intact",
    serving_is: str = "sound",
    faults: Sequence[Refusal] = (),
) -> Decision[gate.Verdict]:
    return gate.judge(
        enabled=enabled,
        frozen=frozen_is,
        serving=serving_is,
        examined=bool(exam and ab),
        exam=exam.verdict if exam else "none",
        ab=ab.verdict if ab else "none",
        fault="; ".join(map(str, faults)),
        exam_why="; ".join(exam.reasons if exam else []),
        ab_why="; ".join(ab.reasons if ab else []),
    )


def staleness(learner: AnyLearner, standing: Standing[Any]) -> list[str]:
    """Why a new freeze is worth making, if it is."""
    if not standing.flags.enabled or standing.state.frozen is None or standing.faults:
        return []
    rows = learner.store.rows.tail(learner.outlook_rows)
    heldout = [row for row in rows if row.heldout][-MAX_FROZEN_ROWS:]
    examined = {row.id for row in frozen.load(learner, standing.state.frozen)}
    outlook = learner.ab_outlook([row for row in rows if not row.heldout], heldout, standing.flags).decision
    decision = freshness.judge(
        waiting=sum(row.id not in examined for row in heldout),
        ab_now=standing.ab.verdict if standing.ab else "none",
        ab_next=outlook.verdict,
        next_why="; ".join(outlook.reasons),
        kept_down=standing.state.kept_down,
    )
    return decision.reasons if decision.verdict == "stale" else []
