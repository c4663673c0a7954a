"""Streams the calls of many logs, oldest first, each call once."""

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from navin.calls.call import Call
from navin.calls.subjects import root_of
from navin.errors import Refusal
from navin.generated.host_list import HOSTS
from navin.generated.lifecycle.terms import RefusalCode
from navin.integrations.logs.format import Format, file_of
from navin.integrations.logs.gaps import Gaps, describe_skip
from navin.integrations.logs.source import Source
from navin.integrations.logs.values import scoped_id
from navin.integrations.reading.discovery import Logs, name_passed_over, own_transcripts, usual_places
from navin.integrations.reading.formats import READABLE, REPORT, Transcript, logs_in, why_foreign
from navin.storage.repository import checkouts

Progress = Callable[[str, int, int], None]  # what is being done, how much of it, of how much

_NOT_LOGS = frozenset({".git", ".navin", ".venv", "node_modules"})


def quiet(what: str, done: int, total: int) -> None:
    """The progress of a caller that shows none."""


class Reader:
    def __init__(
        self,
        project: Path,
        paths: Sequence[Path] | None,
        progress: Progress = quiet,
        found: Logs | None = None,
    ) -> None:
        """Without `paths` it reads the logs that were `found`, or looks for the project's own."""
        self.project, self.paths, self.progress = project, list(paths or []), progress
        looks = not paths and found is None
        self._found, self._passed_over = own_transcripts(project) if looks else (found or {}, {})
        self._checkouts = checkouts(project)
        self._sessions: dict[str, str | None] = {}  # the checkout of each
        self.hosts: dict[str, str] = {}  # whose each log is
        self.formats: Counter[str] = Counter()
        self.gaps, self.replayed = Gaps(), 0
        self._seen: set[bytes] = set()
        self.reports: list[Path] = []  # they hold rewards, and no calls
        self._done = self._total = 0

    def calls(self) -> Iterator[Call]:
        seen = self._seen
        alike: Counter[str] = Counter()
        for transcript in self.transcripts("no_calls", READABLE):
            self.formats[transcript.format.name] += 1
            self.hosts |= {
                str(transcript.path): host.name
                for host in HOSTS.values()
                if host.title == transcript.format.name
            }
            for call in self._read(transcript):
                # Resumed and forked sessions replay earlier calls, in other files.
                mark = _digest(str(call.id))
                if mark in seen:
                    self.replayed += 1
                    continue
                seen.add(mark)
                self._sessions.setdefault(call.session, self._found.get(transcript.path))
                if content_id := transcript.format.content_id:
                    alike[stem := content_id(call)] += 1
                    call = call._replace(id=f"{stem}/{alike[stem]}")
                yield call
        if not seen:
            raise self._nothing_found()

    def transcripts(self, code: RefusalCode, readable: str) -> list[Transcript]:
        for path in self.paths:
            if not file_of(path).exists():
                raise Refusal(code, f"{path} does not exist", readable)
        return sorted(self._recognised(), key=lambda found: (found.started, found.path))

    @contextmanager
    def opened(self, transcript: Transcript) -> Iterator[Source]:
        path, before = transcript.path, self._done
        try:
            yield Source(path, self.gaps, self._advance, transcript.is_array)
            self._advance(before + _size(transcript) - self._done)
        except OSError as error:
            self.gaps.skip(path, None, str(error.strerror))

    def report(self) -> dict[str, Any]:
        return {
            "files": self.formats.total(),
            "formats": dict(self.formats.most_common()),
            "found_in": [
                {"folder": folder, "sessions": sessions, "removed": not os.path.isdir(folder)}
                for folder, sessions in Counter(filter(None, self._sessions.values())).most_common()
            ],
            "replayed": self.replayed,
            "without_result": sum(_digest(id_) not in self._seen for id_ in self.gaps.without_result),
            "passed_over": len(self._passed_over),
            "passed_over_logs": name_passed_over(self._passed_over),
        } | self.gaps.report()

    def _files(self) -> list[Path]:
        files: list[Path] = []
        for path in self.paths:
            if not path.is_dir():
                files.append(path)
            for folder, folders, names in os.walk(path) if path.is_dir() else ():
                folders[:] = sorted(set(folders) - _NOT_LOGS)
                files += [Path(folder, name) for name in sorted(names)]
        return list(dict.fromkeys(files)) if self.paths else list(self._found)

    def _recognised(self) -> Iterator[Transcript]:
        files = self._files()
        for done, path in enumerate(files):
            self.progress("Finding logs", done, len(files))
            try:
                if not file_of(path).is_file():
                    self.gaps.skip(path, None, "not a regular file")
                elif not (logs := logs_in(path)):
                    self.gaps.skip(path, None, why_foreign(path))
                elif logs[0].format is REPORT:
                    self.reports.append(path)
                else:
                    self._total += sum(map(_size, logs))
                    yield from logs
            except OSError as error:
                self.gaps.skip(path, None, str(error.strerror))

    def _read(self, transcript: Transcript) -> Iterator[Call]:
        repeats: Counter[str] = Counter()
        path = str(transcript.path)
        with self.opened(transcript) as source:
            for call in transcript.format.read(source):
                if stem := _stand_in_id(call, transcript.format):
                    repeats[stem] += 1
                    call = call._replace(id=f"{stem}/{repeats[stem]}")
                yield call._replace(
                    root=root_of(self._checkouts, call.root), path=path, line=call.line or source.line or 1
                )

    def _advance(self, size: int) -> None:
        self._done += size
        self.progress("Reading", min(self._done, self._total), self._total)  # a log may be compressed

    def _nothing_found(self) -> Refusal:
        if self.paths:
            where = f"no tool call found in {', '.join(map(str, self.paths))}"
        else:
            places = ", ".join(map(str, usual_places()))
            where = f"no transcript of {self.project} found under {places}; name a file or a folder"
        left_out = [*self.gaps.named, *name_passed_over(self._passed_over)]
        return Refusal("no_calls", where, *map(describe_skip, left_out[:3]), READABLE)


def _size(log: Transcript) -> int:
    """For the progress bar. A session in a database has none of its own."""
    return 1 if log.format.sessions else log.path.stat().st_size


def _stand_in_id(call: Call, known: Format) -> str | None:
    """For a call whose own id would not tell it from others. A second import gives the same."""
    if call.id is None:
        return _digest(repr((call.session, call.tool, call.args, call.result, call.ts))).hex()
    return scoped_id(call) if known.model_ids else None


def _digest(content: str) -> bytes:
    return hashlib.blake2b(content.encode(errors="replace"), digest_size=12).digest()
