"""One part of a setting: a key in a JSON or TOML file, or some lines in a script."""

import json
import re
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from navin.fixes.markdown import BOM, joined, lines_of
from navin.fixes.settings import toml_keys
from navin.integrations.hosts.settings_file import SettingsFile
from navin.transcripts.logs.values import mapping

_ASSIGNMENT = re.compile(r"(?:\w+\.)*(\w+)=")


class Part(NamedTuple):
    """What a setting has in one file. For JSON and TOML, the `line` reads `table.key=value`."""

    path: Path
    line: str

    @property
    def is_key(self) -> bool:
        return self.path.suffix in (".json", ".toml")

    @property
    def key(self) -> list[str]:
        return self.line.partition("=")[0].split(".")

    @property
    def value(self) -> str:
        return self.line.partition("=")[2]

    @property
    def variable(self) -> str:
        """The name that it gives a value, if that is all that it does."""
        found = _ASSIGNMENT.match(self.line)
        return found[1] if found else ""

    @property
    def spelling(self) -> list[str]:
        """Its own lines as they stand in the file, without their margins."""
        if self.path.suffix == ".toml":
            return [toml_keys.pair(self.key[-1:], self.value)]
        if self.is_key:
            return [json.dumps({self.key[-1]: self.value}, ensure_ascii=False)[1:-1]]
        return self.line.split("\n")

    def takes_the_place_of(self, other: "Part") -> bool:
        return self == other or (self.is_key and (self.path, self.key) == (other.path, other.key))

    def value_in(self, text: str) -> object:
        """What a text has under its key, or None."""
        return _table(self._file(text).document, self.key).get(self.key[-1])

    def is_in(self, text: str) -> bool:
        return self.value_in(text) == self.value if self.is_key else self._place_in(text) is not None

    def put_into(self, text: str) -> tuple[str, int]:
        """The text with this part, and the number of tables that were made for it. An empty file lacks even the outermost."""
        if not self.is_key:
            return self._appended(text), 0
        file = self._file(text)
        table, new_tables = file.document, int(not text)
        for name in self.key[:-1]:
            new_tables += name not in table
            if not isinstance(table := table.setdefault(name, {}), dict):
                raise file.refusal(f"`{name}` holds no settings")
        had_a_value = self.key[-1] in table
        table[self.key[-1]] = self.value
        if self.path.suffix == ".json":
            return file.content(), new_tables
        plain = (self._without_key(text, 0) if had_a_value else text).removeprefix(BOM)
        for candidate, is_new in toml_keys.with_key(plain, self.key, self.value, _ending(text)):
            if _parsed(candidate) == file.document:
                return joined(text, [candidate]), int(is_new)
        raise file.refusal(f"navin cannot add to `{'.'.join(self.key[:-1])}` as it is written here")

    def taken_from(self, text: str, new_tables: int) -> str | None:
        """The text from before this part, or None if it does not hold the part as navin left it."""
        if not self.is_in(text):
            return None
        if self.is_key:
            return self._without_key(text, new_tables)
        lines, start = lines_of(text), self._place_in(text) or 0
        end = start + len(self.spelling)
        if start and not lines[end - 1].endswith("\n"):
            lines[start - 1] = lines[start - 1].rstrip("\r\n")
        return joined(text, lines[:start] + lines[end:])

    def _without_key(self, text: str, new_tables: int) -> str:
        file = self._file(text)
        del _table(file.document, self.key)[self.key[-1]]
        if self.path.suffix == ".json":
            _prune(file.document, self.key, new_tables)
            return "" if new_tables == len(self.key) and not file.document else file.content()
        for candidate in toml_keys.without_key(text.removeprefix(BOM), self.key, bool(new_tables)):
            if self._pruned(_parsed(candidate)) == self._pruned(file.document):
                return joined(text, [candidate])
        raise file.refusal(f"navin cannot take `{self.variable}` out as it is written here")

    def _pruned(self, document: dict[str, Any] | None) -> dict[str, Any] | None:
        """In TOML an empty table may be written or not."""
        if document is not None:
            _prune(document := deepcopy(document), self.key, len(self.key))
        return document

    def _appended(self, text: str) -> str:
        ending = _ending(text)
        own = ending.join(self.spelling)
        return text + own + ending if text.endswith("\n") or not lines_of(text) else text + ending + own

    def _place_in(self, text: str) -> int | None:
        lines, own = [line.strip() for line in lines_of(text)], self.spelling
        return next((at for at in range(len(lines)) if lines[at : at + len(own)] == own), None)

    def _file(self, text: str) -> SettingsFile:
        return SettingsFile(self.path, within=None, text=text)


def _table(document: dict[str, Any], key: Sequence[str]) -> dict[str, Any]:
    """The table that holds a key."""
    for name in key[:-1]:
        document = mapping(document.get(name))
    return document


def _prune(document: dict[str, Any], key: Sequence[str], count: int) -> None:
    """Removes up to `count` of the tables around a key, the innermost first, if they are empty."""
    for end in range(len(key) - 1, 0, -1)[:count]:
        outer = _table(document, key[:end])
        if outer.get(key[end - 1]) == {}:
            del outer[key[end - 1]]


def _parsed(text: str) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    return None


def _ending(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"
