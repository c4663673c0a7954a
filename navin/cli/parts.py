"""Pieces that several views print."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from navin.operations import Report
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
    """Cut to what fits beside a label."""
    room = max(shutil.get_terminal_size((120, 0)).columns - _LABEL_WIDTH - 2, 40)
    return (
        text
        if len(text) <= room
        else textwrap.shorten(text, room, break_on_hyphens=False, placeholder=" ...")
    )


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
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def verdict(result: Report) -> str:
    return f"{result['verdict']}: {'; '.join(result['reasons'])}"


def rows(report: Report, count: int) -> str:
    return counted(count, "call" if report["learner"] == "world" else "step")


def effect(report: Report) -> str:
    """What the agent gets from a learner now."""
    what, window = "advice" if report["learner"] == "world" else "suggestions", report.get("live_window", {})
    if report["paused"]:
        return f"Your agent gets no {what} for now: `{report['switch']}` is on, but paused until the gate reopens."
    if not report["live"]:
        until = f" until you switch `{report['switch']}` on" if report["gate"]["open"] else ""
        paused = f" for now, although `{report['switch']}` is on" if report[report["switch"]] else ""
        return f"Your agent gets no {what}{paused or until}."
    record = (
        f" Of the last {window['outcomes']}, {window['right']} came true." if window.get("outcomes") else ""
    )
    if not report["reaches"]:
        return f"You have allowed {what}, but no hook works here. Run `navin connect --user`, unless your agent uses the Python API.{record}"
    return f"Your agent gets {what}.{record}"


def gate(report: Report) -> Iterator[str]:
    yield ""
    if report["gate"]["open"]:
        yield f"It has passed both tests, so the gate is open. {effect(report)}"
    else:
        yield f"{effect(report)} The gate is closed, because:"
        yield from (f"  - {reason}" for reason in report["gate"]["reasons"])


def ending(report: Report, commands: Sequence[str] = ()) -> Iterator[str]:
    for note in report["notes"]:
        yield from labelled("note", note)
    for reason in report.get("stale", []):
        yield from labelled("note", f"the frozen set is out of date: {reason}")
    if report["next"]:
        yield from next_steps(commands or [report["next"]], report["project"])
    elif report["waiting"]:
        yield from labelled("next", waiting(report))


def waiting(report: Report) -> str:
    return f"There is nothing to do now: {report['waiting']}."


def next_steps(commands: Sequence[str], project: str) -> Iterator[str]:
    """A person should see what they approve, so they are not given its `--yes`."""
    asking = (command.replace(" approve --yes", " approve") for command in commands)
    return labelled("next", *(command + project_option(project) for command in asking))


def project_option(project: str) -> str:
    """Nothing, if a command would find the project by itself."""
    with suppress(OSError):  # the working folder is gone
        if str(Path(project).resolve()) == repository.find(Path.cwd()).project:
            return ""
    return f" -p {typed.join([project])}"


def short(path: str) -> str:
    """From the home folder, if it lies there."""
    return str("~" / Path(path).relative_to(Path.home())) if Path.home() in Path(path).parents else path
