"""The offline A/B. It scores warnings only, each from the votes of other sessions."""

from collections.abc import Mapping, Sequence
from functools import cache

from navin.findings.forms import Form
from navin.findings.judge import Judge
from navin.generated.calls.classes import USELESS
from navin.generated.world import ab as rule
from navin.generated.world.records import Row, Tally
from navin.lifecycle.learner import Judged


def replay(tallies: Mapping[str, Tally], rows: Sequence[Row], judge: Judge, params: rule.Params) -> Judged:
    forms: dict[str, list[Form]] = {}
    for form in (Form.of(*entry) for entry in tallies.items()):
        forms.setdefault(form.mark, []).append(form)

    @cache
    def warns(key: str, session: str) -> bool:
        belief = judge.belief(key, tallies[key], without_session=session)
        return belief is not None and belief.warns

    def is_warned(row: Row) -> bool:
        near = (form for mark in (*row.needs, *row.traits.split()) for form in forms.get(mark, ()))
        return any(form.covers(row) and warns(form.key, row.session) for form in near)

    warned = list(filter(is_warned, rows))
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
