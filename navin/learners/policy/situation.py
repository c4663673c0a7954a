"""What is known before a step of a run. Eval runs and live sessions are followed in the same way."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from navin.calls.call import Call
from navin.calls.episode import Event, Prompt, Reply
from navin.generated.policy.head import MAX_TAKEN, REMEMBERED_ACTIONS
from navin.generated.policy.intents import Intent
from navin.learners.policy import actions
from navin.learners.policy.actions import REPLIES, Act
from navin.learners.policy.intents import intent_of


class Situation(NamedTuple):
    """What is known before a step. A row stores each field under the same name, except `expected`."""

    step: int = 0
    intent: Intent = "other"
    opening: Intent = "other"
    prev: list[str] = []  # noqa: RUF012 - never changed in place
    taken: list[str] = []  # noqa: RUF012
    last_tool: str = ""
    turn_step: int = 0
    repeats: int = 0
    expected: str = ""  # if the last call failed, the class that the world model had expected of it

    @property
    def last(self) -> str:
        return self.prev[-1].rpartition(":")[0] if self.prev else ""

    def after_prompt(self, intent: Intent) -> Self:
        return self._replace(intent=intent, opening=self.opening if self.step else intent, turn_step=0)

    def after_action(self, act: Act, expected: str = "") -> Self:
        return self._replace(
            step=self.step + 1,
            prev=[*self.prev, f"{act.action}:{act.cls}"][-REMEMBERED_ACTIONS:],
            taken=sorted({*self.taken, act.action}) if len(self.taken) < MAX_TAKEN else self.taken,
            last_tool=self.last_tool if act.action in REPLIES else act.action,
            turn_step=self.turn_step + 1,
            repeats=self.repeats + 1 if act.action == self.last else 1,
            expected=expected,
        )

    def read(self, event: Call | Reply) -> Act | None:
        """The action that an event stands for. Some are none, such as the text that follows a submitting tool."""
        if isinstance(event, Call):
            return actions.of_call(event)
        return None if self.turn_step and self.last == "stop" else actions.of_reply(event.text)


def point_of(situation: Situation) -> str:
    """Names a point in a run by its intent, and by the last action once the turn has one."""
    return f"{situation.intent};{situation.last}" if situation.turn_step else situation.intent


def follow(events: Iterable[Event]) -> Iterator[tuple[Situation, Act, Call | Reply]]:
    """Each action, with the situation before it."""
    situation = Situation()
    for event in events:
        if isinstance(event, Prompt):
            situation = situation.after_prompt(intent_of(event.text))
        elif act := situation.read(event):
            yield situation, act, event
            situation = situation.after_action(act)
