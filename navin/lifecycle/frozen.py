"""The frozen set. Every use hashes it again, and nothing about this check can be tuned."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from navin.errors import Refusal
from navin.generated.lifecycle import enough
from navin.generated.lifecycle.records import FrozenHeader, State
from navin.generated.lifecycle.storage import MAX_FROZEN_ROWS
from navin.lifecycle.learner import AnyLearner, CommonFlags
from navin.storage.clock import now
from navin.storage.disk import BOM, NotAFile, digest, read, write_atomic
from navin.storage.files import UNDECODABLE, refuse_newer


def select(learner: AnyLearner, rows: Sequence[Any], min_rows: int = 0) -> list[Any]:
    heldout = [row for row in rows if learner.is_heldout(row)][-MAX_FROZEN_ROWS:]
    _require_enough(learner, len(rows), sum(map(learner.is_examined, heldout)), min_rows)
    return heldout


def _require_enough(learner: AnyLearner, rows: int, heldout: int, min_rows: int) -> None:
    decision = enough.judge(rows=rows, heldout=heldout, min_rows=min_rows, exam_rows=learner.min_exam_rows)
    if decision.verdict != "enough":
        raise Refusal("too_few_rows", *decision.reasons)


def divide(
    learner: AnyLearner, rows: Sequence[Any], frozen: Sequence[Any], flags: CommonFlags
) -> tuple[list[Any], list[Any]]:
    """The rows to train on, and those to examine on: the frozen ones, or those that a first freeze takes."""
    heldout = list(frozen) or select(learner, rows, flags.min_rows)
    if frozen:  # one that a raised threshold finds too small gives a flat exam, with that as its reason
        _require_enough(learner, len(rows), learner.min_exam_rows, flags.min_rows)
    examined = {mark for row in heldout for mark in learner.marks(row)}
    return [
        row for row in rows if not learner.is_heldout(row) and examined.isdisjoint(learner.marks(row))
    ], heldout


def header_of(rows: Sequence[Any]) -> FrozenHeader:
    return FrozenHeader(
        version=_version([msgspec.json.encode(row) for row in rows]), rows=len(rows), ts=now()
    )


def commit(learner: AnyLearner, state: State, rows: Sequence[Any]) -> None:
    """Commits a state with its new frozen set. After a crash, the state says which file counts."""
    current, staged = paths(learner)
    before = learner.store.state().frozen
    _parts(current)  # a newer navin's file is refused, and not replaced
    if _content(staged, before):
        staged.replace(current)  # an earlier freeze stopped just short of this
    write_atomic(staged, msgspec.json.Encoder().encode_lines([state.frozen, *rows]))
    learner.store.commit(state)
    staged.replace(current)


def verify(learner: AnyLearner, header: FrozenHeader) -> list[bytes]:
    return intact(learner, header).split(b"\n")


def intact(learner: AnyLearner, header: FrozenHeader) -> bytes:
    """The frozen rows, a line each. It refuses if they have been changed."""
    current, staged = paths(learner)
    # The third look is for a reader that comes just as the staged file is renamed.
    if rows := _content(current, header) or _content(staged, header) or _content(current, header):
        return rows
    raise _tampered(learner, header)


def _tampered(learner: AnyLearner, header: FrozenHeader) -> Refusal:
    repair = f"restore it, or freeze a new set with `{learner.command('freeze --yes')}`"
    return Refusal.with_repair(
        "tampered", f"{paths(learner)[0]} was changed after it was frozen, so it counts as tampered", repair
    )


def load(learner: AnyLearner, header: FrozenHeader) -> list[Any]:
    decoder = msgspec.json.Decoder(learner.row_type)
    try:
        return [decoder.decode(line) for line in verify(learner, header)]
    except UNDECODABLE:
        raise _tampered(learner, header) from None


def paths(learner: AnyLearner) -> tuple[Path, Path]:
    return learner.store.folder / "heldout.jsonl", learner.store.folder / "heldout.next.jsonl"


def _version(lines: list[bytes]) -> str:
    return digest(b"\n".join(lines))


def _content(path: Path, header: FrozenHeader | None) -> bytes | None:
    """The rows, if the file is that version. Line ends and blank lines are not content."""
    found, rows = _parts(path)
    if found is None or found != header:
        return None
    if digest(rows) == found.version:
        return rows
    lines = list(filter(None, map(bytes.strip, rows.splitlines())))
    return b"\n".join(lines) if _version(lines) == found.version else None


def _parts(path: Path) -> tuple[FrozenHeader | None, bytes]:
    """The header, if it has one, and what follows. A newer navin's file is refused."""
    try:
        first, *rest = re.split(rb"[\r\n]", read(path).removeprefix(BOM).lstrip(), maxsplit=1)
    except (FileNotFoundError, NotAFile):
        return None, b""
    try:
        return msgspec.json.decode(first, type=FrozenHeader), b"".join(rest).rstrip()
    except UNDECODABLE:
        refuse_newer(path, first, FrozenHeader)
        return None, b""
