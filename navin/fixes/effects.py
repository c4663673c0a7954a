"""The lines that `navin fix` wrote, each with how often its mistake was made before and since."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from navin.findings import effects
from navin.findings.intervals import Share
from navin.findings.survey import Survey
from navin.generated.fixes.records import Fix
from navin.generated.world import effect, removal


class Measured(NamedTuple):
    fixes: list[Fix]  # of one finding, the earliest first
    effect: effects.Effect
    why_remove: str  # empty for a line that should stay


class Meter(NamedTuple):
    survey: Survey
    undated: Collection[str]  # sessions whose log has no times
    effect_params: effect.Params
    removal_params: removal.Params

    def measure(self, done: Sequence[Fix]) -> Iterator[Measured]:
        standing: dict[str, list[Fix]] = {}
        for fix in done:
            own = standing.setdefault(fix.id, [])
            if fix.action == "remove":
                own[:] = [other for other in own if (other.action, other.file) != ("add", fix.file)]
            elif fix.action != "dismiss":
                own.append(fix)
        return (self._measured(fixes) for fixes in standing.values() if fixes)

    def _measured(self, fixes: list[Fix]) -> Measured:
        first = fixes[0]
        noted = Share(first.sessions_before, min(first.mistakes_before, first.sessions_before))
        before = max(noted, effects.before(self.survey, first.id, first.run, self.undated))
        since = effects.since(self.survey, first.id, first.run, self.undated)
        found = effects.of_fix(before, since, self.effect_params)
        decision = removal.judge(
            effect=found.decision.verdict,
            before=before.rate or 0,
            since=since.rate or 0,
            params=self.removal_params,
        )
        is_idle = decision.verdict == "remove" and any(fix.action == "add" for fix in fixes)
        return Measured(fixes, found, "; ".join(decision.reasons) * is_idle)
