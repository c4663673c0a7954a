"""The head that serves: its advice, its predictions, and the scoring of its warnings."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, cast

from navin.calls.call import Call
from navin.generated.calls.classes import USELESS, CallClass
from navin.generated.lifecycle.records import Checkpoint, LiveOutcome
from navin.generated.world.flags import Flags
from navin.generated.world.records import Row
from navin.heads.mixer import likeliest
from navin.lifecycle import exams, kill_switch
from navin.world import advice, head, tables
from navin.world.beliefs import Belief, warning_for
from navin.world.learner import World
from navin.world.rows import RowMaker
from navin.world.votes import DOUBT, sightings


class Serving:
    def __init__(self, world: World, checkpoint: Checkpoint, flags: Flags) -> None:
        self.world, self.checkpoint, self.flags = world, checkpoint, flags
        self.head: head.Head = exams.head_of(world, checkpoint)
        self.beliefs = world.judge(flags).beliefs(self.head.tallies)
        self.warnings = {belief.subject: belief for belief in self.beliefs if belief.warns}

    def standing_beliefs(self, beliefs: Sequence[Belief]) -> Iterator[Belief]:
        """Those that neither a person nor the world has withdrawn since the head learned them."""
        for belief in self.world.kept(beliefs):
            if not advice.has_appeared(belief, self.world.project) and not advice.is_contradicted(
                belief, self.world.store
            ):
                yield belief

    def standing_warnings(self) -> list[Belief]:
        return list(self.standing_beliefs(list(self.warnings.values())))

    @cached_property
    def _maker(self) -> RowMaker:
        return RowMaker(self.world.store.prepare())

    def expected_class(self, call: Call) -> CallClass:
        return cast(
            CallClass, likeliest(head.predict(self.head.mixer, self.warnings, self._maker.question(call)))
        )

    def predict(self, tool: str, args: object) -> dict[str, Any]:
        row = self._maker.question(Call("", tool, args, root=str(self.world.project)))
        about = [belief for belief in self.beliefs if belief.subject in row.needs and belief.is_current]
        beliefs = list(self.standing_beliefs(about))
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
                refuted=sightings(row).get(belief.subject, DOUBT) not in (DOUBT, *USELESS),
            )
            for row in rows
            if (belief := warning_for(row, self.warnings))
        ]
        if outcomes:
            kill_switch.record(self.world, self.checkpoint, outcomes)
