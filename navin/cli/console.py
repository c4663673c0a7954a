"""What every command shares: output, refusals, confirmation and progress."""

import difflib
import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

import navin
from navin.cli.text import Added, Aside, Heading, Removed, inert
from navin.errors import Refusal
from navin.generated.lifecycle.terms import REFUSAL_CODE_MEANINGS

_REDRAW_SECONDS = 0.1
_KEYS = {"yes": "y", "no": "n", "edit": "e", "never": "v", "quit": "q"}
_COLOURS: dict[type, str] = {Added: "green", Removed: "red"}


class _Group(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """A command that is mistyped, or that belongs to another group, gets the likeliest ones."""
        if args[0] not in self.commands and not args[0].startswith("-"):
            root = ctx.find_root()
            close = _closest(args[0], ctx.command_path, dict(_commands(root.command, root.command_path)))
            hint = f" Did you mean {' or '.join(f'`{path}`' for path in close)}?" * bool(close)
            ctx.fail(f"There is no command `{inert(args[0][:40])}`.{hint}")
        return super().resolve_command(ctx, args)


def _commands(command: Any, path: str) -> Iterator[tuple[str, str]]:
    for name, inner in getattr(command, "commands", {}).items():
        yield f"{path} {name}", name
        yield from _commands(inner, f"{path} {name}")


def _closest(word: str, group: str, names: dict[str, str]) -> list[str]:
    """A group's own command wins a tie."""
    best = difflib.get_close_matches(word[:40].lower(), set(names.values()), n=1)
    paths = [path for path, name in names.items() if name in best]
    return [path for path in paths if path == f"{group} {names[path]}"] or paths[:2]


def group(doc: str) -> typer.Typer:
    return typer.Typer(
        cls=_Group,
        help=doc,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,  # they would print local variables, and those hold transcripts
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"navin {navin.__version__}")
        raise typer.Exit


def root_options(
    version: Annotated[
        bool, typer.Option("--version", is_eager=True, callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def echo(lines: Iterable[str], err: bool = False) -> None:
    for line in lines:
        bold, aside = isinstance(line, Heading) or None, isinstance(line, Aside)
        typer.secho(inert(line), bold=bold, fg=_COLOURS.get(type(line)), err=err or aside)


def show(report: dict[str, Any], view: Callable[[dict[str, Any]], Iterable[str]], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(report, indent=2))
    echo(() if as_json else view(report))
    if not report["ok"]:
        raise typer.Exit(1)


@contextmanager
def refusals(as_json: bool) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        typer.echo("navin: Stopped.", err=True)
        raise
    except (Refusal, OSError, MemoryError) as error:
        error.__traceback__ = None  # its frames hold the memory
        refusal = Refusal.of(error)
        if as_json:
            typer.echo(json.dumps(refusal.report(), indent=2))
        else:
            for line in (
                f"navin: {REFUSAL_CODE_MEANINGS[refusal.code]} [{refusal.code}]",
                *(f"  {reason}" for reason in refusal.reasons),
            ):
                typer.echo(inert(line), err=True)
        raise typer.Exit(2 if refusal.code == "usage" else 1) from None


def ask(question: str) -> bool:
    """No, unless a person at a terminal says yes."""
    return _has_terminal() and typer.confirm(question, err=True)


def _has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def reviewer(
    view: Callable[[dict[str, Any]], Iterable[str]],
) -> Callable[[dict[str, Any]], tuple[str, str]] | None:
    """Shows an offer, and returns one of its `answers` with any text that was typed. None without a terminal."""

    def review(offer: dict[str, Any]) -> tuple[str, str]:
        echo(view(offer), err=True)
        answers = {key: word for word in offer["answers"] for key in (word, _KEYS[word])}
        choices = ", ".join(word.replace(_KEYS[word], f"[{_KEYS[word]}]", 1) for word in offer["answers"])
        try:
            while (key := _typed(f"{offer['question']} {choices}: ").lower() or "no") not in answers:
                echo(["Type one of the letters in brackets."], err=True)
            return answers[key], _typed("> ", offer["text"]) if answers[key] == "edit" else ""
        except (EOFError, KeyboardInterrupt):
            echo([""], err=True)
            return "quit", ""

    return review if _has_terminal() else None


def _typed(prompt: str, draft: str = "") -> str:
    """The draft is there to be edited, where the terminal allows that."""
    if not sys.stdout.isatty():
        typer.echo(prompt, nl=False, err=True)
        return input().strip()
    with suppress(ImportError):
        import readline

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
    """On a terminal only, and gone when done."""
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
