"""The head that serves: its advice, its predictions, and the scoring of its warnings."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

from navin.calls.call import Call
from navin.calls.features import Describer
from navin.findings.beliefs import Belief
from navin.generated.calls.classes import USELESS, CallClass
from navin.generated.lifecycle.records import Checkpoint
from navin.generated.results.world import PredictedCall
from navin.generated.world.flags import Flags
from navin.generated.world.records import Row
from navin.learners.mixing import likeliest
from navin.learners.world import advice, head, tables
from navin.learners.world.learner import World
from navin.learners.world.listeners import Listener
from navin.learners.world.scoring import Scorer
from navin.lifecycle import exams, kill_switch


class Serving:
    """The active checkpoint of the world model, ready to advise and to predict."""

    def __init__(self, world: World, checkpoint: Checkpoint, flags: Flags) -> None:
        self.world, self.checkpoint, self.flags = world, checkpoint, flags
        self.head: head.Head = exams.head_of(world, checkpoint)
        self.beliefs = world.judge(flags).beliefs(self.head.tallies)
        self.warnings = {belief.subject: belief for belief in self.beliefs if belief.warns}

    def current_warnings(self) -> list[Belief]:
        return self.world.standing().among(self.warnings.values())

    def new_warnings(self) -> list[Belief]:
        """Those that the project's instructions do not give already."""
        return Listener().news_among(self.current_warnings(), self.world.project)

    def lacks_room(self) -> bool:
        """Whether some warning is left for when its call fails. The first test reads no file."""
        return bool(
            advice.without_room([*self.warnings.values()]) and advice.without_room(self.current_warnings())
        )

    @cached_property
    def _describer(self) -> Describer:
        return Describer(self.world.store.prepare())

    def expected_class(self, call: Call) -> CallClass:
        row = Row(**self._describer.question(call))
        return cast(CallClass, likeliest(head.predict(self.head.mixer, self.warnings, row)))

    def predict(self, tool: str, args: object) -> PredictedCall:
        row = Row(**self._describer.question(Call("", tool, args, root=str(self.world.project))))
        about = [belief for belief in self.beliefs if belief.form.covers(row)]
        standing = self.world.standing().among(about)
        beliefs = [belief for belief in standing if belief.is_current]
        p = head.predict(self.head.mixer, {belief.subject: belief for belief in beliefs if belief.warns}, row)
        if not standing and any(belief.warns or belief.mistake.is_certain for belief in about):
            p = head.without_old_failures(self.head.mixer, p)
        return {
            "ok": True,
            "checkpoint": self.checkpoint.number,
            "key": row.key,
            "cls": likeliest(p),
            "p": p,
            "p_useless": sum(p[cls] for cls in USELESS),
            "beliefs": [belief.report() for belief in beliefs],
            "evidence": self.head.mixer.explain(tables.contexts(row), likeliest(p)),
        }

    def score(self, rows: Sequence[Row], window: str) -> None:
        scorer = Scorer(self.world, list(self.warnings.values()), window, self.flags.log)
        for row in rows:
            scorer.add(row)
        if scorer.outcomes:
            kill_switch.record(self.world, self.checkpoint, scorer.outcomes)
