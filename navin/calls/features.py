"""The secret-free fields of a call's row, as plain data, which a hook writes with no further import."""

import json
import posixpath
from collections import OrderedDict
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from navin.calls import failure_fields, names
from navin.calls.call import Call
from navin.calls.failed_steps import is_unflagged_error
from navin.calls.hashing import hasher_for
from navin.calls.outcome import Outcome, read_outcome
from navin.calls.repairs.retries import Retries
from navin.calls.repairs.waiting import Waiting
from navin.calls.request import Request, read_request
from navin.calls.step_results import StepResults, muted
from navin.generated.calls.reading import REMEMBERED_READINGS
from navin.generated.calls.traits import MAX_TRAITS
from navin.generated.lifecycle.storage import HELDOUT_ONE_IN, REMEMBERED_SESSIONS
from navin.generated.world.limits import SESSION_MEMORY
from navin.storage.clock import now
from navin.storage.disk import bucket

Fields = dict[str, Any]

UNKNOWN = "?"  # a part of a session's context, for a call that belongs to no session

_MAX_MS = 10**12
_SORTED = json.JSONEncoder(sort_keys=True, default=str)


@lru_cache(maxsize=REMEMBERED_READINGS)
def is_heldout(session: str, key: str) -> bool:
    """Whether a session's calls with this key are kept out of training.

    They go together, so that a burst of retries is never on both sides. The hash has no salt, so that the answer
    is the same on every machine.
    """
    return bucket(f"{session}\n{key}", HELDOUT_ONE_IN) == 0


class Context:
    """What one session has done so far. It holds only what its rows hold, so a hook may store it."""

    def __init__(self, stored: Sequence[Any] = (("", ""), {}, ())) -> None:
        (key, cls), last, waiting, *retries = stored
        self.previous = (key, cls)
        self.last = dict(last)  # the latest answer for each key, subject and exact call
        self.waiting = Waiting(waiting)
        self.retries = Retries(*retries)

    def stored(self) -> list[Any]:
        return [self.previous, self.last, self.waiting.stored(), self.retries.stored()]

    @property
    def has_open_failures(self) -> bool:
        return bool(self.waiting.stored() or self.retries.stored())

    def recall(self, row: Fields) -> Fields:
        return {
            "key_last": self.last.get(row["key"], ""),
            "subject_last": self.last.get(row["subject"], ""),
            "call_last": self.last.get(row["call"], ""),
            "previous_key": self.previous[0],
            "previous_cls": self.previous[1],
        }

    def remember(self, row: Fields) -> None:
        if len(self.last) > SESSION_MEMORY:
            self.last.clear()
        cls = row["cls"]
        self.previous = (row["key"], cls)
        self.last |= {row["key"]: cls, row["subject"]: f"{row['tool']} {cls}", row["call"]: cls}


class Describer:
    """Turns calls into the fields of their rows. It must get them in the order in which they were answered."""

    def __init__(self, salt: bytes, is_brief: bool = False) -> None:
        """A brief row has all that findings need, and lacks the features that only the head reads."""
        self.hash = hasher_for(salt)
        self._is_brief = is_brief
        self.contexts: OrderedDict[str, Context] = OrderedDict()

    def thread(self, call: Call) -> str:
        return self.hash.recurring(f"thread:{call.thread} {call.session}", 16)

    def unanswered(self, call: Call, request: Request) -> Fields:
        """Everything that is known before the call. Its class is a placeholder that no table reads."""
        traits = chain(request.traits, *request.step_traits)
        trait_hashes = list(dict.fromkeys(map(self.hash.trait, traits)))
        row = {
            "id": self.hash.row_id(call.id),
            "ts": call.ts or now(),
            "session": self.hash.session(call.session),
            "tool": request.tool,
            "key": request.key,
            "cls": "ok",
            "needs": self.hash.subjects(request.needs),
            "subject": self.hash.subject(request.subject) if request.subject else "",
            "traits": " ".join(trait_hashes[:MAX_TRAITS]),
        }
        if request.main:
            row["detail"] = self.hash.recurring(request.main.verbs[-1], 8)
        return row if self._is_brief else row | self._features(call, request)

    def _features(self, call: Call, request: Request) -> Fields:
        digest = self.hash.recurring
        main = request.main
        episode = call.episode
        if episode and not names.is_identifier(episode):
            episode = digest(episode)
        row: Fields = {
            "heldout": is_heldout(call.session, request.key),
            "episode": episode,
            "call": self.hash(request.tool + (request.text if main else _canonical(request))),
            "options": digest(" ".join(sorted(main.options if main else request.args)), 8),
            "form": _form(request),
            "size": str(len(request.text).bit_length()),
        }
        if request.subject and request.subject.kind in ("path", "target"):
            row["folder"] = digest(posixpath.dirname(request.subject.value), 8)
        if main:
            row["programs"] = digest(" ".join(step.program for step in request.steps if not step.is_setup), 8)
            row["last"] = digest(request.steps[-1].verbs[-1], 8)
        return row

    def question(self, call: Call) -> Fields:
        """The fields of a call that is asked about outside any session, which differ from those of a session's first."""
        row = self.unanswered(call, read_request(call))
        return row | dict.fromkeys(Context().recall(row), UNKNOWN)

    def answered(self, call: Call, context: Context | None = None) -> Fields | None:
        """The fields of an answered call, or None if its result is not the tool's answer."""
        request = read_request(call)
        outcome = read_outcome(call, request)
        if outcome is None:
            return None
        context = context or self._context(call)
        row = self.unanswered(call, request)
        row["cls"] = outcome.cls
        row["proves"] = self.hash.subjects(outcome.proves)
        if call.ms is not None and 0 <= call.ms < _MAX_MS:
            row["ms"] = round(call.ms)
        if (
            request.is_shell
            or outcome.failure
            or context.has_open_failures
            or is_unflagged_error(call, request)
        ):
            self._add_steps(row, StepResults(call, request, outcome), outcome, context)
        if not self._is_brief:
            row |= context.recall(row)
            context.remember(row)
        return row

    def _add_steps(self, row: Fields, steps: StepResults, outcome: Outcome, context: Context) -> None:
        """Adds the steps that failed, and those that tried the job of an earlier failure again."""
        request = steps.printed.request
        if unheard := [subject for step in muted(request) for subject in step.needs]:
            row["muted"] = self.hash.subjects(unheard)
        failures = [failure_fields.of(failed, request, self.hash) for failed in steps.failed]
        if outcome.failure:
            row |= failures.pop(0)
        if failures:
            row["also_failed"] = failures
        if noise := {failure_fields.noise_shape(line, step, request) for step, line in steps.noise()} - {""}:
            row["noise"] = sorted(noise)
        for mended in context.waiting.mended_by(row, request, outcome, steps, self.hash):
            repairs = [{"of": mended.attempt.row, **change} for change in mended.changes]
            row["repairs"] = [*row.get("repairs", []), *repairs]
            if (instead := mended.instead) and not outcome.failure:
                row |= {"replaces": mended.attempt.subject, "kind": instead.kind, "name": instead.name}
        if retries := context.retries.follow(row["id"], request, steps, self.hash.short):
            row["retries"] = retries

    def _context(self, call: Call) -> Context:
        thread = self.thread(call)
        context = self.contexts.pop(thread, None) or Context()
        self.contexts[thread] = context
        if len(self.contexts) > REMEMBERED_SESSIONS:
            self.contexts.popitem(last=False)
        return context


def _canonical(request: Request) -> str:
    try:
        return _SORTED.encode(request.args)
    except (TypeError, ValueError, RecursionError):
        return " ".join(request.args)


def _form(request: Request) -> str:
    """A letter each for a hidden status, a pipe, several commands, a heredoc, muted errors, a write and an echo."""
    steps = request.steps
    main = request.main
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
