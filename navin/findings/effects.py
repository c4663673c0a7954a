"""Whether a line made its mistake rarer: in a trial, or since `navin fix` wrote it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from navin import decisions
from navin.findings import intervals
from navin.findings.forms import Form
from navin.findings.intervals import Interval, Share
from navin.generated.calls.classes import USELESS
from navin.generated.results.effects import Difference
from navin.generated.world import effect as rule
from navin.generated.world.records import Draw, Row
from navin.spec_support.evidence import Decision


class Effect(NamedTuple):
    """How often a mistake was made without a line and with it, and the verdict on the difference."""

    without: Share
    with_line: Share
    interval: Interval  # for the first share less the second
    decision: Decision[rule.Verdict]

    @classmethod
    def of(cls, without: Share, with_line: Share, interval: Interval, params: rule.Params) -> "Effect":
        low, high = interval
        decision = rule.judge(
            least_gain=max(low, 0),
            most_gain=max(high, 0),
            least_harm=max(-high, 0),
            most_harm=max(-low, 0),
            mistakes_without=without.mistakes,
            params=params,
        )
        return cls(without, with_line, interval, decision)

    def report(self) -> Difference:
        without, with_line = self.without.rate, self.with_line.rate
        return {
            **decisions.report(self.decision),
            "difference": None if without is None or with_line is None else without - with_line,
            "interval": list(self.interval),
        }


def of_conversations(conversations: Sequence[tuple[bool, bool]], params: rule.Params) -> Effect:
    """Takes for each conversation whether its advice was withheld, and whether it made the mistake."""
    withheld = Share.of(made for is_withheld, made in conversations if is_withheld)
    advised = Share.of(made for is_withheld, made in conversations if not is_withheld)
    return Effect.of(withheld, advised, intervals.of_trial(conversations), params)


def of_fix(before: Share, since: Share, params: rule.Params) -> Effect:
    return Effect.of(before, since, intervals.of_fix(before, since), params)


def of_trial(
    draws: Iterable[Draw], rows: Iterable[Row], params: rule.Params
) -> tuple[Effect, dict[str, Effect]]:
    """The effect of all the lines together, and that of each.

    A conversation that made no call could make no mistake, and is left out.
    """
    drawn = {draw.session: draw for draw in draws}
    failed: dict[str, list[Row]] = {}
    for row in rows:
        if row.session in drawn:
            useless = failed.setdefault(row.session, [])
            if row.cls in USELESS:
                useless.append(row)
    together: list[tuple[bool, bool]] = []
    by_line: dict[str, list[tuple[bool, bool]]] = {}
    for draw in (draw for draw in drawn.values() if draw.session in failed):
        made = {id_: _is_among(keys, failed[draw.session]) for id_, keys in draw.lines.items()}
        together.append((draw.withheld, any(made.values())))
        for id_, was_made in made.items():
            by_line.setdefault(id_, []).append((draw.withheld, was_made))
    of_each = {id_: of_conversations(own, params) for id_, own in by_line.items()}
    return of_conversations(together, params), of_each


def _is_among(keys: list[str], failed: list[Row]) -> bool:
    return any(Form.of(key).seen_in(row) in USELESS for key in keys for row in failed)
