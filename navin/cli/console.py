"""What every command shares: output, refusals, confirmation and progress."""

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

import navin
from navin.cli.text import Heading, inert
from navin.errors import Refusal
from navin.generated.lifecycle.terms import REFUSAL_CODE_MEANINGS

_REDRAW_SECONDS = 0.1


def group(doc: str) -> typer.Typer:
    return typer.Typer(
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


def show(report: dict[str, Any], view: Callable[[dict[str, Any]], Iterable[str]], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(report, indent=2))
    for line in () if as_json else view(report):
        typer.secho(inert(line), bold=isinstance(line, Heading) or None)
    if not report["ok"]:
        raise typer.Exit(1)


@contextmanager
def refusals(as_json: bool) -> Iterator[None]:
    try:
        yield
    except (Refusal, OSError) as error:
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
    return sys.stdin is not None and sys.stdin.isatty() and typer.confirm(question, err=True)


def confirm(consequence: str, yes: bool) -> None:
    if not yes and not ask(f"{consequence} Go on?"):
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
            if what != drawn[0] or time.monotonic() - drawn[1] > _REDRAW_SECONDS:
                bar.update(task, description=what, completed=done, total=total, refresh=True)
                drawn = (what, time.monotonic())

        yield report
