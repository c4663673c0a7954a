"""What is remembered of a call in order to compare it with another. It holds only what a row may hold, so a hook can store it."""

import posixpath
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from navin.calls.request import Request
from navin.calls.shell import EXPANDED
from navin.calls.steps import Step
from navin.calls.traits import Trait
from navin.generated.calls.traits import FIELD_OPTIONS, INCIDENTAL_ARGUMENTS
from navin.generated.world.likeness import LOOKING, MAX_WORDS
from navin.learners.world.repairs import safety

Digest = Callable[[str], str]


class Shape(NamedTuple):
    """One command, or one call of another tool. Texts are hashed unless they are called names."""

    command: str  # its subject
    name: str
    program: str
    program_name: str
    verbs: list[str]  # the words of its subject after the program
    words: list[str]  # all words after the program
    operands: list[str]
    values: list[str]  # words that follow an option, and may belong to it
    traits: dict[str, list[str]]  # the kind and the name of each
    risks: list[str]
    guards: list[str]
    only_looks: bool


def shape_of(request: Request, step: Step | None, digest: Digest, blamed: Trait | None = None) -> Shape:
    traits = [trait for trait in request.traits_of(step) if trait.kind not in ("form", "word")]
    traits = [
        trait for trait in traits if not trait.is_cluster and trait.identity != (blamed and blamed.identity)
    ]
    traits += [blamed] if blamed and blamed.kind != "form" else []
    described = {digest(trait.identity): [trait.kind, trait.name or ""] for trait in traits}
    if step is None or step.subject is None:
        tool = request.needs[-1] if request.needs and not request.is_shell else None
        given = [value for name, value in request.args.items() if name not in INCIDENTAL_ARGUMENTS]
        values = [digest(repr(value)) for value in given[:MAX_WORDS]]
        command, name = (digest(tool.identity), tool.name or "") if tool else ("", "")
        return Shape(command, name, command, name, [], [], [], values, described, [], [], False)
    certain = [link for link in step.chain if not link.may_be_value]
    verbs = [link.word for link in certain[1:]]
    operands, values = _operands_and_values(step.words[: MAX_WORDS + 1], verbs)
    names = [step.verbs[len(certain) - 1]]
    return Shape(
        command=digest(step.subject.identity),
        name=step.subject.name or "",
        program=digest(step.program),
        program_name=step.chain[0].name or "",
        verbs=[digest(verb) for verb in verbs],
        words=[digest(word) for word in step.words[1 : MAX_WORDS + 1]],
        operands=sorted({digest(word) for word in operands}),
        values=sorted({digest(word) for word in values}),
        traits=described,
        risks=sorted(map(digest, safety.risks(names))),
        guards=sorted(safety.guards(names)),
        only_looks=step.is_plain
        or not LOOKING.isdisjoint([step.program, *step.words[1:3], *verbs, *step.options]),
    )


def _operands_and_values(words: list[str], verbs: list[str]) -> tuple[list[str], list[str]]:
    """Of a path only the last part, since a repair may run in another folder."""
    operands: list[str] = []
    values: list[str] = []
    for before, word in pairwise(words):
        option, equals, value = word.partition("=")
        if word.startswith("-"):
            values += [value] * bool(equals and option not in FIELD_OPTIONS)
        elif word not in (*verbs, "", EXPANDED) and before not in FIELD_OPTIONS:
            follows_option = before.startswith("-") and before != "--" and "=" not in before
            (values if follows_option else operands).append(word)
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
