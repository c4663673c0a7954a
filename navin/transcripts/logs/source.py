"""One log file as a stream of JSON records. What cannot be read is noted, never raised."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import ijson
import msgspec

from navin.generated.calls.reading import MAX_DEPTH, MAX_DOCUMENT_MB, MAX_LINE_MB
from navin.transcripts.logs.gaps import Gaps
from navin.transcripts.logs.values import Record, mapping
from navin.transcripts.logs.watcher import Watcher, looks_like_a_call

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_QUICK = msgspec.json.Decoder()
_DECODER = json.JSONDecoder()
_MARGIN = " \t\r\n\ufeff"  # joined files keep their marks
_PROGRESS_BYTES = 2**18
_BUFFER_BYTES = 2**16
_COMPRESSED = b"\x28\xb5\x2f\xfd"
_TYPE_CHARS = 60


def check_size(size: int) -> None:
    if size > MAX_DOCUMENT_MB * 2**20:
        raise ValueError(f"a document is larger than {MAX_DOCUMENT_MB} MB")


class Source(Watcher):
    """One log file, which gives its records and notes in `gaps` what it cannot read."""

    def __init__(
        self,
        path: Path,
        gaps: Gaps | None = None,
        advance: Callable[[int], None] = lambda position: None,
        is_array: bool = False,
    ) -> None:
        self.path = path
        self.gaps = gaps or Gaps()
        self.is_array = is_array
        self._advance = advance

    def skip(self, why: str) -> None:
        self.gaps.skip(self.path, self.line or None, why)

    def unread(self, why: str, calls: int = 1) -> None:
        self.gaps.unread(self.path, self.line or None, why, calls)

    def lack_results(self, ids: Iterable[str]) -> None:
        self.gaps.without_result.update(ids)

    def pass_over(self, kind: object) -> None:
        if isinstance(kind, str) and looks_like_a_call(kind):
            self.unread(f"navin does not know records of the type `{kind[-_TYPE_CHARS:]}`")

    def records(self, most: int | None = None) -> Iterator[Record]:
        """The objects of a JSON Lines file, or of a file that is one array."""
        return islice(self.items(), most) if self.is_array else self._line_records(most)

    def _line_records(self, most: int | None) -> Iterator[Record]:
        """The quick decoder is strict. A line that it refuses may still be a record, as people and hosts write them."""
        for line in self._byte_lines(most):
            try:
                record = _QUICK.decode(line)
            except (ValueError, RecursionError):
                record = None
            if type(record) is dict:
                yield record
                continue
            for text in self._texts(line, most):
                stripped = text.strip(_MARGIN)
                if stripped and (record := self._parsed(stripped)) is not None:
                    yield record

    def printed_records(self, most_lines: int | None = None) -> Iterator[Record]:
        """Indented objects, one after another, among whatever else a program printed."""
        lines: list[str] = []
        size = 0
        for line in self._lines(most_lines):
            edge = line.lstrip("\ufeff").rstrip()
            if lines and (edge == "{" or size > MAX_LINE_MB * 2**20):
                self.skip("torn, or not JSON")
                lines = []
            if lines:
                size += len(edge)
                lines.append(edge)
            elif edge == "{":
                size = len(edge)
                lines.append(edge)
            if lines and edge == "}":
                if (record := self._parsed("".join(lines))) is not None:
                    yield record
                lines = []
        if lines:
            self.skip("torn, or not JSON")

    def is_utf8(self) -> bool:
        """Whether the file starts as UTF-8 text.

        UTF-16 without a byte-order mark would decode, but is full of zeros.
        """
        start = b""
        with self._opened() as file:
            start = file.read(_PROGRESS_BYTES)
        try:
            return "\0" not in codecs.getincrementaldecoder("utf-8")().decode(start)
        except UnicodeError:
            return False

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        with io.BufferedReader(io.FileIO(self.path), _BUFFER_BYTES) as file:
            if not file.peek().startswith(_COMPRESSED):
                yield file
                return
            try:
                with zstd.ZstdFile(file) as unpacked:
                    yield unpacked
            except (EOFError, zstd.ZstdError):
                self.skip("torn: the rest cannot be decompressed")

    def _lines(self, most: int | None) -> Iterator[str]:
        return (text for line in self._byte_lines(most) for text in self._texts(line, most))

    def _texts(self, line: bytes, most: int | None) -> Iterator[str]:
        """A carriage return alone ends a line too."""
        for number, part in enumerate(line.splitlines()):
            if number > 0:
                if self.line == most:
                    return
                self.line += 1
            yield part.decode(errors="replace")

    def _byte_lines(self, most: int | None) -> Iterator[bytes]:
        limit = MAX_LINE_MB * 2**20
        self.line = unreported = 0
        with self._opened() as file:
            while self.line != most and (line := file.readline(limit)):
                self.line += 1
                unreported += len(line)
                if unreported > _PROGRESS_BYTES:
                    self._advance(unreported)
                    unreported = 0
                if len(line) < limit:
                    yield line
                    continue
                self.skip(f"longer than {MAX_LINE_MB} MB")
                while line and not line.endswith(b"\n"):
                    line = file.readline(limit)

    def _parsed(self, line: str) -> Record | None:
        try:
            record, end = _DECODER.raw_decode(line)
        except (ValueError, RecursionError):
            record = None
            end = 0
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
                if event.startswith("start_"):
                    depth += 1
                elif event.startswith("end_"):
                    depth -= 1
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
        """Reads the file as one document, for formats in which a NaN or a 128-bit number would stop a streaming parser."""
        try:
            check_size(self.path.stat().st_size)
            content = b""
            with self._opened() as file:
                while chunk := file.read(MAX_LINE_MB * 2**20):
                    content += chunk
                    check_size(len(content))
            return mapping(json.loads(content))
        except (ValueError, RecursionError) as error:
            self.skip(f"unreadable: {error}")
            return {}

    def items(self, *path: str) -> Iterator[Record]:
        """The objects in one array of a JSON document."""
        try:
            yield from map(mapping, self._document(ijson.items, ".".join([*path, "item"])))
        except (ijson.JSONError, UnicodeError) as error:
            cause = "UTF-8 text" if "UTF8" in str(error).upper().replace("-", "") else "JSON"
            self.skip(f"torn: the rest of the document is not {cause}")

    def _document(self, parse: Callable[..., Iterator[Any]], *prefix: str) -> Iterator[Any]:
        with self._opened() as file:
            has_mark = file.peek().startswith(codecs.BOM_UTF8)
            file.seek(len(codecs.BOM_UTF8) if has_mark else 0)
            yield from parse(file, *prefix, use_float=True)
