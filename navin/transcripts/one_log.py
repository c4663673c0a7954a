"""Turns one log into rows. The result depends only on the job, so any process can make it, and it can be kept."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Set
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import msgspec

from navin.calls.call import Call
from navin.calls.features import Context, Describer, Fields
from navin.calls.hashing import Hasher
from navin.calls.names import is_readable, looks_secret
from navin.calls.subjects import root_of
from navin.generated.lifecycle.storage import BATCH_ROWS
from navin.transcripts.formats import FORMATS
from navin.transcripts.logs.format import Format
from navin.transcripts.logs.gaps import Gaps
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.values import scoped_id

Show = Callable[[str, Call], None]  # it gets each answered call with the id of its row

_QUOTED = re.compile(r"""`([^`]*)`?|(?<!\w)'([^']*)'?|"([^"]*)"?""")


class Earlier(NamedTuple):
    """What a log shares with those before it. Resumed and forked sessions replay calls, and go on in other files."""

    calls: Set[int] = frozenset()
    contexts: Mapping[str, bytes] = {}
    alike: Mapping[str, int] = {}


class Job(NamedTuple):
    path: Path
    format: int  # its place in FORMATS
    is_array: bool
    checkouts: tuple[str, ...]
    salt: bytes
    is_brief: bool


class Reading(msgspec.Struct):
    """Beside its rows it has only counts and salted hashes."""

    batches: list[bytes] = []  # of rows; one without a time has an empty one
    lines: dict[str, int] = {}  # of the rows that failed
    sessions: list[str] = []
    calls: list[int] = []
    contexts: dict[str, bytes] = {}  # as each thread of a session ended; empty for one that was forgotten
    alike: dict[str, int] = {}  # where calls are known by their content, how many had each
    unanswered: int = 0
    replayed: int = 0
    without_result: list[int] = []
    skipped: list[tuple[int | None, str]] = []
    skipped_counts: tuple[int, int, int] = (0, 0, 0)  # lines, files and calls
    ignored_keys: dict[str, int] = {}
    may_be_kept: bool = True


def mark_of(id_: object, digest: Hasher) -> int:
    return int(digest.row_id(id_), 16)


def calls_in(source: Source, known: Format, checkouts: tuple[str, ...]) -> Iterator[Call]:
    repeats: Counter[str] = Counter()
    path = str(source.path)
    for call in known.read(source):
        id_ = call.id
        if stem := _stand_in_id(call, known):
            repeats[stem] += 1
            id_ = f"{stem}/{repeats[stem]}"
        root, line = root_of(checkouts, call.root), call.line or source.line or 1
        yield call._replace(id=id_, root=root, path=path, line=line)


def _stand_in_id(call: Call, known: Format) -> str | None:
    """For a call whose own id would not tell it from others. A second import gives the same."""
    if call.id is None:
        content = repr((call.session, call.tool, call.args, call.result, call.ts))
        return blake2b(content.encode(errors="replace"), digest_size=12).hexdigest()
    return scoped_id(call) if known.model_ids else None


def read(
    job: Job,
    earlier: Earlier | None = None,
    advance: Callable[[int], None] = lambda size: None,
    show: Show | None = None,
) -> Reading:
    earlier = earlier or Earlier()
    reading, gaps, describer = Reading(), Gaps(), Describer(job.salt, job.is_brief)
    batch: list[Fields] = []
    threads: dict[tuple[str, str], str] = {}
    try:
        for call in _new_calls(
            job, Source(job.path, gaps, advance, job.is_array), earlier, describer.hash, reading
        ):
            if (call.session, call.thread) not in threads:
                thread = threads[call.session, call.thread] = describer.thread(call)
                if kept := earlier.contexts.get(thread):
                    describer.contexts[thread] = Context(msgspec.json.decode(kept))
            if (row := describer.answered(call)) is None:
                reading.unanswered += 1
                continue
            row["ts"] = call.ts or ""
            if "cause" in row:
                reading.lines[row["id"]] = call.line
            if show:
                show(row["id"], call)
            batch.append(row)
            if len(batch) == BATCH_ROWS:
                reading.batches.append(msgspec.msgpack.encode(batch))
                batch = []
    except OSError as error:
        gaps.skip(job.path, None, str(error.strerror))
        reading.may_be_kept = False
    reading.batches.append(msgspec.msgpack.encode(batch))
    reading.sessions = [describer.hash.session(session) for session, _ in threads]
    reading.contexts = dict.fromkeys(threads.values(), b"")
    reading.contexts |= {
        key: msgspec.json.encode(known.stored()) for key, known in describer.contexts.items()
    }
    _note_gaps(reading, gaps, describer.hash)
    return reading


def _new_calls(
    job: Job, source: Source, earlier: Earlier, digest: Hasher, reading: Reading
) -> Iterator[Call]:
    known, seen = FORMATS[job.format], set[int]()
    for call in calls_in(source, known, job.checkouts):
        if (mark := mark_of(call.id, digest)) in seen or mark in earlier.calls:
            reading.replayed += 1
            continue
        seen.add(mark)
        reading.calls.append(mark)
        if known.content_id:
            key = digest(stem := known.content_id(call), 16)
            reading.alike[key] = reading.alike.get(key, earlier.alike.get(key, 0)) + 1
            call = call._replace(id=f"{stem}/{reading.alike[key]}")
        yield call


def _note_gaps(reading: Reading, gaps: Gaps, digest: Hasher) -> None:
    reading.without_result = [mark_of(id_, digest) for id_ in gaps.without_result]
    reading.skipped = [(skip["line"], skip["why"]) for skip in gaps.named]
    reading.skipped_counts, reading.ignored_keys = (gaps.lines, gaps.files, gaps.calls), dict(gaps.keys)
    # A reason may quote the log, and only a readable name may be stored.
    reasons = {why for _, why in reading.skipped}
    quoted = ("".join(parts) for why in reasons for parts in _QUOTED.findall(why))
    reading.may_be_kept &= all(map(is_readable, [*gaps.keys, *quoted])) and not any(
        map(looks_secret, reasons)
    )
