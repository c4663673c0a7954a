"""What a request says, and the check that it was made on the state as it stands."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from navin.cli.parts import on_off
from navin.errors import Refusal
from navin.generated.panel.messages import CHANGES
from navin.generated.results.common import Done
from navin.generated.results.fixes import FileChange
from navin.spec_support.numbers import NO_COMMA, typed
from navin.storage.disk import digest_text

Facts = Mapping[str, object]  # what a template is given, or a request is answered with


class Given:
    """The fields of a form."""

    def __init__(self, fields: dict[str, object], project: Path) -> None:
        self.fields, self._project = fields, project
        self.is_confirmed = fields.get("yes") is True

    def __call__(self, name: str) -> str:
        return str(self.fields.get(name, "")).strip()

    def paths(self) -> list[Path]:
        """A file manager copies a path with quotes round it."""
        path = self("path").strip("\"'")
        return [self._project / os.path.expanduser(path)] if path else []

    def number(self, name: str) -> float | None:
        if (value := typed(self(name))) is None and self(name):
            hint = NO_COMMA if "," in self(name) else ""
            raise Refusal("usage", f"the {name.replace('_', ' ')} is a number{hint}")
        return None if value is None else float(value)

    def require_seen(self, state: Callable[[], Facts]) -> None:
        """A program that names no state gets no check."""
        seen = self._seen()
        now = state() if seen else {}
        for key in (key for key, value in seen.items() if now.get(key) != value):
            kind, _, name = key.partition(" ")
            refusal = changed(CHANGES.get(kind, "something").format(name=name))
            if kind == "flag" and key in now:
                raise Refusal(refusal.code, *refusal.reasons, f"it is now {on_off(now[key])}")
            raise refusal

    def _seen(self) -> dict[str, object]:
        seen = self.fields.get("seen", {})
        with suppress(ValueError, RecursionError):
            if isinstance(seen := json.loads(seen) if isinstance(seen, str) else seen, dict):
                return seen
        raise Refusal("usage", "`seen` is a JSON object")


def changed(what: str) -> Refusal:
    return Refusal("changed", f"nothing was done, because {what} has changed since the page showed it")


class Question(NamedTuple):
    """What a person reads before an action, with the label of the button that goes on."""

    title: str
    label: str
    lines: list[str]
    changes: tuple[FileChange, ...] = ()
    quotes: tuple[str, ...] = ()  # what the agent would be told

    @property
    def digest(self) -> str:
        """The hash of what would be written or said. The counts in the other lines may grow meanwhile."""
        return digest_text(json.dumps([self.changes, self.quotes]))


Result = TypeVar("Result", bound=Done)


class Action(NamedTuple, Generic[Result]):
    """What a button does to a learner or to the project, and how its result is put."""

    run: Callable[[Any, Given], Result]
    view: Callable[[Result], Iterable[str]]
    ask: Callable[[Any, Given], Question | None] = lambda owner, given: None
    busy: str = ""  # what the page shows while a slow one runs
    template: str = ""  # for an answer that is more than a notice
    names_next: bool = False  # whether its notice points to the button for the next step
