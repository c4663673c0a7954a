"""The head that serves: its advice, its predictions, and the scoring of its warnings."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, cast

from navin.calls.call import Call
from navin.generated.calls.classes import USELESS, CallClass
from navin.generated.lifecycle.records import Checkpoint, LiveOutcome
from navin.generated.world.flags import Flags
from navin.generated.world.records import Row
from navin.learners.mixer import likeliest
from navin.learners.world import advice, head, tables
from navin.learners.world.beliefs import Belief, warning_for
from navin.learners.world.features import Describer
from navin.learners.world.forms import DOUBT
from navin.learners.world.learner import World
from navin.lifecycle import exams, kill_switch


class Serving:
    def __init__(self, world: World, checkpoint: Checkpoint, flags: Flags) -> None:
        self.world, self.checkpoint, self.flags = world, checkpoint, flags
        self.head: head.Head = exams.head_of(world, checkpoint)
        self.beliefs = world.judge(flags).beliefs(self.head.tallies)
        self.warnings = {belief.subject: belief for belief in self.beliefs if belief.warns}

    def current_beliefs(self, beliefs: Sequence[Belief]) -> Iterator[Belief]:
        """Those that neither a person nor the world has withdrawn since the head learned them."""
        discarded = self.world.store.state().discarded
        for belief in beliefs:
            is_discarded = belief.subject in discarded or belief.mistake.id in discarded
            if not (
                is_discarded
                or advice.has_appeared(belief.mistake, self.world.project)
                or advice.is_contradicted(belief, self.world.store)
            ):
                yield belief

    def current_warnings(self) -> list[Belief]:
        return list(self.current_beliefs(list(self.warnings.values())))

    @cached_property
    def _describer(self) -> Describer:
        return Describer(self.world.store.prepare())

    def expected_class(self, call: Call) -> CallClass:
        row = Row(**self._describer.question(call))
        return cast(CallClass, likeliest(head.predict(self.head.mixer, self.warnings, row)))

    def predict(self, tool: str, args: object) -> dict[str, Any]:
        row = Row(**self._describer.question(Call("", tool, args, root=str(self.world.project))))
        about = [belief for belief in self.beliefs if belief.form.covers(row) and belief.is_current]
        beliefs = list(self.current_beliefs(about))
        p = head.predict(self.head.mixer, {belief.subject: belief for belief in beliefs if belief.warns}, row)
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
        """Every warning counts, also one whose line was not shown or was withdrawn."""
        outcomes = [
            LiveOutcome(
                ts=row.ts,
                window=window,
                about=belief.subject,
                expected=belief.cls,
                observed=row.cls,
                right=row.cls in USELESS,
                refuted=belief.form.seen_in(row) not in (None, DOUBT, *USELESS),
            )
            for row in rows
            if (belief := warning_for(row, self.warnings))
        ]
        if outcomes:
            kill_switch.record(self.world, self.checkpoint, outcomes)
