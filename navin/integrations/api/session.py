"""One conversation of a Python agent. Its memory stays in this process, and a thread writes its rows."""

import secrets
import time
from collections.abc import Iterable
from os import PathLike

from navin.calls.call import Call, result_text
from navin.runtime.conversation import Conversation
from navin.runtime.guard import never_raises
from navin.runtime.memory import Memory, awaits_a_failure
from navin.runtime.project import Project
from navin.runtime.telling import joined
from navin.storage.clock import timestamp


class Session:
    """An agent tells it when a turn begins, when a call has finished and when the turn ends, and gets advice back."""

    def __init__(self, project: Project, id: str, keeps_context: bool) -> None:
        self.id = id
        self._memory: Memory = {}
        self._project = project
        self._conversation = Conversation(project, id, self._memory, keeps_context)
        self._in_turn = False

    @never_raises(str)
    def begin_turn(self, prompt: str = "") -> str:
        """Advice for the model, or "" unless a gate is open and switched on. The prompt is not stored."""
        self._open_turn()
        return self._conversation.begin_turn(prompt)

    def advice(self) -> str:
        """All that holds now, for an agent that builds its instructions anew for each request."""
        return joined(self._conversation.advising.in_full(), self._conversation.about_next_step)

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
        project = self._project
        ended = time.time()
        if not self._in_turn:
            self._open_turn()
        self._conversation.about_next_step = ""
        if not project.enabled:
            return ""
        args = args.copy() if isinstance(args, dict) else args  # the agent may reuse its own

        def call() -> Call:
            """Usually the writer's thread builds it, so the agent does not wait for that."""
            return Call(
                self.id,
                str(tool),
                args,
                result_text(result),
                is_error=bool(is_error) or isinstance(result, BaseException),
                exit_code=None if exit_code is None else int(exit_code),
                ms=None if ms is None else float(ms),
                ts=timestamp(ended),
                id=secrets.token_hex(12),
                cwd=None if cwd is None else str(cwd),
                root=str(project.folder),
                episode=None if episode is None else str(episode),
            )

        project.submit(call)
        may_speak = project.speaks_after_calls or awaits_a_failure(self._memory)
        return self._conversation.after_call(call()) if may_speak else ""

    @never_raises()
    def end_turn(self, final_text: str = "") -> None:
        """Starts training in a process of its own, if that is due. The text is not stored."""
        if not self._in_turn:
            self._open_turn()
        self._in_turn = False
        self._conversation.end_turn(final_text)

    def _open_turn(self) -> None:
        self._in_turn = True
        self._project.refresh()


def in_turn(sessions: Iterable[Session]) -> list[Memory]:
    return [session._memory for session in sessions if session._in_turn]
