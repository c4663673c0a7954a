"""What an adapter proposes at one point, and the lines that say it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from navin.generated.policy.messages import PHRASES
from navin.generated.policy.steer import MAX_AVOIDED, MAX_CHARS
from navin.learners.mixing import Distribution, Mix
from navin.learners.policy import tables
from navin.learners.policy.actions import REPLIES, UNKNOWN, Act
from navin.learners.policy.situation import Situation, point_of
from navin.storage.clock import now
from navin.storage.disk import digest_text


class Suggestion(NamedTuple):
    """The action that an adapter proposes next, and those that it says to avoid."""

    p: Distribution
    action: str
    is_confident: bool
    avoid: list[str]

    @property
    def text(self) -> str:
        lines = []
        if self.is_confident:
            did = (
                PHRASES[self.action]
                if self.action in REPLIES
                else PHRASES["action"].format(action=self.action)
            )
            lines.append(PHRASES["next"].format(did=did, share=f"{int(self.p[self.action] * 100)}%"))
        lines += [PHRASES["avoid"].format(action=action) for action in self.avoid]
        while len("\n".join(lines)) > MAX_CHARS:
            lines.pop()
        return "\n".join(lines)


def likeliest(actions: Sequence[str], p: Distribution) -> str:
    """The likeliest among the actions that an adapter can name."""
    return max(actions, key=p.__getitem__, default=UNKNOWN)


class Suggester(NamedTuple):
    """The parts of an adapter and of the project's thresholds that make a suggestion."""

    mix: Mix[Any]
    actions: Sequence[str]
    avoid: Mapping[str, Mapping[str, int]]
    is_sure: Callable[[str, float], bool]  # of an intent and a confidence
    useless: Mapping[str, str]  # the actions that the world model rules out, each with its reason

    def at(self, situation: Situation) -> Suggestion:
        p = self.mix.predict(tables.contexts(situation))
        action = likeliest([name for name in self.actions if name not in self.useless], p)
        failed = self.avoid.get(point_of(situation), {})
        avoid = sorted(failed.keys() - {action}, key=lambda name: (-failed[name], name))
        return Suggestion(p, action, self.is_sure(situation.intent, p[action]), avoid[:MAX_AVOIDED])


def outcome_of(situation: Situation, act: Act, suggested: str, window: str) -> dict[str, Any]:
    """The fields of a live outcome."""
    return {
        "ts": now(),
        "window": window,
        "about": digest_text(point_of(situation)),
        "expected": suggested,
        "observed": act.action,
        "right": suggested == act.action,
        "refuted": False,
    }
