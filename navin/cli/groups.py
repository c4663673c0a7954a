"""How commands and their groups read in the help, and what they say of a command that does not exist."""

import difflib
import sys
from collections.abc import Iterator
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

import navin
from navin.cli import console
from navin.cli.text import inert

_INTERRUPTED = 130


class Command(TyperCommand):
    """A command whose arguments read as in the manual. Typer would add Python's types, a second `...`, and `x>=1`."""

    def invoke(self, ctx: Any) -> Any:
        """Typer would end a command in silence at Ctrl-C."""
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            console.stop(_INTERRUPTED)

    def get_short_help_str(self, limit: int = 0) -> str:
        """The whole first sentence, which the list of commands then wraps."""
        return super().get_short_help_str(sys.maxsize)

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [
            "[OPTIONS]",
            *(own.metavar if own.required else f"[{own.metavar}]" for own in self._arguments),
        ]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        records = [own.get_help_record(ctx) for own in self.get_params(ctx) if own not in self._arguments]
        options = [(name, text.replace("x>=", "at least ")) for name, text in filter(None, records)]
        arguments = [(own.metavar, own.help or "") for own in self._arguments]
        for title, rows in (("Arguments", arguments), ("Options", options)):
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    @property
    def _arguments(self) -> list[Any]:
        return [own for own in self.params if own.param_type_name == "argument"]


class _Group(TyperGroup):
    """A group that suggests commands from every other group too."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """A command that is mistyped, or that belongs to another group, gets the likeliest ones."""
        if args[0] not in self.commands and not args[0].startswith("-"):
            root = ctx.find_root()
            close = _closest(args[0], ctx.command_path, dict(_commands(root.command, root.command_path)))
            hint = f" Did you mean {' or '.join(f'`{path}`' for path in close)}?" if close else ""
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
