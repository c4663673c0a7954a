"""The policy's part in one conversation."""

from navin.api.guard import never_raises
from navin.api.policy_link import PolicyLink
from navin.api.world_link import Observed
from navin.calls.call import Call, result_text
from navin.calls.episode import Reply
from navin.policy.intents import intent_of
from navin.policy.suggestions import Suggestion
from navin.policy.trail import Trail


class Steering:
    def __init__(self, link: PolicyLink, keeps_context: bool) -> None:
        self._link, self._keeps_context = link, keeps_context
        self._trail: Trail | None = None  # only while steer is on, and from a prompt onward
        self._pending: tuple[Suggestion, str] | None = None  # with its window of the kill switch
        self._said = ""

    @never_raises(str)
    def hear(self, prompt: object) -> str:
        self._pending, trail, self._trail = None, self._trail, None
        live = self._link.live()
        if live is None or not (text := result_text(prompt).strip()):
            return ""
        intent = intent_of(text)
        self._trail = (Trail() if trail is None or live.serving.begins_task(intent) else trail).hearing(
            intent
        )
        return self._suggest(self._trail)

    @never_raises(str)
    def see(self, seen: Observed) -> str:
        trail = self._trail and self._take(self._trail, seen.call(self._link.policy.project))
        return self._suggest(trail) if trail else ""

    @never_raises(lambda: None)
    def finish(self, final_text: object) -> None:
        if self._link.flags.enabled:
            self._link.writer.submit(None)
        if self._trail:
            self._take(self._trail, Reply(result_text(final_text)))

    def _take(self, trail: Trail, event: Call | Reply) -> Trail | None:
        """Scores at once, so that no suggestion follows the one that cuts."""
        if (act := trail.read(event)) is None:
            return None
        pending, self._pending, self._trail = self._pending, None, trail.taking(act)
        if pending and (live := self._link.live()):
            live.serving.score(pending[0], act, pending[1])
        return self._trail

    def _suggest(self, trail: Trail) -> str:
        live = self._link.live()
        said = live.serving.suggest(trail) if live else None
        before, self._said = self._said, said.text if said else ""
        if live and said and said.is_confident:
            self._pending = said, live.window
        return "" if self._keeps_context and self._said == before else self._said
