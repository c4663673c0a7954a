"""What an adapter proposes at one point, and the lines that say it."""

from fractions import Fraction
from typing import NamedTuple

from navin.generated.policy import suggestion
from navin.generated.policy.messages import PHRASES
from navin.generated.policy.steer import MAX_AVOIDED, MAX_CHARS
from navin.learners.mixer import Distribution
from navin.learners.policy.actions import REPLIES
from navin.learners.policy.adapter import Adapter, point_of
from navin.learners.policy.situation import Situation
from navin.spec_support.evidence import Decision


class Suggestion(NamedTuple):
    p: Distribution
    action: str
    decision: Decision[suggestion.Verdict]
    avoid: list[str]

    @property
    def is_confident(self) -> bool:
        return self.decision.verdict == "suggest"

    @property
    def text(self) -> str:
        did = PHRASES[self.action] if self.action in REPLIES else PHRASES["action"].format(action=self.action)
        lines = [
            PHRASES["next"].format(did=did, share=f"{int(self.p[self.action] * 100)}%")
        ] * self.is_confident
        lines += [PHRASES["avoid"].format(action=action) for action in self.avoid]
        while len("\n".join(lines)) > MAX_CHARS:
            lines.pop()
        return "\n".join(lines)


class Suggester(NamedTuple):
    adapter: Adapter
    threshold: Fraction
    params: suggestion.Params

    def at(self, situation: Situation) -> Suggestion:
        stored, p = self.adapter.stored, self.adapter.predict(situation)
        action = self.adapter.likeliest(p)
        decision = suggestion.judge(
            confidence=p[action],
            episodes=stored.episodes.get(situation.intent, 0),
            threshold=self.threshold,
            params=self.params,
        )
        failed = stored.avoid.get(point_of(situation), {})
        avoid = sorted(failed.keys() - {action}, key=lambda name: (-failed[name], name))
        return Suggestion(p, action, decision, avoid[:MAX_AVOIDED])
