"""Chooses the sessions by which a fix is judged: those just before it and those since, of one host and model."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from navin.findings.intervals import Share
from navin.generated.world.intervals import CHANGE_CHANCE, MOST_SESSIONS_BEFORE, SESSIONS_BEFORE


class Agent(NamedTuple):
    """A host and a model. Either is empty where no log names it."""

    host: str = ""
    model: str = ""

    def may_be(self, other: "Agent") -> bool:
        return all(own == theirs or not own or not theirs for own, theirs in zip(self, other, strict=True))


Outcomes = Mapping[Agent, Sequence[bool]]  # whether each session had the mistake, the earliest first


class Sides(NamedTuple):
    """One agent's sessions before a fix and since."""

    agent: Agent = Agent()
    before: Share = Share()
    since: Share = Share()
    earlier: Share = Share()  # the sessions up to a change that came before the fix

    def weight(self, min_mistakes: int) -> tuple[bool, bool, int, int, int]:
        """How much they can show. It ignores how the sessions since went, so choosing by it favours no verdict."""
        mistakes, since = self.before.mistakes, self.since.sessions
        return mistakes >= min_mistakes, since > 0, min(mistakes, since), mistakes, since


def by_agent(sessions: Sequence[tuple[Agent, bool]]) -> dict[Agent, list[bool]]:
    """A session whose host or model is not named counts for the agent that it may be, and for none if it may be two.

    >>> by_agent([(Agent("a", "small"), True), (Agent(), False)])
    {Agent(host='a', model='small'): [True, False]}
    """
    agents = {agent for agent, _ in sessions}
    fullest = [agent for agent in agents if not any(_says_more(other, agent) for other in agents)]
    outcomes: dict[Agent, list[bool]] = {}
    for agent, made in sessions:
        possible = [other for other in fullest if agent.may_be(other)]
        if len(possible) == 1:
            outcomes.setdefault(possible[0], []).append(made)
    return outcomes


def _says_more(one: Agent, other: Agent) -> bool:
    return one.may_be(other) and one.count("") < other.count("")


def share_of(agent: Agent, outcomes: Outcomes) -> Share:
    return Share.of(made for other, own in outcomes.items() if agent.may_be(other) for made in own)


def sides(agent: Agent, before: Sequence[bool], since: Share, min_mistakes: int) -> Sides:
    """A change that began before the fix is not its work, so only the sessions after such a change count.

    >>> sides(Agent(), [True] * 10 + [False] * 5, Share(20, 0), 3).before
    Share(sessions=5, mistakes=0)
    """
    is_rare = sum(before[-SESSIONS_BEFORE:]) < min_mistakes
    before = before[-(MOST_SESSIONS_BEFORE if is_rare else SESSIONS_BEFORE) :]
    has_risen = (since.rate or 0) > (Share.of(before).rate or 0)
    start = _start_of_fall([not made for made in before] if has_risen else before)
    return Sides(agent, Share.of(before[start:]), since, Share.of(before[:start]))


def _start_of_fall(outcomes: Sequence[bool]) -> int:
    """The place from which they are most clearly rarer than before it, or 0 if chance explains every place."""
    whole = Share.of(outcomes)
    chances = ((_chance_of_as_few(whole, outcomes[start:]), start) for start in range(1, len(outcomes)))
    chance, start = min(chances, default=(1, 0))
    return start if chance <= CHANGE_CHANCE else 0


def _chance_of_as_few(whole: Share, latest: Sequence[bool]) -> float:
    """Fisher's exact test: the chance that the latest sessions hold so few of the mistakes, if order means nothing."""
    part = Share.of(latest)
    ways = sum(
        math.comb(whole.mistakes, count) * math.comb(whole.sessions - whole.mistakes, part.sessions - count)
        for count in range(part.mistakes + 1)
    )
    return ways / math.comb(whole.sessions, part.sessions)
