"""Turns one log into rows. The result depends only on the job, so any process can make it, and it can be kept."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Set
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import msgspec

from navin.calls.call import Call
from navin.calls.features import Context, Describer, Fields
from navin.calls.hashing import Hasher, hasher_for
from navin.calls.names import is_readable, looks_secret
from navin.calls.subjects import root_of
from navin.generated.lifecycle.storage import BATCH_ROWS
from navin.storage.disk import digest_text
from navin.transcripts.formats import FORMATS
from navin.transcripts.logs.format import Format
from navin.transcripts.logs.gaps import Gaps
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.values import scoped_id

Show = Callable[[str, Call], None]  # it gets each answered call with the id of its row

# A finding may quote the call of a row with one of these.
_LOCATED = frozenset({"cause", "also_failed", "repairs", "retries"})
_RELEASE_DATE = re.compile(r"[-@]20\d\d-?\d\d-?\d\d$")
_QUOTED = re.compile(r"""`([^`]*)`?|(?<!\w)'([^']*)'?|"([^"]*)"?""")


class Earlier(NamedTuple):
    """What a log shares with those before it. Resumed and forked sessions replay calls, and go on in other files."""

    calls: Set[int] = frozenset()
    contexts: Mapping[str, bytes] = {}
    alike: Mapping[str, int] = {}


class Job(NamedTuple):
    """All that a process needs in order to turn one log into rows."""

    path: Path
    format: int  # its place in FORMATS
    is_array: bool
    checkouts: tuple[str, ...]
    salt: bytes
    is_brief: bool


class ParsedLog(msgspec.Struct):
    """What one log gave: its rows, and beside them only counts, salted hashes and models, so that it can be cached."""

    batches: list[bytes] = []  # encoded lists of rows; a call without a time has an empty `ts`
    lines: dict[str, int] = {}  # the line of each failed call and retry, by the id of its row
    sessions: list[str] = []
    models: dict[str, dict[str, int]] = {}  # by session, how many calls each model made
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
        line = call.line or source.line or 1
        yield call._replace(id=id_, root=root_of(checkouts, call.root), path=path, line=line)


def _stand_in_id(call: Call, known: Format) -> str | None:
    """The stem of an id for a call whose own would not tell it from others. A second import gives the same stem."""
    if call.id is None:
        content = repr((call.session, call.tool, call.args, call.result, call.ts))
        return blake2b(content.encode(errors="replace"), digest_size=12).hexdigest()
    return scoped_id(call) if known.model_ids else None


def read(
    job: Job,
    earlier: Earlier | None = None,
    advance: Callable[[int], None] = lambda size: None,
    show: Show | None = None,
) -> ParsedLog:
    earlier = earlier or Earlier()
    parsed = ParsedLog()
    gaps = Gaps()
    source = Source(job.path, gaps, advance, job.is_array)
    describer = Describer(job.salt, job.is_brief)
    batch: list[Fields] = []
    threads: dict[tuple[str, str], str] = {}
    models: Counter[tuple[str, str]] = Counter()
    try:
        for call in _new_calls(job, source, earlier, describer.hash, parsed):
            if (call.session, call.thread) not in threads:
                thread = threads[call.session, call.thread] = describer.thread(call)
                if kept := earlier.contexts.get(thread):
                    describer.contexts[thread] = Context(msgspec.json.decode(kept))
            if (row := describer.answered(call)) is None:
                parsed.unanswered += 1
                continue
            row["ts"] = call.ts or ""
            models[row["session"], source.model] += 1
            if not _LOCATED.isdisjoint(row):
                parsed.lines[row["id"]] = call.line
            if show:
                show(row["id"], call)
            batch.append(row)
            if len(batch) == BATCH_ROWS:
                parsed.batches.append(msgspec.msgpack.encode(batch))
                batch = []
    except OSError as error:
        gaps.skip(job.path, None, str(error.strerror))
        parsed.may_be_kept = False
    parsed.batches.append(msgspec.msgpack.encode(batch))
    parsed.sessions = [describer.hash.session(session) for session, _ in threads]
    for (session, model), count in models.items():
        parsed.models.setdefault(session, {})[_storable(model)] = count
    parsed.contexts = dict.fromkeys(threads.values(), b"")
    parsed.contexts |= {key: msgspec.json.encode(known.stored()) for key, known in describer.contexts.items()}
    _note_gaps(parsed, gaps, describer.hash)
    return parsed


def _storable(model: str) -> str:
    """A model's name may hold an account's number. Its hash has no salt, since the ledger outlives the cache."""
    return model if not model or is_readable(_RELEASE_DATE.sub("", model)) else digest_text(model)


def calls_among(job: Job, ids: Collection[str]) -> dict[str, Call]:
    """The calls of one log whose rows have some ids. It reads no further than it must."""
    digest = hasher_for(job.salt)
    source = Source(job.path, Gaps(), lambda size: None, job.is_array)
    found = {}
    with suppress(OSError):  # the host has deleted it since
        for call in _new_calls(job, source, Earlier(), digest, ParsedLog()):
            if (id_ := digest.row_id(call.id)) in ids:
                found[id_] = call
            if len(found) == len(ids):
                break
    return found


def _new_calls(
    job: Job, source: Source, earlier: Earlier, digest: Hasher, parsed: ParsedLog
) -> Iterator[Call]:
    known = FORMATS[job.format]
    seen: set[int] = set()
    for call in calls_in(source, known, job.checkouts):
        if (mark := mark_of(call.id, digest)) in seen or mark in earlier.calls:
            parsed.replayed += 1
            continue
        seen.add(mark)
        parsed.calls.append(mark)
        if known.content_id:
            stem = known.content_id(call)
            key = digest(stem, 16)
            parsed.alike[key] = parsed.alike.get(key, earlier.alike.get(key, 0)) + 1
            call = call._replace(id=f"{stem}/{parsed.alike[key]}")
        yield call


def _note_gaps(parsed: ParsedLog, gaps: Gaps, digest: Hasher) -> None:
    parsed.without_result = [mark_of(id_, digest) for id_ in gaps.without_result]
    parsed.skipped = [(skip["line"], skip["why"]) for skip in gaps.named]
    parsed.skipped_counts = (gaps.lines, gaps.files, gaps.calls)
    parsed.ignored_keys = dict(gaps.keys)
    # A reason may quote the log, and only a readable name may be stored.
    reasons = {why for _, why in parsed.skipped}
    quoted = ("".join(parts) for why in reasons for parts in _QUOTED.findall(why))
    if not all(map(is_readable, [*gaps.keys, *quoted])) or any(map(looks_secret, reasons)):
        parsed.may_be_kept = False
