"""The lines that `navin fix` wrote, each with how often its mistake was made before and since."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from navin.findings import effects
from navin.findings.intervals import Share
from navin.generated.fixes.records import Fix, PastSession
from navin.generated.world import removal
from navin.history.project import ProjectHistory


class Measured(NamedTuple):
    """The lines that were written for one finding, and their effect."""

    fixes: list[Fix]  # the earliest first
    effect: effects.Effect
    why_remove: str  # empty for a line that should stay


class Meter:
    """Measures the effect of fixes on one project's sessions."""

    def __init__(self, history: ProjectHistory) -> None:
        self.survey = history.survey
        self._undated = history.undated
        self._params = history.thresholds.params

    def before(self, id_: str) -> list[PastSession]:
        """What the ledger notes with a fix that is made now."""
        first = self.survey.first_found(id_)
        made = {failure.row.session for failure in self.survey.failures_of(id_)}
        starts = self.survey.starts.items() if first else ()
        return [
            PastSession(start=start, made=name in made) for name, start in starts if start > (first or "")
        ]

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
        # The ledger remembers the sessions before a fix, also once their transcripts are gone.
        noted = Share(first.sessions_before, min(first.mistakes_before, first.sessions_before))
        noted = max(noted, Share.of(session.made for session in first.before))
        before = max(noted, effects.before(self.survey, first.id, first.run, self._undated))
        since = effects.since(self.survey, first.id, first.run, self._undated)
        effect = effects.of_fix(before, since, self._params.effect)
        decision = removal.judge(
            effect=effect.decision.verdict,
            before=before.rate or 0,
            since=since.rate or 0,
            params=self._params.removal,
        )
        is_idle = decision.verdict == "remove" and any(fix.action == "add" for fix in fixes)
        return Measured(fixes, effect, "; ".join(decision.reasons) if is_idle else "")
