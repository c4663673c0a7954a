"""Where a learner stands, in the lines that several views print."""

from collections.abc import Iterator, Sequence

from navin.cli import parts
from navin.generated.results.learners import LearnerState, LiveWindow
from navin.spec_support.numbers import counted


def rows(state: LearnerState, count: int) -> str:
    return counted(count, "call" if state["learner"] == "world" else "step")


def is_switched_on(state: LearnerState) -> bool:
    return bool(state["flags"][state["switch"]])


def effect(state: LearnerState, window: LiveWindow | None = None) -> str:
    """What the agent gets from a learner now, and with a `window` how that has fared."""
    what = "advice" if state["learner"] == "world" else "suggestions"
    switch = state["switch"]
    if state["paused"]:
        return f"Your agent gets no {what} for now: `{switch}` is on, but paused until the gate reopens."
    if not state["live"]:
        if is_switched_on(state):
            return f"Your agent gets no {what} for now, although `{switch}` is on."
        if state["gate"]["open"]:
            return f"Your agent gets no {what} until you switch `{switch}` on."
        return f"Your agent gets no {what}."
    record = ""
    if window and window["outcomes"]:
        record = f" Of the last {window['outcomes']}, {window['right']} came true."
    if not state["has_advice"]:
        return f"You have allowed {what}, but there is none to give just now.{record}"
    if not (state["reaches"] or state["tool_is_held"]):
        return f"You have allowed {what}, but no hook works here. Run `navin connect --user`, unless your agent uses the Python API.{record}"
    return f"Your agent gets {what}.{record}"


def gate_heading(state: LearnerState, window: LiveWindow | None = None) -> str:
    if state["gate"]["open"]:
        return f"It has passed both tests, so the gate is open. {effect(state, window)}"
    return f"{effect(state, window)} The gate is closed, because:"


def why_closed(state: LearnerState) -> list[str]:
    return [] if state["gate"]["open"] else state["gate"]["reasons"]


def gate(state: LearnerState, window: LiveWindow | None = None) -> Iterator[str]:
    yield ""
    yield gate_heading(state, window)
    for reason in why_closed(state):
        yield f"  - {reason}"


def ending(state: LearnerState, stale: Sequence[str] = (), commands: Sequence[str] = ()) -> Iterator[str]:
    """The notes and the next step. `commands` stand in for the next step where there are several."""
    for note in state["notes"]:
        yield from parts.labelled("note", note)
    for reason in stale:
        yield from parts.labelled("note", f"the frozen set is out of date: {reason}")
    if state["next"]:
        yield from parts.next_steps(commands or [state["next"]], state["project"])
    elif state["waiting"]:
        yield from parts.labelled("next", f"There is nothing to do now: {state['waiting']}.")
