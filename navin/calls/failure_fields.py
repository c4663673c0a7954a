"""What a row keeps of one failed step: its cause, what that blames, and hashes of its message."""

from hashlib import blake2b
from typing import Any

from navin.calls import messages
from navin.calls.failed_steps import Failed
from navin.calls.hashing import Hasher
from navin.calls.names import looks_secret
from navin.calls.repairs.commands import spelling
from navin.calls.repairs.jobs import family_of
from navin.calls.request import Request
from navin.calls.steps import Step
from navin.calls.subjects import Place, Subject
from navin.calls.traits import Trait
from navin.generated.calls import messages as spec
from navin.generated.calls.shell import TEXT_TAKERS
from navin.generated.calls.tools import ARGUMENT_NAMES

_SHAPE_BYTES = 4


def of(failed: Failed, request: Request, digest: Hasher) -> dict[str, Any]:
    failure = failed.diagnosis
    fields: dict[str, Any] = {"cause": failure.cause.id, "message": _message(failed, request, digest)}
    if subject := failure.subject:
        fields |= {"blames": digest.subject(subject), "kind": subject.kind, "name": subject.name}
    if trait := failure.trait:
        fields |= {"trait": digest.trait(trait), "part": trait.name}
    return fields


def noise_shape(line: str, step: Step, request: Request) -> str:
    """The shape that a line would have, had the step failed with it."""
    words = _shape(line, request)
    owner = family_of(step.program) if len(words) < spec.MIN_SHAPE_WORDS else ""
    return _unsalted(owner, words) if words else ""


def _message(failed: Failed, request: Request, digest: Hasher) -> dict[str, Any]:
    commands = _commands(failed, request)[: spec.MAX_SUSPECTS]
    fields: dict[str, Any] = {
        "is_refused": failed.is_refused,
        "may_be_a_guard": bool(spec.GUARD_WORDS.search(failed.message)),
        "commands": {digest.subject(command): _spelt(command) for command in commands},
        "narrower": [digest.trait(trait) for trait in narrower_traits(failed, request)],
        "is_ordinary": failed.is_ordinary,
        "only_asks": failed.only_asks,
    }
    if failed.step and _has_strayed(failed.step, request):
        fields["has_strayed"] = True
        missing = failed.diagnosis.subject
        if missing and missing.kind == "path":
            root = request.place.root
            fields["from_top"] = digest.subject(Place(root, root).subject("path", missing.word))
    message = _compared_message(failed)
    if words := _shape(message, request):
        owner = _owner(failed, request, words)
        without_numbers = "".join(char for char in message if not char.isdigit())
        fields["shape"] = _unsalted(owner, words)
        if spec.MIN_SHAPE_WORDS <= len(words) <= spec.MAX_STEM_WORDS:
            fields["stems"] = [
                _unsalted(owner, [*words[:at], "*", *words[at + 1 :]]) for at in range(1, len(words))
            ]
        fields["wording"] = digest(without_numbers, 8)
    return {name: value for name, value in fields.items() if value}


def _has_strayed(step: Step, request: Request) -> bool:
    place = request.place
    is_told = any(ARGUMENT_NAMES.get(name.lower()) == "folder" for name in request.args)
    is_below = step.folder != "." and not step.folder.startswith("/")
    return is_below and step.folder == place.subject("path", ".").value and not is_told


def _spelt(command: Subject) -> str:
    return spelling(command) if command.kind != "tool" else command.name or ""


def _commands(failed: Failed, request: Request) -> list[Subject]:
    if not request.is_shell:
        return request.needs[-1:]
    return [step.subject for step in failed.suspects if step.subject]


def narrower_traits(failed: Failed, request: Request) -> list[Trait]:
    """The longer sub-commands of a failed step, and then its options."""
    traits = request.traits_of(failed.step) if failed.step else []
    options = failed.step.options if failed.step else []
    words = [trait for trait in traits if trait.kind == "word"]
    return words + [
        trait for trait in traits if trait.kind == "option" and trait.name and trait.word in options
    ]


def _unsalted(owner: str, words: list[str]) -> str:
    return blake2b(" ".join([owner, *words]).encode(errors="replace"), digest_size=_SHAPE_BYTES).hexdigest()


def _compared_message(failed: Failed) -> str:
    """A host words its time limit in one way for a hook and in another in its transcript."""
    is_from_host = failed.diagnosis.cause.cls == "timeout" and not failed.diagnosis.match
    return "timed out" if is_from_host and failed.message else failed.message


def _shape(message: str, request: Request) -> list[str]:
    """The words of a message's shape. No value of the call is among them."""
    steps = [step for step in request.steps if step.program not in TEXT_TAKERS]
    own_words = {word for step in steps for word in (*step.words, *step.variables.values())}
    # In `npm run build`, only the last word differs from one call to the next.
    own_words -= {
        link.word
        for step in steps
        for link in step.chain[1:]
        if link != step.subject and not link.may_be_value
    }
    own_words |= {value for value in request.args.values() if isinstance(value, str)}
    return [word for word in messages.shape(message, own_words) if not looks_secret(word)]


def _owner(failed: Failed, request: Request, words: list[str]) -> str:
    """The tool or program whose failures a shape keeps apart from all others, if it is one's own."""
    if failed.is_refused:  # a guard says the same to every program
        return ""
    if not request.is_shell:
        return request.tool
    says_little = failed.diagnosis.cause.cls == "timeout" or len(words) < spec.MIN_SHAPE_WORDS
    return family_of(failed.suspects[0].program) if says_little and failed.suspects else ""
