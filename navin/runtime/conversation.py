"""One conversation of an agent: what navin says at a prompt and after a call, and what the end of a turn starts."""

from collections.abc import Callable

from navin.calls.call import Call
from navin.learners.world.listeners import Listener
from navin.runtime.advising import Advising
from navin.runtime.guard import never_raises
from navin.runtime.memory import STEERING, Memory
from navin.runtime.project import Project
from navin.runtime.steering import Steering
from navin.runtime.telling import joined


class Conversation:
    """Joins the world model's advice and the policy's suggestions into what an agent is told."""

    def __init__(
        self,
        project: Project,
        session: str,
        memory: Memory,
        keeps_context: bool,
        digest: Callable[[str], object] = hash,
        listener: Callable[[], Listener] = Listener,
    ) -> None:
        """With `keeps_context` a line is said once. A memory that will be stored needs a salted `digest`."""
        self._project = project
        self.advising = Advising(project, session, memory, keeps_context, digest, listener)
        self._steering = Steering(project.guide, memory.setdefault(STEERING, {}), keeps_context)
        self.about_next_step = ""

    def begin_turn(self, prompt: object) -> str:
        self.about_next_step = self._steering.at_prompt(prompt)
        return joined(self.advising.at_prompt(), self.about_next_step)

    def after_call(self, call: Call) -> str:
        advice = joined(self.advising.after_failure(call), self.advising.hint(call))
        self.about_next_step = joined(advice, self._steering.after_call(call))
        return self.about_next_step

    @never_raises()
    def end_turn(self, final_text: object) -> None:
        if self._project.enabled:
            self._steering.after_reply(final_text)
            self._project.submit(None)
