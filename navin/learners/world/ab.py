"""The offline A/B. It scores warnings only, each from the votes of other sessions."""

from collections.abc import Mapping, Sequence
from functools import cache

from navin.generated.calls.classes import USELESS
from navin.generated.world import ab as rule
from navin.generated.world.records import Row, Tally
from navin.learners.world.beliefs import Judge
from navin.lifecycle.learner import Judged


def replay(tallies: Mapping[str, Tally], rows: Sequence[Row], judge: Judge, params: rule.Params) -> Judged:
    @cache
    def warns(subject: str, session: str) -> bool:
        belief = judge.belief(subject, tallies[subject], without_session=session)
        return belief is not None and belief.warns

    warned = [row for row in rows if any(need in tallies and warns(need, row.session) for need in row.needs)]
    counts = {
        "useless": sum(row.cls in USELESS for row in rows),
        "warnings": len(warned),
        "spared": sum(row.cls in USELESS for row in warned),
        "sessions": len({row.session for row in warned}),
    }
    decision = rule.judge(**counts, params=params)
    return Judged(
        decision,
        {"rows": len(rows), **counts, "false_alarms": len(warned) - counts["spared"], **decision.rates()},
    )
