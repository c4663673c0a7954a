"""What is remembered of a call in order to compare it with another.

It holds only what a row may hold, so a hook can store it.
"""

import posixpath
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from navin.calls.blame import Diagnosis
from navin.calls.repairs import jobs, safety
from navin.calls.request import Request
from navin.calls.shell import EXPANDED
from navin.calls.steps import Step
from navin.calls.traits import modes
from navin.generated.calls.shell import FOLDER_OPTIONS
from navin.generated.calls.tools import READ_ONLY_TOOLS
from navin.generated.calls.traits import FIELD_OPTIONS, INCIDENTAL_ARGUMENTS
from navin.generated.world.likeness import MAX_WORDS
from navin.generated.world.safeguards import GUARDING_COMMANDS

Digest = Callable[[str], str]

_COMPARED = ("option", "field", "argument", "variable", "folder", "wrapper", "earlier", "quoting")


class Shape(NamedTuple):
    """What is compared of one command, or of one call of another tool. Only the names in it are not hashed."""

    command: str  # its subject
    traits: dict[str, list[str]]  # the kind and the name of each
    name: str = ""
    program: str = ""
    program_name: str = ""
    verbs: Sequence[str] = ()  # the words of its subject after the program
    words: Sequence[str] = ()  # all words after the program
    operands: Sequence[str] = ()
    values: Sequence[str] = ()  # words that follow an option, and may belong to it
    risks: Sequence[str] = ()
    guards: Sequence[str] = ()
    only_looks: bool = False
    only_checks: bool = False  # it is known to only read, build, generate, test or lint


def shape_of(request: Request, step: Step | None, digest: Digest, failure: Diagnosis | None = None) -> Shape:
    traits = [trait for trait in request.traits_of(step) if trait.kind in _COMPARED and not trait.is_cluster]
    if failure and failure.trait and failure.trait.kind in _COMPARED:
        traits.append(failure.trait)
    is_mute = bool(failure and failure.cause.safeguard)  # nothing is learned after it, so no name is needed
    described = {
        digest(trait.identity): [trait.kind, "" if is_mute else trait.name or ""] for trait in traits
    }
    if step is None or step.subject is None:
        given = [value for name, value in request.args.items() if name not in INCIDENTAL_ARGUMENTS]
        tool = "" if request.is_shell else digest(request.needs[-1].identity)
        values = [digest(repr(value)) for value in given[:MAX_WORDS]]
        return Shape(tool, described, values=values, only_checks=request.tool in READ_ONLY_TOOLS)
    command = step.subject
    if failure and failure.subject and failure.subject.kind == "command":
        command = failure.subject  # the program may have said that a word is a sub-command
    depth = next((at for at, link in enumerate(step.chain) if link.identity == command.identity), 0)
    verbs = [link.word for link in step.chain[1 : depth + 1]]
    operands, values = _operands_and_values(step, [*verbs, *modes(step)])
    return Shape(
        command=digest(command.identity),
        traits=described,
        name=command.name or "",
        program=digest(step.program),
        program_name=step.chain[0].name or "",
        verbs=[digest(verb) for verb in verbs],
        words=[digest(word) for word in step.words[1 : MAX_WORDS + 1]],
        operands=sorted({digest(word) for word in operands}),
        values=sorted({digest(word) for word in values}),
        risks=sorted(map(digest, safety.command_risks(step.verbs[depth]))),
        guards=sorted(safety.guards([step.verbs[depth]], GUARDING_COMMANDS)),
        only_looks=step.only_looks,
        only_checks=jobs.only_checks(step),
    )


def _operands_and_values(step: Step, verbs: list[str]) -> tuple[list[str], list[str]]:
    """A command's operands, and its options' values.

    Paths lose their folders, since a repair may run in another.
    """
    operands: list[str] = []
    values: list[str] = []
    traited = {*FIELD_OPTIONS, *FOLDER_OPTIONS.get(step.program, ())}  # their values are traits
    for before, word in pairwise(step.words[: MAX_WORDS + 1]):
        option, equals, value = word.partition("=")
        if word.startswith("-"):
            if equals and option not in traited:
                values.append(value)
        elif word not in (*verbs, "", EXPANDED) and before not in traited and option not in step.variables:
            follows_option = before.startswith("-") and before != "--" and "=" not in before
            if follows_option:
                values.append(word)
            else:
                operands.append(word)
    return [last_part(word) for word in operands], [last_part(word) for word in values]


def last_part(word: str) -> str:
    return posixpath.basename(word.rstrip("/"))


class Attempt(NamedTuple):
    """A failed call that waits for its repair."""

    row: str
    cause: str
    subject: str  # the hash of what it blames, as in its row
    kind: str
    name: str
    trait: str
    shape: Shape
    calls_left: int
    edited: bool = False  # a file has changed since, which may be what mended it
    between: tuple[tuple[str, str], ...] = ()  # the subject and the name of each command that has acted since
