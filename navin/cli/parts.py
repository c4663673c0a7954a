"""Pieces that several views print."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from navin.generated.results.learners import LearnerState, LiveWindow
from navin.spec_support.numbers import counted
from navin.storage import repository
from navin.storage.system import typed

_LABEL_WIDTH = 12
_WIDEST = 120


def table(header: Sequence[str], rows: Iterable[Sequence[object]], indent: str = "  ") -> Iterator[str]:
    """A column whose title starts with `>` is aligned to the right."""
    lines = [
        [title.lstrip(">") for title in header],
        *(["" if cell is None else str(cell) for cell in row] for row in rows),
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = zip(header, line, widths, strict=True)
        padded = ((cell.rjust if title[:1] == ">" else cell.ljust)(width) for title, cell, width in cells)
        yield (indent + "  ".join(padded)).rstrip()


def labelled(label: str, *lines: str) -> Iterator[str]:
    for at, line in enumerate(lines):
        yield f"  {label if at == 0 else '':<{_LABEL_WIDTH}}{line}"


def one_line(text: str) -> str:
    """Cuts a text to what fits beside a label."""
    room = max(shutil.get_terminal_size((120, 0)).columns - _LABEL_WIDTH - 2, 40)
    if len(text) <= room:
        return text
    return textwrap.shorten(text, room, break_on_hyphens=False, placeholder=" ...")


def wrapped(text: str, label: str, lines: int | None = None) -> list[str]:
    width = min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)
    return textwrap.wrap(
        text,
        max(width, 40),
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
        break_long_words=False,
        max_lines=lines,
        placeholder=" ...",
    )


def when(ts: str) -> str:
    return ts[:19].replace("T", " ")


def on_off(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def verdict(word: str | None, reasons: Sequence[str]) -> str:
    return f"{word}: {'; '.join(reasons)}"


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
    if not state["reaches"]:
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
        yield from labelled("note", note)
    for reason in stale:
        yield from labelled("note", f"the frozen set is out of date: {reason}")
    if state["next"]:
        yield from next_steps(commands or [state["next"]], state["project"])
    elif state["waiting"]:
        yield from labelled("next", f"There is nothing to do now: {state['waiting']}.")


def from_options(paths: Sequence[str]) -> list[str]:
    return [word for path in paths for word in ("--from", path)]


def next_steps(commands: Sequence[str], project: str) -> Iterator[str]:
    """A person should see what they approve, so they are not given its `--yes`."""
    asking = (command.replace(" approve --yes", " approve") for command in commands)
    return labelled("next", *(command + project_option(project) for command in asking))


def project_option(project: str) -> str:
    """The `-p` that a command needs, or nothing if it would find the project by itself."""
    with suppress(OSError):  # the working folder is gone
        if str(Path(project).resolve()) == repository.find(Path.cwd()).project:
            return ""
    return f" -p {typed.join([project])}"


def short(path: str) -> str:
    """A path that starts with `~`, if it lies in the home folder."""
    return str("~" / Path(path).relative_to(Path.home())) if Path.home() in Path(path).parents else path
