"""Follows a failed step to the next try at its job, and notes which words changed.

This needs no names, so it works for any value of any program. It keeps only hashes, and the words themselves are read
from the transcript when a finding is shown.
"""

import posixpath
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from navin.calls import messages
from navin.calls.failed_steps import Failed
from navin.calls.repairs.attempts import Digest
from navin.calls.repairs.tries import Try, arguments_of, command_of, purpose_in, try_of, words_of
from navin.calls.request import Request
from navin.calls.step_results import StepResults
from navin.calls.steps import Step
from navin.generated.calls.shell import INTERPRETERS
from navin.generated.calls.tools import READ_ONLY_TOOLS, WRITING_TOOLS
from navin.generated.world import likeness as spec


class Pending(NamedTuple):
    """A failed try that waits for the next."""

    failure: str
    message: str  # the hash of its shape
    tried: Try
    calls_left: int
    quoted: Sequence[str]  # its words that the error repeats
    files: Sequence[str]  # the names that its output or its command may give a file
    since: str = ""  # what the session has done since: `edit`, `other` for a command that acts, or `look`


class Retries:
    """The failed steps of one session whose job has not been tried again."""

    def __init__(self, stored: Iterable[Any] = ()) -> None:
        pending = (Pending(*fields) for fields in stored)
        self._pending = [one._replace(tried=Try(*one.tried)) for one in pending]

    def stored(self) -> list[Any]:
        return self._pending

    def follow(
        self, row_id: str, request: Request, steps: StepResults, digest: Digest
    ) -> list[dict[str, Any]]:
        """Takes the session's next call. Returns the fields of each `Retry` in it."""
        if not (self._pending or steps.failed):
            return []
        found = []
        waiting = []
        for one in self._pending:
            if retry := _retry(one, request, steps, digest):
                found.append({"of": one.failure, **retry})
            elif one.calls_left > 1:
                waiting.append(one._replace(calls_left=one.calls_left - 1, since=_since(one, request)))
        for id_, failed in zip(steps.ids(row_id), steps.failed, strict=True):
            if _can_be_followed(request, failed):
                waiting.append(_pending(id_, request, failed, steps.printed.ends, digest))
        self._pending = waiting[-spec.FOLLOWED_CALLS :]
        return found


def _can_be_followed(request: Request, failed: Failed) -> bool:
    return bool(failed.suspects) if request.is_shell else request.tool not in WRITING_TOOLS


def _pending(id_: str, request: Request, failed: Failed, output: str, digest: Digest) -> Pending:
    step = failed.suspects[0] if failed.suspects else None
    quoted = [digest(word) for word in words_of(request, step) if word.partition(" ")[0] in output]
    names = [
        *spec.VALUE_WORD.findall(failed.message),
        *spec.FILE_NAME.findall(f"{output} {request.text[: spec.MAX_COMPARED_CHARS]}"),
    ]
    stems = list(dict.fromkeys(map(_stem, names)))[: spec.MAX_WORDS] if request.is_shell else []
    files = [digest(stem) for stem in stems]
    return Pending(
        id_, _shape(failed, digest), try_of(request, step, digest), spec.FOLLOWED_CALLS, quoted, files
    )


def _stem(path: str) -> str:
    return posixpath.basename(path).lstrip(".").partition(".")[0]


def _edited_files(request: Request) -> list[str]:
    if request.is_shell:
        subjects = [
            subject for step in request.steps if step.edits for subject in (*step.needs, *step.creates)
        ]
        return [subject.value for subject in subjects if subject.kind == "path"]
    return [subject.value for subject in request.needs if subject.kind == "target"]


def _shape(failed: Failed, digest: Digest) -> str:
    return digest(" ".join(messages.shape(failed.message)))


def _retry(pending: Pending, request: Request, steps: StepResults, digest: Digest) -> dict[str, Any] | None:
    """How a call tried a failed job again, if it did."""
    old = pending.tried
    candidates: list[Step | None] = [*request.steps] if request.is_shell else [None]
    for number, step in enumerate(candidates):
        if step and (step.is_setup or not step.chain):
            continue
        is_same_command = command_of(request, step, digest) == old.command
        errors = [_shape(own, digest) for own in steps.failed if step is None or step in own.suspects]
        if is_same_command and pending.message in errors:
            return {"how": "again"}
        if pending.since == "edit" or _follows_an_edit(request, number):
            if is_same_command and not old.folder:
                return {"how": "edited"}
            continue
        if step and step.only_looks and not old.only_looks:  # `--help` always works
            continue
        has_worked = step in steps.passed if step else is_same_command and not errors
        if (
            has_worked
            and _is_related(old, step, digest)
            and (retry := _compared(pending, try_of(request, step, digest), request, number))
        ):
            return retry
    mends_it = any(digest(_stem(path)) in pending.files for path in _edited_files(request))
    return {"how": "edited"} if mends_it else None


def _is_related(old: Try, step: Step | None, digest: Digest) -> bool:
    """Being next is not enough: a step must share the failed one's program, its purpose or its arguments."""
    if step is None or digest(step.program) == old.program or (old.job and purpose_in(step) == old.job):
        return True
    return bool(old.arguments) and set(old.arguments) <= set(map(digest, arguments_of(step)))


def _follows_an_edit(request: Request, number: int) -> bool:
    """A script on the command line is edited by sending it anew."""
    is_script = any(
        step.runs_inline or (step.simple.heredoc and INTERPRETERS.search(step.program))
        for step in request.steps[number : number + 1]
    )
    return is_script or any(step.edits for step in request.steps[:number])


def _compared(pending: Pending, new: Try, request: Request, number: int) -> dict[str, Any] | None:
    if set(new.words) == set(pending.tried.words):
        is_first = all(step.only_looks for step in request.steps[:number])
        return {"how": "same" if is_first and pending.since != "other" else "prepared"}
    is_soon = spec.FOLLOWED_CALLS - pending.calls_left < spec.WITHIN_CALLS
    if is_soon and _does_same_job(pending, new):
        return {"step": number, **_difference(pending.tried, new, request)}
    return None


def _difference(old: Try, new: Try, request: Request) -> dict[str, Any]:
    is_safe = set(new.risks) <= set(old.risks) and set(old.guards) == set(new.guards)
    adds = [word for word in new.words if word not in old.words]
    # A tool that is merely given less does less.
    drops = [word for word in old.words if word not in new.words] if adds or request.is_shell else []
    return {
        "how": "changed" if is_safe else "withheld",
        "adds": adds[: spec.MAX_CHANGED_WORDS],
        "drops": drops[: spec.MAX_CHANGED_WORDS],
        "is_other_program": new.program != old.program,
        "is_other_command": new.command != old.command,
    }


def _does_same_job(pending: Pending, new: Try) -> bool:
    """Whether a related try is close enough to the failed one."""
    old = pending.tried
    # Any file can be read, so it must be one that a search showed in the place of the missing one.
    if old.folder:
        return new.folder == old.folder and bool(pending.since)
    if new.program != old.program:
        return True
    has_same_aim = not set(old.values).isdisjoint(new.values) or (bool(old.job) and old.job == new.job)
    is_same_job = new.command == old.command or (has_same_aim and not old.only_looks)
    return is_same_job and _is_small_change(pending, new)


def _is_small_change(pending: Pending, new: Try) -> bool:
    """Another value makes another job, unless the error complained of what was left out."""
    old = pending.tried
    dropped = set(old.words) - set(new.words)
    if dropped.intersection(old.values) and dropped.isdisjoint(pending.quoted):
        return False
    unexplained = dropped.difference(pending.quoted)
    return (
        len(dropped) <= max(spec.MAX_DROPPED_SHARE * len(old.words), 1)
        and len(unexplained) <= max(spec.MAX_UNQUOTED_SHARE * len(old.words), 1)
        and len(set(old.options) ^ set(new.options)) <= spec.MAX_CHANGES
    )


def _since(pending: Pending, request: Request) -> str:
    edits = any(step.edits for step in request.steps) if request.is_shell else request.tool in WRITING_TOOLS
    if edits or pending.since == "edit":
        return "edit"
    acts = (
        any(not step.only_looks for step in request.steps)
        if request.is_shell
        else request.tool not in READ_ONLY_TOOLS
    )
    if acts or pending.since == "other":
        return "other"
    return "look" if request.tool != "read_file" else pending.since
