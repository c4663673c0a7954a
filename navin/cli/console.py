"""What every command shares: output, refusals, confirmation and progress."""

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import NoReturn, TypeVar

import typer
from msgspec import to_builtins

from navin.cli.text import Added, Aside, Heading, Removed, inert
from navin.errors import Refusal
from navin.generated.lifecycle.terms import REFUSAL_CODE_MEANINGS
from navin.generated.results.common import Done
from navin.questions import Answer, Choice, Offer, Question, Review
from navin.storage.system import native

Result = TypeVar("Result", bound=Done)

_REDRAW_SECONDS = 0.1
_KEYS = {"yes": "y", "no": "n", "edit": "e", "never": "v", "quit": "q"}
_COLOURS: dict[type, str] = {Added: "green", Removed: "red"}


def echo(lines: Iterable[str], err: bool = False) -> None:
    for line in lines:
        stream = sys.stderr if err or isinstance(line, Aside) else sys.stdout
        bold, colour = isinstance(line, Heading), _COLOURS.get(type(line))
        if (bold or colour) and stream and stream.isatty():
            typer.secho(inert(line), bold=bold or None, fg=colour, err=stream is sys.stderr)
        else:
            print(inert(line), file=stream, flush=True)


def show(result: Result, view: Callable[[Result], Iterable[str]], as_json: bool) -> None:
    if as_json:
        print(json.dumps(result, indent=2, default=to_builtins), flush=True)
    else:
        echo(view(result))
    if not result["ok"]:
        sys.exit(1)


@contextmanager
def refusals(as_json: bool) -> Iterator[None]:
    try:
        yield
    except (Refusal, OSError, MemoryError) as error:
        error.__traceback__ = None  # its frames hold the memory
        refusal = Refusal.of(error)
        if as_json:
            print(json.dumps(refusal.report(), indent=2), flush=True)
        else:
            headline = f"navin: {REFUSAL_CODE_MEANINGS[refusal.code]} [{refusal.code}]"
            echo([headline, *(f"  {reason}" for reason in refusal.reasons)], err=True)
        sys.exit(2 if refusal.code == "usage" else 1)


def stop(status: int) -> NoReturn:
    echo(["navin: Stopped."], err=True)
    sys.exit(status)


def ask(question: str) -> bool:
    """The answer is no, unless a person at a terminal says yes."""
    if not _has_terminal():
        return False
    try:
        return typer.confirm(question, err=True)
    except typer.Abort:
        stop(1)


def _has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and native.input_is_console()


def reviewer(view: Callable[[Offer], Iterable[str]]) -> Review[Offer] | None:
    """A way to show an offer and ask about it, or None without a terminal."""

    def review(offer: Offer, question: Question) -> Answer:
        echo(view(offer), err=True)
        try:
            choice = _choose(question)
            return Answer(choice, _typed("> ", question.draft) if choice == "edit" else "")
        except (EOFError, KeyboardInterrupt):
            echo([""], err=True)
            return Answer("quit")

    return review if _has_terminal() else None


def _choose(question: Question) -> Choice:
    by_key = {key: choice for choice in question.choices for key in (choice, _KEYS[choice])}
    listed = ", ".join(choice.replace(_KEYS[choice], f"[{_KEYS[choice]}]", 1) for choice in question.choices)
    while True:
        key = _typed(f"{question.text} {listed}: ").lower() or "no"
        if key in by_key:
            return by_key[key]
        echo(["Type one of the letters in brackets."], err=True)


def _typed(prompt: str, draft: str = "") -> str:
    """Reads a line. The draft is there to be edited, where the terminal allows that."""
    if not sys.stdout.isatty():
        print(prompt, end="", file=sys.stderr, flush=True)
        return input().strip()
    with suppress(ImportError):
        readline = import_module("readline")  # Windows has none
        readline.set_startup_hook(lambda: readline.insert_text(draft))
        try:
            return input(prompt).strip()
        finally:
            readline.set_startup_hook()
    return input(prompt).strip()


def confirm(consequence: str, yes: bool, warnings: Sequence[str] = ()) -> None:
    consequence = " ".join([*warnings, consequence])
    if yes:
        echo(warnings, err=True)
    elif not ask(f"{consequence} Go on?"):
        raise Refusal("confirmation_needed", f"{consequence} Pass --yes to go on.")


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """A bar that shows on a terminal only, and is gone when the work is done."""
    if not sys.stderr.isatty():
        yield lambda what, done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task, drawn = bar.add_task("Starting"), ("", 0.0)

        def report(what: str, done: int, total: int) -> None:
            nonlocal drawn
            if not what:  # the work is over, and questions may follow
                bar.stop()
            elif what != drawn[0] or time.monotonic() - drawn[1] > _REDRAW_SECONDS:
                bar.update(task, description=what, completed=done, total=total, refresh=True)
                drawn = (what, time.monotonic())

        yield report
