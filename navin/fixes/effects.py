"""The lines and settings that `navin fix` wrote, each with how often its mistake was made before and since."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from navin.findings import comparing, effects
from navin.findings.comparing import Agent, Outcomes, Sides
from navin.findings.intervals import Share
from navin.generated.fixes.records import Fix, PastSessions
from navin.generated.host_list import HOSTS
from navin.generated.world import comparison, removal
from navin.generated.world.intervals import MOST_SESSIONS_BEFORE
from navin.history.project import ProjectHistory
from navin.spec_support.evidence import Decision

_MADE, _NOT_MADE = "x", "."


class Compared(NamedTuple):
    """The sessions by which one fix is judged, and those since that do not count."""

    fix: Fix
    sides: Sides
    other_models: dict[Agent, int]
    other_hosts: dict[Agent, int]  # they do not load it


class Measured(NamedTuple):
    """What was written for one finding, and its effect."""

    fixes: list[Fix]  # the earliest first
    compared: Compared
    effect: effects.Effect
    fairness: Decision[comparison.Verdict]
    why_remove: str  # empty for a line that should stay


class Meter:
    """Measures the effect of fixes on one project's sessions."""

    def __init__(self, history: ProjectHistory) -> None:
        self._survey = history.survey
        self._agents = history.agents
        # `navin effect` never reads the unsure ones, and both sides must be read alike.
        self._starts = {
            own: ts for own, ts in self._survey.starts.items() if own not in history.unsure_sessions
        }
        self._dated = {own: ts for own, ts in self._starts.items() if own not in history.undated}
        self._params = history.thresholds.params

    def before(self, id_: str) -> list[PastSessions]:
        """What the ledger notes with a fix that is made now."""
        outcomes = self._outcomes(id_, self._after_finding(id_, self._starts))
        return [
            PastSessions(
                host=agent.host,
                model=agent.model,
                made="".join(_MADE if made else _NOT_MADE for made in own[-MOST_SESSIONS_BEFORE:]),
            )
            for agent, own in outcomes.items()
        ]

    def measure(self, done: Sequence[Fix]) -> Iterator[Measured]:
        standing: dict[str, list[Fix]] = {}
        for fix in done:
            own = standing.setdefault(fix.id, [])
            if fix.action == "remove":
                own[:] = [other for other in own if (other.action, other.file) != ("add", fix.file)]
            elif fix.action in ("add", "mend", "set"):
                own.append(fix)
        return (self._measured(fixes) for fixes in standing.values() if fixes)

    def _measured(self, fixes: list[Fix]) -> Measured:
        needed = self._params.effect.min_mistakes
        points = _turning_points(fixes)
        each = (own for run in {fix.run for fix in points.values()} for own in self._comparisons(run, points))
        compared = max(each, key=lambda own: (own.sides.weight(needed), own.fix.run))
        _, before, since, earlier = compared.sides
        effect = effects.of_fix(before, since, self._params.effect)
        fairness = comparison.judge(
            effect=effect.decision.verdict,
            mistakes_before=before.mistakes,
            needed=needed,
            had_fallen=(earlier.rate or 0) > (before.rate or 0),
            since=since.sessions,
            other_models=sum(compared.other_models.values()),
            other_hosts=sum(compared.other_hosts.values()),
        )
        decision = removal.judge(
            effect=effect.decision.verdict,
            before=before.rate or 0,
            since=since.rate or 0,
            params=self._params.removal,
        )
        has_line = compared.fix.action != "set" and any(fix.action == "add" for fix in fixes)
        why_remove = "; ".join(decision.reasons) if has_line and decision.verdict == "remove" else ""
        return Measured(fixes, compared, effect, fairness, why_remove)

    def _comparisons(self, run: str, points: Mapping[str, Fix]) -> Iterator[Compared]:
        """One for each agent that is measured from a run of `fix`. A session that began earlier has not read it."""
        hosts = [host for host, fix in points.items() if fix.run == run]
        fix = points[hosts[0]]

        def loads(agent: Agent) -> bool:
            return not agent.host or agent.host in hosts

        later = self._outcomes(fix.id, [session for session, start in self._dated.items() if start > fix.run])
        since = {agent: own for agent, own in later.items() if loads(agent)}
        other_hosts = {agent: len(own) for agent, own in later.items() if agent.host not in ("", *points)}
        candidates = [sides for sides in self._sides(fix, since) if loads(sides.agent)]
        for sides in candidates or [Sides(since=comparing.share_of(Agent(), since))]:
            other_models = {agent: len(own) for agent, own in since.items() if not agent.may_be(sides.agent)}
            yield Compared(fix, sides, other_models, other_hosts)

    def _sides(self, fix: Fix, since: Outcomes) -> list[Sides]:
        """The ledger remembers the sessions before a fix, also once their transcripts are gone."""
        earlier = [session for session, start in self._dated.items() if start <= fix.run]
        if fix.sessions_before:
            before = self._outcomes(fix.id, earlier[-fix.sessions_before :])
        else:
            logged = self._outcomes(fix.id, self._after_finding(fix.id, earlier))
            before = max(_noted(fix), logged, key=_size)
        needed = self._params.effect.min_mistakes
        each = [
            comparing.sides(agent, own, comparing.share_of(agent, since), needed)
            for agent, own in before.items()
        ]
        shows_a_change = len(each) > 1 or any(own.earlier.sessions for own in each)
        if fix.sessions_before <= len(earlier) or shows_a_change:
            return each
        # An earlier release noted only counts, and some of their transcripts are gone.
        agent = next(iter(before), Agent())
        counted = Share(fix.sessions_before, min(fix.mistakes_before, fix.sessions_before))
        return [Sides(agent, counted, comparing.share_of(agent, since))]

    def _after_finding(self, id_: str, sessions: Iterable[str]) -> list[str]:
        """The sessions that made a mistake a finding were picked for having it, so only later ones count."""
        first = self._survey.first_found(id_)
        return [session for session in sessions if first and self._starts[session] > first]

    def _outcomes(self, id_: str, sessions: Sequence[str]) -> dict[Agent, list[bool]]:
        made = {failure.row.session for failure in self._survey.failures_of(id_)}
        return comparing.by_agent([(self._agents.get(own, Agent()), own in made) for own in sessions])


def _turning_points(fixes: Sequence[Fix]) -> dict[str, Fix]:
    """For each host that loads any, the fix to measure from.

    A host's sessions count from its first line. A setting that follows a line, or the reverse, starts anew.
    """
    points: dict[str, Fix] = {}
    for fix in fixes:
        for host in fix.hosts or HOSTS:
            if host not in points or (fix.action == "set") != (points[host].action == "set"):
                points[host] = fix
    return points


def _noted(fix: Fix) -> dict[Agent, list[bool]]:
    return {Agent(own.host, own.model): [mark == _MADE for mark in own.made] for own in fix.before}


def _size(outcomes: Outcomes) -> int:
    return sum(min(len(own), MOST_SESSIONS_BEFORE) for own in outcomes.values())
