"""navin's messages as the page says them. They name its controls where the command line names commands."""

import re

from navin.errors import Refusal
from navin.generated.panel.messages import CONTROLS, REWORDINGS, UNKNOWN_IDS

TITLES = {"world": "World model", "policy": "Policy"}

_COMMAND = re.compile(r"(?P<run>run )?`navin agi (?P<learner>world|policy) (?P<words>[^`]+)`")
_CODE = re.compile(r"`([^`]+)`")


def sentence(message: str, owner: str) -> str:
    """A message as a sentence for the part of the page that belongs to `owner`.

    >>> sentence("the world model is off; run `navin agi world on`", "policy")
    'The world model is off; press “Switch on” under World model.'
    """

    def control(command: re.Match[str]) -> str:
        if command["words"] not in CONTROLS:
            return command[0]
        verb = "press " if command["run"] else ""
        where = "" if command["learner"] == owner else f" under {TITLES[command['learner']]}"
        return f"{verb}“{CONTROLS[command['words']]}”{where}"

    text = _COMMAND.sub(control, re.sub(r" {2,}", ": ", message.strip()))
    for at_terminal, on_page in REWORDINGS.items():
        text = text.replace(at_terminal, on_page)
    first = text.partition(" ")[0].rstrip(":,;")
    is_word = first.isalpha() and first != "navin"  # and not a path or a name
    if is_word:
        text = text[0].upper() + text[1:]
    return text if text[-1:] in ".:?" else f"{text}."


def reasons(refusal: Refusal) -> list[str]:
    """Nobody types an id on the page, so one that is unknown has gone, and no other is meant."""
    return [UNKNOWN_IDS[refusal.code]] if refusal.code in UNKNOWN_IDS else refusal.reasons


def step_of(command: str | None) -> str:
    """The words of a learner's command, by which its button is known.

    >>> step_of("navin agi policy set battery off")
    'set battery off'
    """
    return (command or "").split(" ", 3)[-1]


def pieces(text: str) -> list[str]:
    """Splits a text at its backticks, so that every second piece is code."""
    return _CODE.split(text)
