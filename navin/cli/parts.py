"""Pieces that several views print."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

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
