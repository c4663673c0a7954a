"""`navin agi status` without typer, whose start takes longer than the whole answer."""

import json
import sys
from pathlib import Path

from navin.cli import status_view
from navin.cli.text import Heading, inert
from navin.errors import Refusal
from navin.operations import opening, status

_BOLD = "\x1b[1m{}\x1b[0m"


def shown(options: list[str]) -> bool:
    """False for all that is not an answer, such as help or a refusal. The full command line then takes over."""
    match [word for word in options if word != "--json"]:
        case []:
            folder = "."
        case ["-p" | "--project", folder] if options[options.index(folder) - 1] != "--json":
            pass
        case _:
            return False
    try:
        report = status.overview(opening.policy(Path(folder)))
        if "--json" in options:
            print(json.dumps(report, indent=2), flush=True)
        for line in () if "--json" in options else status_view.overview(report):
            is_bold = isinstance(line, Heading) and sys.stdout.isatty()
            print(_BOLD.format(inert(line)) if is_bold else inert(line), flush=True)
    except (Refusal, OSError):
        return False
    return True
