"""The adapter that serves: its answers to questions, and the scoring of its suggestions."""

from collections.abc import Iterable
from typing import Any, cast

from navin.calls.call import Call, now
from navin.errors import Refusal
from navin.generated.calls.classes import CALL_CLASS_TERMS, CallClass
from navin.generated.lifecycle.records import Checkpoint, LiveOutcome
from navin.generated.policy.flags import Flags
from navin.generated.policy.intents import Intent
from navin.lifecycle import exams, kill_switch
from navin.lifecycle.disk import digest_text
from navin.policy import actions, tables
from navin.policy.actions import REPLIES, Act
from navin.policy.adapter import Adapter, point_of
from navin.policy.intents import intent_of
from navin.policy.learner import Policy
from navin.policy.trail import Trail
from navin.rulebook.hints import unknown


class Serving:
    def __init__(self, policy: Policy, checkpoint: Checkpoint, flags: Flags) -> None:
        self.policy, self.checkpoint = policy, checkpoint
        self.adapter: Adapter = exams.head_of(policy, checkpoint)
        self.suggest = policy.suggester(self.adapter, flags).at

    def begins_task(self, intent: Intent) -> bool:
        """A chat holds many tasks, and an eval run one. An intent that only ever opened runs starts a new one."""
        stored = self.adapter.stored
        return intent in stored.episodes and intent not in stored.follow_ups

    def answer(self, prompt: str, prev: Iterable[str]) -> dict[str, Any]:
        intent = intent_of(prompt)
        trail = Trail().hearing(intent)
        for act in filter(None, map(_act, prev)):
            trail = trail.taking(act).hearing(intent) if act.action in REPLIES else trail.taking(act)
        said = self.suggest(trail)
        return {
            "ok": True,
            "checkpoint": self.checkpoint.number,
            "intent": intent,
            "prev": trail.prev,
            "action": said.action,
            "confidence": said.p[said.action],
            "confident": said.is_confident,
            "reasons": said.decision.reasons,
            "avoid": said.avoid,
            "text": said.text,
            "p": said.p,
            "evidence": self.adapter.mixer.explain(tables.contexts(trail), said.action),
        }

    def score(self, trail: Trail, act: Act, suggested: str, window: str) -> None:
        outcome = LiveOutcome(
            ts=now(),
            window=window,
            about=digest_text(point_of(trail)),
            expected=suggested,
            observed=act.action,
            right=suggested == act.action,
            refuted=False,
        )
        kill_switch.record(self.policy, self.checkpoint, [outcome])


def _act(text: str) -> Act | None:
    """From ACTION or ACTION:CLASS. A host's own name for a tool will do."""
    name, _, cls = map(str.strip, text.rpartition(":") if ":" in text else (text, "", ""))
    if not name:
        raise Refusal("usage", f"`{text[:40]}` names no action; give ACTION:CLASS, such as read_file:ok")
    if cls and cls.lower() not in CALL_CLASS_TERMS:
        raise Refusal("usage", unknown("answer", cls, CALL_CLASS_TERMS))
    act = actions.of_call(Call("", name, {}, "done"))
    return act._replace(cls=cast(CallClass, cls.lower())) if act and cls else act
