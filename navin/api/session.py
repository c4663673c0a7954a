"""One conversation of an agent."""

import time
from os import PathLike

from navin.api.advising import Advising, joined
from navin.api.guard import never_raises
from navin.api.policy_link import PolicyLink
from navin.api.steering import Steering
from navin.api.world_link import Observed, WorldLink


class Session:
    def __init__(self, link: WorldLink, policy: PolicyLink, id: str, keeps_context: bool) -> None:
        self.id = id
        self._link, self._advising = link, Advising(link, keeps_context, {})
        self._policy, self._steering = policy, Steering(policy, keeps_context, {})
        self._in_turn = False
        self._latest = ""  # what was said about the next step

    @never_raises(str)
    def begin_turn(self, prompt: str = "") -> str:
        """Advice for the model, or "" unless a gate is open and switched on. The prompt is not stored."""
        self._open_turn()
        self._latest = self._steering.hear(prompt)
        return joined(self._advising.beliefs(), self._latest)

    def advice(self) -> str:
        """All that holds now, for an agent that builds its instructions anew for each request."""
        return joined(Advising(self._link, False, {}).beliefs(), self._latest)

    @never_raises(str)
    def observe(
        self,
        tool: str,
        args: object,
        result: object,
        is_error: bool = False,
        exit_code: int | None = None,
        ms: float | None = None,
        *,
        cwd: str | PathLike[str] | None = None,
        episode: str | None = None,
    ) -> str:
        """Hands a finished call to the background writer. Returns "", a hint or the next action."""
        link = self._link
        if not self._in_turn:
            self._open_turn()
        if not link.flags.enabled:
            return ""
        args = args.copy() if isinstance(args, dict) else args  # the agent may reuse its own
        seen = Observed(self.id, tool, args, result, is_error, exit_code, ms, cwd, episode, time.time())
        link.writer.submit(seen)
        step = self._steering.see(seen.call(link.world.project)) if self._steering.trail else ""
        self._latest = joined(self._advising.hint(tool, args, result), step) if link.flags.skip_hint else step
        return self._latest

    @never_raises(lambda: None)
    def end_turn(self, final_text: str = "") -> None:
        """Starts training in a process of its own, if that is due. The text is not stored."""
        if not self._in_turn:
            self._open_turn()
        self._in_turn = False
        if self._link.flags.enabled:
            self._link.writer.submit(None)
            self._steering.finish(final_text)
        if self._policy.flags.enabled:
            self._policy.writer.submit(None)

    def _open_turn(self) -> None:
        self._in_turn = True
        self._link.refresh()
        self._policy.refresh()
