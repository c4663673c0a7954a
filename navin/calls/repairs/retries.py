"""Follows a failed step to the next try at its job, and notes which words changed.

This needs no names, so it works for any value of any program. It keeps only hashes, and the words themselves are read
from the transcript when a finding is shown.
"""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from navin.calls.failed_steps import Failed, Steps
from navin.calls.outcome import changes_things
from navin.calls.repairs import safety
from navin.calls.repairs.attempts import Digest
from navin.calls.repairs.likeness import purpose_of
from navin.calls.request import Request
from navin.calls.steps import Step, is_verb
from navin.generated.calls.shell import FOLDER_CHANGERS
from navin.generated.calls.tools import READ_ONLY_TOOLS, WRITING_TOOLS
from navin.generated.calls.traits import INCIDENTAL_ARGUMENTS
from navin.generated.world import likeness as spec
from navin.generated.world.safeguards import GUARDING_COMMANDS, GUARDING_LETTERS, RISKY_LETTERS


class Try(NamedTuple):
    """One try at a job: a step with what prepared it, or a call of another tool. Its words are hashed."""

    program: str
    command: str
    words: Sequence[str]
    arguments: Sequence[str]  # what its program is given to work on
    job: str = ""  # the verb that says what it is for
    folder: str = ""  # of a file that a tool reads
    only_looks: bool = False
    risks: Sequence[str] = ()
    guards: Sequence[str] = ()
    options: Sequence[str] = ()
    values: Sequence[str] = ()  # the words that name neither its command nor an option


class Pending(NamedTuple):
    """A failed try that waits for the next."""

    failure: str
    tried: Try
    calls_left: int
    quoted: Sequence[str]  # its words that the error repeats
    since: str = ""  # what the session has done since: `edit`, `other` for a command that acts, or `look`


class Retries:
    """The failed steps of one session whose job has not been tried again."""

    def __init__(self, stored: Iterable[Any] = ()) -> None:
        pending = (Pending(*fields) for fields in stored)
        self._pending = [one._replace(tried=Try(*one.tried)) for one in pending]

    def stored(self) -> list[Any]:
        return self._pending

    def follow(self, row_id: str, request: Request, steps: Steps, digest: Digest) -> list[dict[str, Any]]:
        """Takes the session's next call. Returns the fields of each `Retry` in it."""
        if not (self._pending or steps.failed):
            return []
        found = []
        waiting = []
        if self._pending:
            tries = list(_tries(request, steps, digest))
            for one in self._pending:
                if retry := _retry(one, tries, request):
                    found.append(retry)
                elif one.calls_left > 1:
                    waiting.append(one._replace(calls_left=one.calls_left - 1, since=_since(one, request)))
        for id_, failed in zip(steps.ids(row_id), steps.failed, strict=True):
            if _can_be_followed(request, failed):
                waiting.append(_pending(id_, request, failed, digest))
        self._pending = waiting[-spec.FOLLOWED_CALLS :]
        return found


def _can_be_followed(request: Request, failed: Failed) -> bool:
    return bool(failed.suspects) if request.is_shell else request.tool not in WRITING_TOOLS


def _pending(id_: str, request: Request, failed: Failed, digest: Digest) -> Pending:
    step = failed.suspects[0] if failed.suspects else None
    quoted = [digest(word) for word in words_of(request, step) if word.partition(" ")[0] in failed.output]
    return Pending(id_, _try(request, step, digest), spec.FOLLOWED_CALLS, quoted)


def _tries(request: Request, steps: Steps, digest: Digest) -> Iterator[tuple[int, Try, bool]]:
    """Each try in a call, with its step's number and whether it worked."""
    if not request.is_shell:
        if request.tool not in WRITING_TOOLS:
            yield 0, _try(request, None, digest), not steps.failed
        return
    for number, step in enumerate(request.steps):
        if step.chain and not step.is_setup:
            yield number, _try(request, step, digest), step in steps.passed


def _retry(pending: Pending, tries: list[tuple[int, Try, bool]], request: Request) -> dict[str, Any] | None:
    old = pending.tried
    for number, new, has_worked in tries:
        is_edited = pending.since == "edit" or any(step.edits for step in request.steps[: number + 1])
        if is_edited and new.command == old.command and not old.folder:
            return {"of": pending.failure, "how": "edited"}
        if is_edited or not has_worked:
            continue
        if set(new.words) == set(old.words):
            is_prepared = pending.since == "other" or not all(
                step.only_looks for step in request.steps[:number]
            )
            return {"of": pending.failure, "how": "prepared" if is_prepared else "same"}
        is_soon = spec.FOLLOWED_CALLS - pending.calls_left < spec.WITHIN_CALLS
        if is_soon and _does_same_job(pending, new):
            return {"of": pending.failure, "step": number, **_difference(old, new, request)}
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
        "is_other_command": new.command != old.command,
    }


def _does_same_job(pending: Pending, new: Try) -> bool:
    """Being next is not enough: the two must share most of their words, or their purpose."""
    old = pending.tried
    if new.only_looks and not old.only_looks:  # `--help` always works
        return False
    if (
        old.folder
    ):  # any file can be read, so it must be one that a search showed in the place of the missing one
        return new.folder == old.folder and bool(pending.since)
    if new.program == old.program:
        return _is_small_change(pending, new) and (new.command == old.command or not old.only_looks)
    has_same_arguments = bool(old.arguments) and set(old.arguments) <= set(new.arguments)
    return has_same_arguments or (bool(old.job) and old.job == new.job)


def _is_small_change(pending: Pending, new: Try) -> bool:
    """Another value makes another job, unless the error complained of what was left out."""
    old = pending.tried
    dropped = set(old.words) - set(new.words)
    if dropped.intersection(old.values) and dropped.isdisjoint(pending.quoted):
        return False
    changed_options = set(old.options) ^ set(new.options)
    return (
        len(dropped) <= spec.MAX_DROPPED_SHARE * len(old.words) and len(changed_options) <= spec.MAX_CHANGES
    )


def _since(pending: Pending, request: Request) -> str:
    edits = any(step.edits for step in request.steps) if request.is_shell else request.tool in WRITING_TOOLS
    if edits or pending.since == "edit":
        return "edit"
    acts = any(not step.only_looks for step in request.steps) if request.is_shell else _acts(request)
    if acts or pending.since == "other":
        return "other"
    return "look" if request.tool != "read_file" else pending.since


def _acts(request: Request) -> bool:
    return request.tool not in READ_ONLY_TOOLS or changes_things(request.tool)


def _try(request: Request, step: Step | None, digest: Digest) -> Try:
    words = words_of(request, step)
    hashed = [digest(word) for word in words]
    if step is None:
        tool = digest(request.needs[-1].identity)
        path = request.subject.value if request.tool == "read_file" and request.subject else ""
        folder = digest(posixpath.dirname(path) + posixpath.splitext(path)[1]) if path else ""
        risks = sorted(map(digest, safety.risks(request.args)))
        values = [digest(word) for word in words if " " not in word]
        only_looks = request.tool in READ_ONLY_TOOLS
        return Try(tool, tool, hashed, [], folder=folder, only_looks=only_looks, risks=risks, values=values)
    naming = spec.COMMAND_WORD.findall(
        " ".join([step.words[0], *(link.word for link in step.chain[1:] if not link.may_be_value)])
    )
    verbs = [word for word in step.words[1:3] if is_verb(word) and word in spec.JOBS]
    return Try(
        program=digest(step.program),
        command=digest((step.subject or step.chain[0]).identity if step.chain else step.program),
        words=hashed,
        arguments=[digest(word) for word in _arguments(step)],
        job=purpose_of(verbs[0]) if verbs else "",
        only_looks=step.only_looks,
        risks=sorted(map(digest, _risks(request, step, words))),
        guards=sorted(_guards(step, words)),
        options=[digest(word) for word in words if word.startswith("-")],
        values=[digest(word) for word in words if word[0].isalnum() and word not in naming],
    )


def _arguments(step: Step) -> list[str]:
    """What a command is given to work on, without its options and the module that names it."""
    words = step.words[3:] if step.runs_module else step.words[1:]
    return [word for word in words if not word.startswith("-")][: spec.MAX_WORDS]


def _risks(request: Request, step: Step, words: list[str]) -> set[str]:
    found = safety.risks(request.args)
    if step.is_plain and not step.wrappers:
        return found | safety.risks(step.options)
    commands = [verb for own in phrase_of(request, step) for verb in own.verbs]
    found |= {risk for name in commands for risk in safety.command_risks(name)}
    return found | safety.risks(words) | RISKY_LETTERS.intersection(words)


def _guards(step: Step, words: list[str]) -> set[str]:
    if step.is_plain:
        return set()
    options = safety.guards([*step.options, *step.variables]) | GUARDING_LETTERS.intersection(words)
    return options | safety.guards(step.verbs, GUARDING_COMMANDS)


def phrase_of(request: Request, step: Step) -> list[Step]:
    """A step with those just before it that prepare it, as in `source env.sh && make`."""
    phrase = [step]
    for before in reversed(request.steps[: request.steps.index(step)]):
        if before.simple.then != "&&" and before.program not in spec.PREPARING:
            break
        if before.program in spec.PREPARING or not before.only_looks:
            phrase.insert(0, before)
    return phrase


def words_of(request: Request, step: Step | None) -> list[str]:
    """The words by which two tries are compared."""
    if step:
        text = " ".join(
            own.simple.text for own in phrase_of(request, step) if own.program not in FOLDER_CHANGERS
        )
        words = spec.COMMAND_WORD.findall(text[: spec.MAX_COMPARED_CHARS])
    else:
        given = {name: value for name, value in request.args.items() if name not in INCIDENTAL_ARGUMENTS}
        words = [typed_name(name, value) for name, value in given.items()]
        values = " ".join(str(value)[: spec.MAX_COMPARED_CHARS] for value in given.values())
        words += [word for word in spec.VALUE_WORD.findall(values) if not word.isdigit()]
    return list(dict.fromkeys(words))[: spec.MAX_WORDS]


def typed_name(name: str, value: object) -> str:
    """An argument's name with the type of its value, which may be all that a retry changed."""
    return f"{name} {spec.TYPE_NAMES.get(type(value).__name__, 'an object')}"
