"""Turns calls into secret-free rows."""

import hashlib
import json
import posixpath
from collections import OrderedDict
from collections.abc import Iterable

from navin.calls import names
from navin.calls.call import Call, now
from navin.calls.outcome import Outcome, read_outcome
from navin.calls.request import Request, read_request
from navin.calls.subjects import Subject
from navin.generated.lifecycle.storage import HELDOUT_ONE_IN, REMEMBERED_SESSIONS
from navin.generated.world.advice import SESSION_MEMORY
from navin.generated.world.records import Row
from navin.lifecycle.files import lot
from navin.world.replacement import Misses

UNKNOWN = "?"

_MAX_MS = 10**12


def is_heldout(session: str, key: str) -> bool:
    """By group, so that a burst of retries is never on both sides; unsalted, so that it is the same everywhere."""
    return lot(f"{session}\n{key}", HELDOUT_ONE_IN) == 0


class Hasher:
    def __init__(self, salt: bytes) -> None:
        self._keyed = hashlib.blake2b(key=salt[: hashlib.blake2b.MAX_KEY_SIZE], digest_size=8)

    def __call__(self, text: str, length: int = 12) -> str:
        keyed = self._keyed.copy()
        keyed.update(text.encode(errors="replace"))
        return keyed.hexdigest()[:length]

    def subjects(self, subjects: Iterable[Subject]) -> list[str]:
        return [self(identity) for identity in dict.fromkeys(subject.identity for subject in subjects)]


class _Trail:
    """What one session has done so far."""

    def __init__(self) -> None:
        self.previous = ("", "")
        self.last: dict[str, str] = {}
        self.misses = Misses()

    def recall(self, row: Row) -> None:
        row.previous_key, row.previous_cls = self.previous
        row.key_last = self.last.get(row.key, "")
        row.subject_last = self.last.get(row.subject, "")
        row.call_last = self.last.get(row.call, "")

    def remember(self, row: Row) -> None:
        if len(self.last) > SESSION_MEMORY:
            self.last.clear()
        self.previous = (row.key, row.cls)
        self.last |= {row.key: row.cls, row.subject: f"{row.tool} {row.cls}", row.call: row.cls}


class RowMaker:
    """Rows for calls in the order in which they were answered."""

    def __init__(self, salt: bytes) -> None:
        self.hash = Hasher(salt)
        self._trails: OrderedDict[str, _Trail] = OrderedDict()

    def unanswered(self, call: Call, request: Request) -> Row:
        """Everything that is known before the call. Its class is a placeholder that no table reads."""
        digest, main = self.hash, request.main
        episode = call.episode
        row = Row(
            id=digest(f"call:{call.id}", 16),
            ts=call.ts or now(),
            session=digest(f"session:{call.session}"),
            tool=request.tool,
            key=request.key,
            cls="ok",
            heldout=is_heldout(call.session, request.key),
            episode=episode and (episode if names.is_identifier(episode) else digest(episode)),
            needs=digest.subjects(request.needs),
            call=digest(request.tool + (request.text if main else _canonical(request))),
            subject=digest(request.subject.identity) if request.subject else "",
            options=digest(" ".join(sorted(main.options if main else request.args)), 8),
            form=_form(request),
            size=str(len(request.text).bit_length()),
        )
        if request.subject and request.subject.kind in ("path", "target"):
            row.folder = digest(posixpath.dirname(request.subject.value), 8)
        if main:
            row.detail = digest(main.verbs[-1], 8)
            row.programs = digest(" ".join(step.program for step in request.steps if not step.is_setup), 8)
            row.last = digest(request.steps[-1].verbs[-1], 8)
        return row

    def question(self, call: Call) -> Row:
        """A call asked about outside any session. That is not the same as a session's first call."""
        row = self.unanswered(call, read_request(call))
        row.previous_key = row.previous_cls = row.key_last = row.subject_last = row.call_last = UNKNOWN
        return row

    def row(self, call: Call) -> Row | None:
        """None when the result is not the tool's answer."""
        request = read_request(call)
        outcome = read_outcome(call, request)
        if outcome is None:
            return None
        row, trail = self.unanswered(call, request), self._trail(call.session)
        trail.recall(row)
        self._answer(row, outcome)
        row.ms = round(call.ms) if call.ms is not None and 0 <= call.ms < _MAX_MS else None
        if found := trail.misses.replaced_by(request, outcome):
            missing, instead = found
            row.replaces, row.kind, row.name = self.hash(missing.identity), instead.kind, instead.name
        trail.remember(row)
        return row

    def _answer(self, row: Row, outcome: Outcome) -> None:
        row.cls = outcome.cls
        row.proves = self.hash.subjects(outcome.proves)
        if outcome.blames:
            row.blames = self.hash(outcome.blames.identity)
            row.kind, row.name = outcome.blames.kind, outcome.blames.name

    def _trail(self, session: str) -> _Trail:
        trail = self._trails.pop(session, None) or _Trail()
        self._trails[session] = trail
        if len(self._trails) > REMEMBERED_SESSIONS:
            self._trails.popitem(last=False)
        return trail


def _canonical(request: Request) -> str:
    try:
        return json.dumps(request.args, sort_keys=True, default=str)
    except (TypeError, ValueError, RecursionError):
        return " ".join(request.args)


def _form(request: Request) -> str:
    """Hidden status, pipe, several commands, heredoc, muted errors, write, echo."""
    steps, main = request.steps, request.main
    if main is None:
        return ""
    traits = {
        "h": main.simple.hidden,
        "p": steps[-1].simple.reads_pipe,
        "s": sum(not step.is_setup and not step.simple.reads_pipe for step in steps) > 1,
        "d": main.simple.heredoc,
        "m": main.simple.mutes_errors,
        "w": any(step.writes for step in steps),
        "e": any(step.program == "echo" for step in steps),
    }
    return "".join(letter for letter, present in traits.items() if present)
