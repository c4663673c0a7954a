"""The world model, as the policy depends on it."""

from navin.errors import Refusal
from navin.generated.policy import radar
from navin.generated.world.flags import Flags
from navin.lifecycle.watch import Watch
from navin.policy.rows import Expectation, no_expectation
from navin.rulebook.evidence import Decision
from navin.world.learner import World
from navin.world.serving import Serving


class Radar:
    def __init__(self, world: World) -> None:
        self.world, self.watch = world, Watch[Flags](world)

    def judge(self) -> Decision[radar.Verdict]:
        standing = self.watch.standing() if self.watch.refresh().enabled else None
        faults = [*standing.faults, *filter(None, [standing.tuning.fault])] if standing else []
        return radar.judge(
            enabled=standing is not None,
            faulty=bool(faults),
            fault="; ".join(map(str, faults)),
            serves=bool(standing and standing.checkpoint),
            exam=standing.exam.verdict if standing and standing.exam else "none",
        )

    def suspension(self) -> Refusal | None:
        decision = self.judge()
        return None if decision.verdict == "up" else Refusal("radar_down", *decision.reasons)

    def expectation(self) -> Expectation:
        standing = None if self.suspension() else self.watch.standing()
        if standing is None or standing.checkpoint is None:
            return no_expectation
        return Serving(self.world, standing.checkpoint, standing.flags).expected_class
