"""The policy's part in one conversation. Its memory is plain data, so that a hook can store it."""

from typing import Any

from navin.api.guard import never_raises
from navin.api.policy_link import PolicyLink
from navin.calls.call import Call, result_text
from navin.calls.episode import Reply
from navin.policy.intents import intent_of
from navin.policy.trail import Trail


class Steering:
    def __init__(self, link: PolicyLink, keeps_context: bool, memory: dict[str, Any]) -> None:
        self._link, self._keeps_context, self._memory = link, keeps_context, memory

    @property
    def trail(self) -> Trail | None:
        """There is one only while steer is on, and from a prompt onward."""
        return Trail(*self._memory["trail"]) if "trail" in self._memory else None

    @never_raises(str)
    def hear(self, prompt: object) -> str:
        trail, live = self.trail, self._link.live()
        for name in ("trail", "pending"):
            self._memory.pop(name, None)
        if live is None or not (text := result_text(prompt).strip()):
            return ""
        intent = intent_of(text)
        return self._suggest(
            (Trail() if trail is None or live.serving.begins_task(intent) else trail).hearing(intent)
        )

    @never_raises(str)
    def see(self, call: Call) -> str:
        trail = self._take(call)
        return self._suggest(trail) if trail else ""

    @never_raises(lambda: None)
    def finish(self, final_text: object) -> None:
        if self.trail:
            self._take(Reply(result_text(final_text)))

    def _take(self, event: Call | Reply) -> Trail | None:
        """Scores at once, so that no suggestion follows the one that cuts."""
        before = self.trail
        if before is None or (act := before.read(event)) is None:
            return None
        self._memory["trail"] = after = before.taking(act)
        if (pending := self._memory.pop("pending", None)) and (live := self._link.live()):
            live.serving.score(before, act, *pending)
        return after

    def _suggest(self, trail: Trail) -> str:
        live, memory = self._link.live(), self._memory
        said = live.serving.suggest(trail) if live else None
        before, text = memory.get("text"), said.text if said else ""
        memory |= {"trail": trail, "text": text}
        if live and said and said.is_confident:
            memory["pending"] = said.action, live.window
        return "" if self._keeps_context and text == before else text
