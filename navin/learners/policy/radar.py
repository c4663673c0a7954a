"""All that the policy gets of the world model: whether it has passed its exam, and what it expects of a call."""

from navin.errors import Refusal
from navin.generated.policy import radar
from navin.generated.world.flags import Flags
from navin.learners.policy.rows import Expectation, no_expectation
from navin.learners.world.learner import World
from navin.learners.world.serving import Serving
from navin.lifecycle.cache import AssessmentCache
from navin.spec_support.evidence import Decision


class Radar:
    def __init__(self, world: World, cache: AssessmentCache[Flags]) -> None:
        self._world, self._cache = world, cache

    def judge(self) -> Decision[radar.Verdict]:
        assessment = self._cache.assessment() if self._cache.refresh().enabled else None
        faults = [*assessment.faults, *filter(None, [assessment.tuning.fault])] if assessment else []
        return radar.judge(
            enabled=assessment is not None,
            faulty=bool(faults),
            fault="; ".join(map(str, faults)),
            serves=bool(assessment and assessment.checkpoint),
            exam=assessment.exam.verdict if assessment and assessment.exam else "none",
        )

    def suspension(self) -> Refusal | None:
        decision = self.judge()
        return None if decision.verdict == "up" else Refusal("radar_down", *decision.reasons)

    def expectation(self) -> Expectation:
        assessment = None if self.suspension() else self._cache.assessment()
        if assessment is None or assessment.checkpoint is None:
            return no_expectation
        return Serving(self._world, assessment.checkpoint, assessment.flags).expected_class
