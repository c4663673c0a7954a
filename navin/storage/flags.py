"""Reads and writes a flag file as people really save it."""

import json
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, Generic, NamedTuple

import msgspec

from navin.errors import Refusal
from navin.generated.lifecycle.storage import MAX_FLAG_FILE_KB
from navin.spec_support import hints
from navin.spec_support.flags import F, FlagFile
from navin.spec_support.numbers import NO_COMMA, decimal, typed_within
from navin.storage.disk import digest_text, open_regular, signature, write_atomic
from navin.storage.files import distinct, newer_format, refuse_links

SCHEMA_VERSION = 1

_VERSION_KEY = "schema_version"
_SWITCH_WORDS = {
    **dict.fromkeys(("on", "true", "yes", "1"), True),
    **dict.fromkeys(("off", "false", "no", "0"), False),
}

Value = bool | int | Fraction


class Reading(NamedTuple, Generic[F]):
    """The flags that a file gave, with what is wrong or doubtful in it."""

    flags: F  # the defaults, which are off, when there is a fault
    fault: Refusal | None
    warnings: list[str]


def plain(flags: Any) -> dict[str, Any]:
    return {name: _json(value) for name, value in msgspec.structs.asdict(flags).items()}


def _json(value: Value) -> bool | float:
    return float(value) if isinstance(value, Fraction) else value


def normal_name(name: str) -> str:
    return name.strip().lower().replace("-", "_")


class Flags(Generic[F]):
    """One learner's flag file."""

    def __init__(self, home: Path, spec: FlagFile[F]) -> None:
        self.path = home / spec.name
        self.spec = spec
        self._defaults = plain(spec.defaults)

    def content(self) -> bytes:
        """The file's bytes, up to just past the limit. A missing file is empty."""
        with suppress(FileNotFoundError), open_regular(self.path) as file:
            return file.read(MAX_FLAG_FILE_KB * 1024 + 1)
        return b""

    def read(self, content: bytes | None = None) -> Reading[F]:
        try:
            found = self._document(self.content() if content is None else content)
            values = {name: self.parse(name, found[name]) for name in self._defaults if name in found}
        except (ValueError, OSError, RecursionError) as error:
            return Reading(self.spec.defaults, Refusal("bad_flags", f"{self.path}: {error}"), [])
        except Refusal as refusal:
            return Reading(self.spec.defaults, refusal, [])
        unknown = [
            name for name in found if name not in (*self._defaults, _VERSION_KEY) and name[:1] not in "$_"
        ]
        warnings = [f"{self.path}: {self._unknown(name)}" for name in unknown]
        return Reading(type(self.spec.defaults)(**values), None, warnings)

    def mark(self) -> str:
        """A hash that changes whenever the file is written."""
        return digest_text(str(signature(self.path)))

    def require_readable(self) -> None:
        refuse_links(self.path.parent)
        if fault := self.read().fault:
            raise Refusal(fault.code, *fault.reasons, "mend or delete the file; it was left as it is")

    def update(self, **values: Value) -> None:
        """Keeps keys that it does not know, and leaves a file that it cannot read alone."""
        self.require_readable()
        changes = {name: _json(value) for name, value in values.items()}
        found = self._document(self.content())
        if self.path.is_symlink():  # it may lead to any file of this machine, and the flag file goes into git
            found = {name: value for name, value in found.items() if name in self._defaults}
        document = {_VERSION_KEY: SCHEMA_VERSION} | self._defaults | found | changes
        self.path.parent.mkdir(exist_ok=True)
        write_atomic(self.path, json.dumps(document, indent=2).encode() + b"\n")

    def parse(self, name: str, given: object) -> Value:
        """A value from the file or from the command line. Raises ValueError with the likely fix."""
        if name not in self._defaults:
            raise ValueError(self._unknown(name))
        word = str(given).strip().lower()
        shown = json.dumps(given)[:40]
        if (bounds := self.spec.ranges.get(name)) is None:
            if word not in _SWITCH_WORDS:
                raise ValueError(f"`{name}` is on or off (true or false), not {shown}")
            return _SWITCH_WORDS[word]
        is_count = isinstance(self._defaults[name], int)
        if (value := typed_within(word, bounds.low, bounds.high, is_count)) is None:
            kind = "whole number" if is_count else "number"
            span = f"{decimal(bounds.low)} to {decimal(bounds.high)}"
            hint = NO_COMMA if "," in word else ""
            raise ValueError(f"`{name}` is a {kind} from {span}, not {shown}{hint}")
        return value

    def _unknown(self, name: str) -> str:
        return hints.unknown("flag", name, self._defaults)

    def _document(self, content: bytes) -> dict[str, Any]:
        if len(content) > MAX_FLAG_FILE_KB * 1024:
            raise ValueError(f"larger than {MAX_FLAG_FILE_KB} KB")
        try:
            document = json.loads(content, object_pairs_hook=self._distinct) if content.strip() else {}
        except json.JSONDecodeError as error:
            hint = "JSON has double quotes, no comments and no trailing comma"
            raise ValueError(
                f"not JSON at line {error.lineno}, column {error.colno}: {error.msg} ({hint})"
            ) from None
        if not isinstance(document, dict):
            raise ValueError('a JSON object is needed, such as {"enabled": true}')
        version = str(document.get(_VERSION_KEY, SCHEMA_VERSION)).strip().removesuffix(".0")
        if version.isdecimal() and int(version) > SCHEMA_VERSION:
            raise newer_format(self.path)
        if version != str(SCHEMA_VERSION):
            raise ValueError(f"`{_VERSION_KEY}` must be {SCHEMA_VERSION}")
        return document

    def _distinct(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        known = (*self._defaults, _VERSION_KEY)
        return distinct(
            [(normal_name(name) if normal_name(name) in known else name, value) for name, value in pairs]
        )
