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
    """Works out what to say at one event, and renews the briefing whenever the learners had to be loaded."""

    def __init__(
        self, files: HookFiles, project: LazyProject, event: Event, digest: Callable[[str], str]
    ) -> None:
        self._files = files
        self._project = project
        self._event = event
        self._digest = digest

    def say(self, memory: Memory, calls: Sequence[Call], owes_a_warning: bool) -> tuple[str, str]:
        """Returns the text for the model and the text for the person."""
        for_model = None if owes_a_warning else self._from_briefing(memory, calls)
        for_person = ""
        if for_model is None:
            for_model = self._from_learners(memory, calls)
            for_person = self._notices()
        if self._project.is_loaded:
            self._brief()
        return for_model, for_person

    def _from_briefing(self, memory: Memory, calls: Sequence[Call]) -> str | None:
        """None if only the learners can answer."""
        if self._event.moment not in ("prompt", "call"):
            return None
        known = briefing.current(self._files)
        if known is None:
            return None
        if known.steer is None and SITUATION in memory.get(STEERING, {}):  # the policy has stopped steering
            return None
        if self._event.moment == "prompt":
            return self._at_prompt(known, memory)
        if known.hints:
            return None
        if known.steer is None:
            return ""
        steering = self._steering(known.steer, memory)
        return _last_said([steering.after_call(call) for call in calls])

    def _at_prompt(self, known: briefing.Briefing, memory: Memory) -> str | None:
        advice = known.advice
        own = memory.setdefault(ADVICE, {})
        owes_a_notice = advice.has_news and self._event.reaches_person
        may_be_withheld = advice.runs_trial and memory.get(WITHHELD) is not False
        must_withdraw = not told_subjects(own).keys() <= set(advice.held)
        if (
            owes_a_notice
            or may_be_withheld
            or must_withdraw
            or not known.advice_holds(self._files.project, self._event)
        ):
            return None
        if advice.is_live:
            memory.setdefault(WITHHELD, False)
        next_step = self._steering(known.steer, memory).at_prompt(self._event.prompt) if known.steer else ""
        warnings = tell_at_prompt(own, advice.held, advice.lines, advice.spare, keeps_context=True)
        return joined(warnings, next_step)

    def _steering(self, steer: briefing.Steer, memory: Memory) -> "Steering":
        from navin.integrations.hooks.briefed_guide import BriefedGuide
        from navin.runtime.steering import Steering

        guide = BriefedGuide(self._files.project, self._project, steer)
        return Steering(guide.live, memory.setdefault(STEERING, {}), keeps_context=True)

    def _from_learners(self, memory: Memory, calls: Sequence[Call]) -> str:
        from navin.integrations.hooks.briefer import listener_of
        from navin.runtime.conversation import Conversation  # and with it both learners

        event, project = self._event, self._project.loaded
        conversation = Conversation(
            project, event.session, memory, True, self._digest, lambda: listener_of(event, project)
        )
        match event.moment:
            case "start":
                return conversation.advising.at_prompt()
            case "prompt":
                return conversation.begin_turn(event.prompt)
            case "call":
                return _last_said([conversation.after_call(call) for call in calls])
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
                made = briefer.make(self._project.loaded, told, self._event)
            made.keep(self._files)


def _last_said(texts: Sequence[str]) -> str:
    return next(filter(None, reversed(texts)), "")
