"""One conversation of an agent."""

import time
from os import PathLike

from navin.api.guard import never_raises
from navin.api.policy_link import PolicyLink
from navin.api.steering import Steering
from navin.api.world_link import Observed, WorldLink
from navin.calls.call import arguments, result_text
from navin.calls.request import tool_name
from navin.generated.calls.tools import READ_ONLY_TOOLS
from navin.generated.world.advice import PHRASES, SESSION_MEMORY


class Session:
    def __init__(self, link: WorldLink, policy: PolicyLink, id: str, keeps_context: bool) -> None:
        self.id = id
        self._link, self._keeps_context = link, keeps_context
        self._policy, self._steering = policy, Steering(policy, keeps_context)
        self._in_turn = False
        self._said: set[str] = set()
        self._answers: dict[int, int] = {}

    @never_raises(str)
    def begin_turn(self, prompt: str = "") -> str:
        """Advice for the model, or "" unless a gate is open and switched on. The prompt is not stored."""
        self._open_turn()
        return _joined(self._beliefs(), self._steering.hear(prompt))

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
        step = self._steering.see(seen)
        return _joined(self._hint(tool, args, result), step) if link.flags.skip_hint else step

    @never_raises(lambda: None)
    def end_turn(self, final_text: str = "") -> None:
        """Starts training in a process of its own, if that is due. The text is not stored."""
        if not self._in_turn:
            self._open_turn()
        self._in_turn = False
        if self._link.flags.enabled:
            self._link.writer.submit(None)
            self._steering.finish(final_text)

    def _open_turn(self) -> None:
        self._in_turn = True
        self._link.refresh()
        self._policy.refresh()

    @never_raises(str)
    def _beliefs(self) -> str:
        serving = self._link.live()
        lines = {belief.key: line for belief, line in serving.advice().items()} if serving else {}
        said, self._said = self._said, set(lines)
        return "\n".join(line for key, line in lines.items() if not (self._keeps_context and key in said))

    @never_raises(str)
    def _hint(self, tool: str, args: object, result: object) -> str:
        return PHRASES["repeat"] if self._repeats(tool, args, result) and self._link.live() else ""

    def _repeats(self, tool: str, args: object, result: object) -> bool:
        if tool_name(tool) not in READ_ONLY_TOOLS:
            return False
        if len(self._answers) > SESSION_MEMORY:
            self._answers.clear()
        call, answer = hash((tool, repr(sorted(arguments(args).items())))), hash(result_text(result))
        repeats = self._answers.get(call) == answer
        self._answers[call] = answer
        return repeats


def _joined(*texts: str) -> str:
    return "\n".join(filter(None, texts))
