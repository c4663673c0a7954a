"""One log file as a stream of JSON records. What cannot be read is noted, never raised."""

import codecs
import json
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import ijson

from navin.generated.calls.reading import MAX_DEPTH, MAX_DOCUMENT_MB, MAX_LINE_MB
from navin.integrations.logs.values import Record, mapping

_DECODER = json.JSONDecoder()
_MARGIN = " \t\r\n\ufeff"  # joined files keep their marks
_PROGRESS_CHARS = 2**18


def check_size(size: int) -> None:
    if size > MAX_DOCUMENT_MB * 2**20:
        raise ValueError(f"a document is larger than {MAX_DOCUMENT_MB} MB")


class Source:
    def __init__(
        self,
        path: Path,
        skip: Callable[[int | None, str], None] = lambda line, why: None,
        advance: Callable[[int], None] = lambda position: None,
        is_array: bool = False,
    ) -> None:
        self.path, self._skip, self._advance, self.is_array = path, skip, advance, is_array
        self.line = 0

    def skip(self, why: str) -> None:
        self._skip(self.line or None, why)

    def records(self, most: int | None = None) -> Iterator[Record]:
        """The objects of a JSON Lines file, or of a file that is one array."""
        if not self.is_array:
            return self._lines(most)
        return islice(self.items(), most)

    def _lines(self, most: int | None) -> Iterator[Record]:
        limit = MAX_LINE_MB * 2**20
        self.line = unreported = 0
        with self.path.open(encoding="utf-8", errors="replace") as file:
            while self.line != most and (line := file.readline(limit)):
                self.line += 1
                if (unreported := unreported + len(line)) > _PROGRESS_CHARS:
                    self._advance(unreported)
                    unreported = 0
                if len(line) == limit:
                    self.skip(f"longer than {MAX_LINE_MB} MB")
                    while line and not line.endswith("\n"):
                        line = file.readline(limit)
                elif (line := line.strip(_MARGIN)) and (record := self._parsed(line)) is not None:
                    yield record

    def _parsed(self, line: str) -> Record | None:
        try:
            record, end = _DECODER.raw_decode(line)
        except (ValueError, RecursionError):
            record, end = None, 0
        if end < len(line):
            if not line.isspace():
                self.skip("torn, or not JSON")
            return None
        if not isinstance(record, dict):
            self.skip("not a JSON object")
            return None
        return record

    @cached_property
    def outline(self) -> Record:
        """The values of the file's first JSON value by dotted path, without what its arrays hold."""
        outline: Record = {}
        depth = 0
        try:
            for path, event, value in self._document(ijson.parse):
                depth += event.startswith("start_") - event.startswith("end_")
                if depth > MAX_DEPTH:
                    return {}
                if depth == 0:
                    break
                if not path and event == "start_array":
                    return {"": []}
                if event != "map_key" and not event.startswith("end_") and "item" not in path.split("."):
                    outline[path] = [] if event == "start_array" else value
        except (ijson.JSONError, UnicodeError):
            pass  # the reader reports it, if the start is enough to recognise the file
        return outline

    def whole(self) -> Record:
        """For a document that a streaming parser would stop in, at a NaN or a 128-bit number."""
        try:
            check_size(self.path.stat().st_size)
            return mapping(json.loads(self.path.read_bytes()))
        except (ValueError, RecursionError) as error:
            self.skip(f"unreadable: {error}")
            return {}

    def items(self, *path: str) -> Iterator[Record]:
        """The objects in one array of a JSON document."""
        try:
            yield from map(mapping, self._document(ijson.items, ".".join([*path, "item"])))
        except (ijson.JSONError, UnicodeError):
            self.skip("torn: the rest of the document is not JSON")

    def _document(self, parse: Callable[..., Iterator[Any]], *prefix: str) -> Iterator[Any]:
        with self.path.open("rb") as file:
            file.seek(len(codecs.BOM_UTF8) * file.peek().startswith(codecs.BOM_UTF8))
            yield from parse(file, *prefix, use_float=True)
