"""The frozen set. Every use hashes it again, and nothing about this check can be tuned."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from navin.calls.call import now
from navin.errors import Refusal
from navin.generated.lifecycle.records import FrozenHeader, State
from navin.generated.lifecycle.storage import MAX_FROZEN_ROWS
from navin.lifecycle.files import BOM, UNDECODABLE, digest, write_atomic
from navin.lifecycle.learner import AnyLearner


def select(learner: AnyLearner, rows: Sequence[Any]) -> list[Any]:
    heldout = [row for row in rows if row.heldout][-MAX_FROZEN_ROWS:]
    if len(heldout) < learner.min_exam_rows:
        reason = f"an exam needs {learner.min_exam_rows} held-out rows, and {len(heldout)} of {len(rows)} are held out"
        raise Refusal("too_few_rows", reason)
    return heldout


def header_of(rows: Sequence[Any]) -> FrozenHeader:
    return FrozenHeader(
        version=_version([msgspec.json.encode(row) for row in rows]), rows=len(rows), ts=now()
    )


def commit(learner: AnyLearner, state: State, rows: Sequence[Any]) -> None:
    """Commits a state with its new frozen set. After a crash, the state says which file counts."""
    current, staged = _paths(learner)
    with suppress(Refusal):
        if (before := learner.store.state().frozen) and _lines(staged, before):
            staged.replace(current)  # an earlier freeze stopped just short of this
    write_atomic(staged, msgspec.json.Encoder().encode_lines([state.frozen, *rows]))
    learner.store.commit(state)
    staged.replace(current)


def verify(learner: AnyLearner, header: FrozenHeader) -> list[bytes]:
    current, staged = _paths(learner)
    # The third look is for a reader that comes just as the staged file is renamed.
    if lines := _lines(current, header) or _lines(staged, header) or _lines(current, header):
        return lines
    repair = f"restore it, or make a new version with `{learner.command('freeze --yes')}`"
    raise Refusal("tampered", f"tampered: {current} is not frozen version {header.version}; {repair}")


def load(learner: AnyLearner, header: FrozenHeader) -> list[Any]:
    decoder = msgspec.json.Decoder(learner.row_type)
    return [decoder.decode(line) for line in verify(learner, header)]


def _paths(learner: AnyLearner) -> tuple[Path, Path]:
    return learner.store.folder / "heldout.jsonl", learner.store.folder / "heldout.next.jsonl"


def _version(lines: list[bytes]) -> str:
    return digest(b"\n".join(lines))


def _lines(path: Path, header: FrozenHeader) -> list[bytes] | None:
    """The rows, if the file is that version. Line ends and blank lines are not content."""
    try:
        first, *lines = filter(None, map(bytes.strip, path.read_bytes().removeprefix(BOM).splitlines()))
        is_intact = (
            msgspec.json.decode(first, type=FrozenHeader) == header and _version(lines) == header.version
        )
    except (FileNotFoundError, ValueError, *UNDECODABLE):
        return None
    return lines if is_intact else None
