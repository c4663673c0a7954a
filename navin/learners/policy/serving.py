"""The adapter that serves: its answers to questions, and the scoring of its suggestions."""

from collections.abc import Iterable
from typing import cast

from navin.calls.call import Call
from navin.errors import Refusal
from navin.generated.calls.classes import CALL_CLASS_TERMS, CallClass
from navin.generated.lifecycle.records import Checkpoint, LiveOutcome
from navin.generated.policy.flags import Flags
from navin.generated.policy.intents import Intent
from navin.generated.results.policy import SuggestedAction
from navin.learners.policy import actions, tables
from navin.learners.policy.actions import REPLIES, Act
from navin.learners.policy.adapter import Adapter
from navin.learners.policy.intents import intent_of
from navin.learners.policy.learner import Policy
from navin.learners.policy.situation import Situation
from navin.learners.policy.suggestions import Suggester, Suggestion, outcome_of
from navin.lifecycle import exams, kill_switch
from navin.spec_support.hints import unknown


class Serving:
    """The policy's active checkpoint, loaded and ready to suggest actions."""

    def __init__(self, policy: Policy, checkpoint: Checkpoint, flags: Flags) -> None:
        self.policy = policy
        self.checkpoint = checkpoint
        self._flags = flags
        self.adapter: Adapter = exams.head_of(policy, checkpoint)

    @property
    def suggester(self) -> Suggester:
        """Made anew each time, since the world model may have changed since the last suggestion."""
        return self.policy.suggester(self.adapter, self._flags)

    def suggest(self, situation: Situation) -> Suggestion:
        return self.suggester.at(situation)

    def expected_of(self, call: Call) -> str:
        if not self.adapter.reads_radar:
            return ""
        expect = self.policy.radar.expectation()
        return expect(call) or ""

    def begins_task(self, intent: Intent) -> bool:
        """A chat holds many tasks, and an eval run one. An intent that only ever opened runs starts a new one."""
        stored = self.adapter.stored
        return intent in stored.episodes and intent not in stored.follow_ups

    def answer(self, prompt: str, prev: Iterable[str]) -> SuggestedAction:
        intent = intent_of(prompt)
        situation = Situation().after_prompt(intent)
        for act in filter(None, map(_act, prev)):
            situation = situation.after_action(act)
            if act.action in REPLIES:
                situation = situation.after_prompt(intent)
        suggester = self.suggester
        said = suggester.at(situation)
        useless = [name for name in suggester.actions if name in suggester.useless]
        passed_over = [suggester.useless[name] for name in useless if said.p[name] > said.p[said.action]]
        decision = self.policy.judge_suggestion(self.adapter, self._flags, intent, said.p[said.action])
        return {
            "ok": True,
            "checkpoint": self.checkpoint.number,
            "intent": intent,
            "prev": list(situation.prev),
            "action": said.action,
            "confidence": said.p[said.action],
            "confident": said.is_confident,
            "reasons": [*passed_over, *decision.reasons],
            "useless": useless,
            "avoid": list(said.avoid),
            "text": said.text,
            "p": said.p,
            "evidence": self.adapter.mixer.explain(tables.contexts(situation), said.action),
        }

    def unseen(self, prev: Iterable[str]) -> list[str]:
        """The actions in `prev` that no run has taken."""
        acts = filter(None, map(_act, prev))
        return [act.action for act in acts if act.action not in self.adapter.stored.actions]

    def score(self, situation: Situation, act: Act, suggested: str, window: str) -> None:
        outcome = LiveOutcome(**outcome_of(situation, act, suggested, window))
        kill_switch.record(self.policy, self.checkpoint, [outcome])


def _act(text: str) -> Act | None:
    """Reads ACTION or ACTION:CLASS. A host's own name for a tool will do."""
    if ":" in text:
        name, cls = map(str.strip, text.rsplit(":", 1))
    else:
        name = text.strip()
        cls = ""
    if not name:
        raise Refusal("usage", f"`{text[:40]}` names no action; give ACTION:CLASS, such as read_file:ok")
    if cls and cls.lower() not in CALL_CLASS_TERMS:
        raise Refusal("usage", unknown("answer", cls, CALL_CLASS_TERMS))
    act = actions.of_call(Call("", name, {}, "done"))
    return act._replace(cls=cast(CallClass, cls.lower())) if act and cls else act
