"""What a hook says to the model and to the person: from a briefing where that holds, or else by asking the learners."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from navin.calls.call import Call
from navin.integrations.hooks import briefing
from navin.integrations.hooks.files import HookFiles
from navin.integrations.hooks.summary import LazyProject
from navin.integrations.hosts.events import Event
from navin.runtime.guard import never_raises
from navin.runtime.memory import ADVICE, SITUATION, STEERING, WITHHELD, Memory
from navin.runtime.telling import joined, tell_at_prompt, told_subjects

if TYPE_CHECKING:
    from navin.runtime.steering import Steering


class Speaker:
    def __init__(
        self, files: HookFiles, project: LazyProject, event: Event, digest: Callable[[str], str]
    ) -> None:
        self._files, self._project, self._event, self._digest = files, project, event, digest

    def say(self, memory: Memory, calls: Sequence[Call], owes_a_warning: bool) -> tuple[str, str]:
        """For the model, and for the person."""
        said = None if owes_a_warning else self._briefed(memory, calls)
        if said is None:
            said, notices = self._asked(memory, calls), self._notices()
        else:
            notices = ""
        if self._project.is_loaded:
            self._brief()
        return said, notices

    def _briefed(self, memory: Memory, calls: Sequence[Call]) -> str | None:
        moment = self._event.moment
        if moment not in ("prompt", "call") or not (known := briefing.current(self._files)):
            return None
        if known.steer is None and SITUATION in memory.get(STEERING, {}):  # the policy has stopped steering
            return None
        if moment == "call":
            if known.hints:
                return None
            return _last([*map(self._steering(known, memory).after_call, calls)]) if known.steer else ""
        advice, own = known.advice, memory.setdefault(ADVICE, {})
        if (
            (advice.has_news and self._event.reaches_person)
            or (advice.runs_trial and memory.get(WITHHELD) is not False)
            or not told_subjects(own).keys() <= set(advice.held)  # a line must be withdrawn
            or not known.advice_holds(self._files.project)
        ):
            return None
        if advice.is_live:
            memory.setdefault(WITHHELD, False)
        next_step = self._steering(known, memory).at_prompt(self._event.prompt) if known.steer else ""
        return joined(tell_at_prompt(own, advice.held, advice.lines, advice.spare, True), next_step)

    def _steering(self, known: briefing.Briefing, memory: Memory) -> "Steering":
        from navin.integrations.hooks.briefed_guide import BriefedGuide
        from navin.runtime.steering import Steering

        assert known.steer
        guide = BriefedGuide(self._files.project, self._project, known.steer)
        return Steering(guide.live, memory.setdefault(STEERING, {}), True)

    def _asked(self, memory: Memory, calls: Sequence[Call]) -> str:
        from navin.runtime.conversation import Conversation  # and with it both learners

        event = self._event
        conversation = Conversation(self._project.loaded, event.session, memory, True, self._digest)
        match event.moment:
            case "start":
                return conversation.advising.at_prompt()
            case "prompt":
                return conversation.begin_turn(event.prompt)
            case "call":
                return _last([*map(conversation.after_call, calls)])
        self._files.prune()
        conversation.end_turn(event.final_text)
        return ""

    @never_raises(str)
    def _notices(self) -> str:
        if not (self._event.moment == "prompt" and self._event.reaches_person):
            return ""
        from navin.runtime import notices

        with self._files.memory("told") as told:
            return "\n".join(notices.unheard(self._project.loaded, told))

    @never_raises()
    def _brief(self) -> None:
        from navin.integrations.hooks import briefer

        if self._project.refresh(always=True).enabled:
            with self._files.memory("told") as told:
                made = briefer.make(self._project.loaded, told)
            made.keep(self._files)


def _last(texts: Sequence[str]) -> str:
    return next(filter(None, reversed(texts)), "")
