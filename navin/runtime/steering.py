"""The policy's part in one conversation."""

from collections.abc import Callable
from typing import Protocol

from navin.calls.call import Call, result_text
from navin.calls.episode import Reply
from navin.generated.policy.head import FAILURES
from navin.generated.policy.intents import Intent
from navin.learners.policy.actions import Act
from navin.learners.policy.intents import intent_of
from navin.learners.policy.situation import Situation
from navin.learners.policy.suggestions import Suggestion
from navin.runtime.guard import never_raises
from navin.runtime.memory import LAST_SUGGESTION, SITUATION, Memory


class Guide(Protocol):
    """What steering asks of the adapter that serves, or of a briefing that stands in for it."""

    def begins_task(self, intent: Intent) -> bool: ...
    def suggest(self, situation: Situation) -> Suggestion: ...
    def expected_of(self, call: Call) -> str: ...
    def score(self, situation: Situation, act: Act, suggested: str, window: str) -> None: ...


class LiveGuide(Protocol):
    """A guide that may steer now, and the kill switch's window in which it is scored."""

    @property
    def serving(self) -> Guide: ...
    @property
    def window(self) -> str: ...


class Steering:
    """Follows one conversation's actions, suggests the next, and has each suggestion scored."""

    def __init__(self, live: Callable[[], LiveGuide | None], memory: Memory, keeps_context: bool) -> None:
        self._live = live
        self._memory = memory
        self._keeps_context = keeps_context

    @property
    def _situation(self) -> Situation | None:
        """There is one only while steer is on, and from a prompt onward."""
        return Situation(*self._memory[SITUATION]) if SITUATION in self._memory else None

    @never_raises(str)
    def at_prompt(self, prompt: object) -> str:
        situation = self._situation
        live = self._live()
        for name in (SITUATION, "pending"):
            self._memory.pop(name, None)
        if live is None or not (text := result_text(prompt).strip()):
            return ""
        intent = intent_of(text)
        if situation is None or live.serving.begins_task(intent):
            situation = Situation()
        return self._suggest(situation.after_prompt(intent))

    @never_raises(str)
    def after_call(self, call: Call) -> str:
        situation = self._advance(call)
        return self._suggest(situation) if situation else ""

    @never_raises()
    def after_reply(self, final_text: object) -> None:
        if self._situation:
            self._advance(Reply(result_text(final_text)))

    def _advance(self, event: Call | Reply) -> Situation | None:
        """Scores the last suggestion at once, so that no other follows the one that causes a cut."""
        before = self._situation
        if before is None or (act := before.read(event)) is None:
            return None
        after = before.after_action(act, self._expected_of(event, act))
        self._memory[SITUATION] = after
        if (pending := self._memory.pop("pending", None)) and (live := self._live()):
            live.serving.score(before, act, *pending)
        return after

    @never_raises(str)
    def _expected_of(self, event: Call | Reply, act: Act) -> str:
        live = self._live() if act.cls in FAILURES else None
        return live.serving.expected_of(event) if live and isinstance(event, Call) else ""

    def _suggest(self, situation: Situation) -> str:
        live = self._live()
        suggestion = live.serving.suggest(situation) if live else None
        text = suggestion.text if suggestion else ""
        is_repeat = text == self._memory.get(LAST_SUGGESTION)
        self._memory |= {SITUATION: situation, LAST_SUGGESTION: text}
        if live and suggestion and suggestion.is_confident:
            self._memory["pending"] = suggestion.action, live.window
        return "" if self._keeps_context and is_repeat else text
