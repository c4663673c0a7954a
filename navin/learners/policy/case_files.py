"""The documents in a project's files of cases, each with its place."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from navin.errors import Refusal
from navin.generated.policy.limits import MAX_CASE_FILE_KB, MAX_CASES_MB
from navin.storage.files import distinct

_NEXT_VALUE = re.compile(r"[^\s\ufeff]")
_NAMED = re.compile(
    r"at `\$[^`]*?(\w+)(?:\[\w*\]|\[\.\.\.\])*`$|(?:unknown .*?|duplicate id )`([^`]+)`|`([^`]+)`"
)
_YAML = (".yaml", ".yml")


class Document(NamedTuple):
    """One case as it stands in a file: its decoded value, where it starts, and its text."""

    value: object
    path: Path
    line: int
    column: int
    text: str

    def place(self, fault: str = "") -> str:
        """`path:line:column` of the word that a fault names, or else of the document's start."""
        before = self.text[: self._offset_of(fault)]
        lines = before.count("\n")
        first_column = 1 if lines else self.column
        column = first_column + len(before.rpartition("\n")[2])
        return f"{self.path}:{self.line + lines}:{column}"

    def _offset_of(self, fault: str) -> int:
        # The field at the end of a path such as `$.script[0].tool` comes before any other quoted word.
        names = sorted(_NAMED.findall(fault), key=lambda groups: not groups[0])
        if not names:
            return 0
        word = re.escape("".join(names[0]))
        found = re.search(f'"{word}"', self.text) or re.search(rf"(?<![\w./-]){word}(?![\w./-])", self.text)
        return found.start() if found else 0


def paths(cases_file: Path) -> list[Path]:
    """`cases.jsonl`, then the single files in `cases/` beside it."""
    singles = sorted(
        path
        for path in cases_file.with_suffix("").rglob("*")
        if path.suffix.lower() in (".json", *_YAML) and not path.name.startswith(".")
    )
    return [cases_file, *singles] if cases_file.exists() else singles


def documents(path: Path) -> Iterator[Document]:
    text = _text(path)
    return _yaml(path, text) if path.suffix.lower() in _YAML else _json(path, text)


def _json(path: Path, text: str) -> Iterator[Document]:
    """An editor may have spread a case over several lines."""
    decoder = json.JSONDecoder(object_pairs_hook=distinct)
    line = 1
    start = end = 0
    while found := _NEXT_VALUE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        column = start - text.rfind("\n", 0, start)
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # A case that is cut short fails only where the next one starts.
            is_cut_short = (
                error.lineno > line and error.colno == 1 and text[error.pos : error.pos + 1] in ("{", "")
            )
            place = f"{line}:{column}" if is_cut_short else f"{error.lineno}:{error.colno}"
            hint = "one object for each case, with double quotes, no comments and no trailing comma"
            raise Refusal("bad_case", f"{path}:{place}: not JSON: {error.msg} ({hint})") from None
        except (ValueError, RecursionError) as error:
            raise Refusal("bad_case", f"{path}:{line}:{column}: {error}") from None
        yield Document(value, path, line, column, text[start:end])


def _yaml(path: Path, text: str) -> Iterator[Document]:
    from navin.spec_support.yaml_nodes import File, SpecError, parse  # a hook never imports the YAML parser

    try:
        node = parse(File(str(path), text))
        value = node.data(numbers=False) if node else None
    except SpecError as error:
        raise Refusal("bad_case", error.one_line) from None
    yield Document(value, path, 1, 1, text)


def _text(path: Path) -> str:
    limit_kb = MAX_CASES_MB * 1024 if path.suffix == ".jsonl" else MAX_CASE_FILE_KB
    if not path.is_file() or path.stat().st_size > limit_kb * 1024:
        raise Refusal("bad_case", f"{path}:1:1: not a file of at most {limit_kb // 1024} MB")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refusal("bad_case", f"{path}:{line}:1: not UTF-8 text; save the file as UTF-8") from None
