"""One try at a job, as the hashed words by which it is compared with the next."""

import posixpath
from collections.abc import Sequence
from typing import NamedTuple

from navin.calls.repairs import safety
from navin.calls.repairs.attempts import Digest
from navin.calls.repairs.likeness import purpose_of
from navin.calls.request import Request
from navin.calls.steps import Step
from navin.generated.calls.shell import FOLDER_CHANGERS
from navin.generated.calls.tools import READ_ONLY_TOOLS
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


def try_of(request: Request, step: Step | None, digest: Digest) -> Try:
    words = words_of(request, step)
    hashed = [digest(word) for word in words]
    if step is None:
        tool = command_of(request, None, digest)
        path = request.subject.value if request.tool == "read_file" and request.subject else ""
        folder = digest(posixpath.dirname(path) + posixpath.splitext(path)[1]) if path else ""
        risks = sorted(map(digest, _risky_arguments(request)))
        values = [digest(word) for word in words if " " not in word]
        only_looks = request.tool in READ_ONLY_TOOLS
        return Try(tool, tool, hashed, [], folder=folder, only_looks=only_looks, risks=risks, values=values)
    naming = spec.COMMAND_WORD.findall(
        " ".join([step.words[0], *(link.word for link in step.chain[1:] if not link.may_be_value)])
    )
    return Try(
        program=digest(step.program),
        command=command_of(request, step, digest),
        words=hashed,
        arguments=[digest(word) for word in arguments_of(step)],
        job=purpose_in(step),
        only_looks=step.only_looks,
        risks=sorted(map(digest, _risks(request, step, words))),
        guards=sorted(_guards(step, words)),
        options=[digest(word) for word in words if word.startswith("-")],
        values=[digest(word) for word in words if word[0].isalnum() and word not in naming],
    )


def arguments_of(step: Step) -> list[str]:
    """What a command is given to work on, without its options and the module that names it."""
    words = step.words[3:] if step.runs_module else step.words[1:]
    return [word for word in words if not word.startswith("-")][: spec.MAX_WORDS]


def _risky_arguments(request: Request) -> set[str]:
    return safety.risks(name for name, value in request.args.items() if value)


def _risks(request: Request, step: Step, words: list[str]) -> set[str]:
    found = _risky_arguments(request) | safety.risks([*step.options, *step.wrappers, *step.variables])
    if step.is_plain:
        return found
    commands = [verb for own in phrase_of(request, step) for verb in own.verbs]
    found |= {risk for name in commands for risk in safety.command_risks(name)}
    return found | safety.risks(words) | (set() if step.only_looks else RISKY_LETTERS.intersection(words))


def _guards(step: Step, words: list[str]) -> set[str]:
    if step.only_looks:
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
        words = [_typed_name(name, value) for name, value in given.items()]
        values = " ".join(str(value)[: spec.MAX_COMPARED_CHARS] for value in given.values())
        words += [word for word in spec.VALUE_WORD.findall(values) if not word.isdigit()]
    return list(dict.fromkeys(words))[: spec.MAX_WORDS]


def _typed_name(name: str, value: object) -> str:
    """An argument's name with the type of its value, which may be all that a retry changed."""
    return f"{name} {spec.TYPE_NAMES.get(type(value).__name__, 'an object')}"


def purpose_in(step: Step) -> str:
    return next((purpose_of(word) for word in step.words[1:3] if word in spec.JOBS), "")


def command_of(request: Request, step: Step | None, digest: Digest) -> str:
    subject = step.subject if step else request.needs[-1]
    return digest(subject.identity) if subject else ""
