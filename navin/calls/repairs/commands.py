"""Recognises another command that does the job of one that failed."""

import posixpath
import re

from navin.calls.repairs.attempts import Attempt, Digest, Shape, last_part
from navin.calls.repairs.differences import Change
from navin.calls.repairs.likeness import same_purpose
from navin.calls.steps import Step
from navin.calls.subjects import Subject
from navin.generated.causes import CAUSES
from navin.generated.world import likeness as spec


def in_place_of(attempt: Attempt, new: Shape, step: Step, digest: Digest) -> tuple[str, Subject] | None:
    """If the step does the failed command's job, the kind of repair and the command that was used."""
    old = attempt.shape
    is_missing = CAUSES[attempt.cause].cls == "not_found" and not attempt.trait
    if not old.program or (attempt.edited and not is_missing):
        return None
    if wrapper := _wrapper(attempt, new, step):
        return "wrapper", wrapper
    found = _with_same_words(attempt, new, step, is_missing)
    # A file with an extension is data, and no command stands in for that.
    if not found and is_missing and not (attempt.kind == "path" and "." in posixpath.basename(attempt.name)):
        found = _with_like_name(attempt, step)
    if not found and old.program == new.program and _takes_same_values(old, step, digest):
        found = _sub_command(attempt, step)
    return ("instead", found) if found and found.name != attempt.name else None


def has_same_arguments(old: Shape, new: Shape, change: Change) -> bool:
    """Whether the new command ends with the failed one's arguments.

    Before them may stand a wrapper's own words, or the rest of a name such as `docker compose`.
    """
    extra = len(new.words) - len(old.words)
    if extra < 0 or list(new.words[extra:]) != list(old.words):
        return False
    return change["how"] == "wrapper" or extra in (0, change["new"].count(" "))


def spelling(link: Subject) -> str:
    """A command's name as a person would type it."""
    name = link.name or ""
    return f"./{name}" if link.kind == "path" and name and "/" not in name else name


def whole_wrapper(attempt: Attempt, step: Step, link: Subject) -> Change:
    """The words between a wrapper and its command, such as `hk --` after `mise x`.

    If one of them may be a value, or more stands before the command's arguments, the wrapper's name is not what worked.
    """
    program = last_part(attempt.shape.program_name)
    start = step.words.index(link.word) + 1 if link.word in step.words else 1
    places = [at for at, word in enumerate(step.words) if at >= start and same_purpose(program, word)]
    ends = [at for at in places if step.words[at - 1] == "--"] or places
    between = step.words[start : ends[0]] if ends else []
    arguments = step.words[ends[0] + 1 :][: spec.MAX_WORDS] if ends else []
    is_whole = len(arguments) == len(attempt.shape.words)
    if not (is_whole and all(word == program or word in spec.JOINING_WORDS for word in between)):
        return {"other_arguments": True}
    return {"joining": " ".join(between)} if between else {}


def _wrapper(attempt: Attempt, new: Shape, step: Step) -> Subject | None:
    """The command in front of the failed one, as in `mise exec -- go build`."""
    old = attempt.shape
    failed_program = last_part(old.program_name)
    at = next((at for at, word in enumerate(step.words[1:], 1) if same_purpose(failed_program, word)), 0)
    if not at or step.runs_module:
        return None
    pairs = zip(step.chain, step.verbs, strict=True)
    before = [(link, verb) for link, verb in pairs if not link.may_be_value and link.word in step.words[:at]]
    link, verb = before[-1] if before else (step.chain[0], step.program)
    is_repeated = new.words[at - 1 :] == [old.program, *old.words]
    if verb in spec.RUNNERS:
        return link if is_repeated or (attempt.kind == "program" and old.program != new.program) else None
    is_plainly_one = old.words or link.kind == "path" or step.words[at - 1] == "--"
    return link if is_repeated and is_plainly_one and not step.writes else None


def _with_same_words(attempt: Attempt, new: Shape, step: Step, is_missing: bool) -> Subject | None:
    """Another program, the same one from another folder, or the program that the failed one was wrapped around."""
    old = attempt.shape
    program = step.chain[0]
    if [new.program, *new.words] == list(old.words):
        return program
    is_alike = same_purpose(last_part(old.program_name), step.program)
    if list(old.words) == list(new.words) and (is_alike or (is_missing and old.words)):
        return step.subject if attempt.kind == "command" else program
    return None


def _with_like_name(attempt: Attempt, step: Step) -> Subject | None:
    """The part of a command whose name resembles that of the missing one."""
    word = last_part(attempt.name.rpartition(" ")[2])
    for link, verb in zip(step.chain, step.verbs, strict=True):
        if verb.replace(" ", "-") == word:
            return link
    # In `npm run test` the word `run` says nothing about the purpose, so only the two ends count.
    for end in (step.chain[0], _sub_command(attempt, step)):
        if end and same_purpose(word, last_part(end.word)):
            return end
    return None


def _sub_command(attempt: Attempt, step: Step) -> Subject | None:
    """The step's command. A word counts as a sub-command if it stands where the program missed one before."""
    is_same_place = attempt.kind == "command" and attempt.name.split()[:-1] == [spelling(step.chain[0])]
    if (
        is_same_place
        and CAUSES[attempt.cause].cls == "not_found"
        and step.subject == step.chain[0]
        and step.chain[1:]
    ):
        return step.chain[1]._replace(may_be_value=False)
    return step.subject


def _takes_same_values(old: Shape, step: Step, digest: Digest) -> bool:
    """Whether the step has all the failed command's values, also inside other words, such as a number in a URL."""
    wanted = {*old.operands, *old.values}
    pieces = (
        piece
        for word in step.words[1 : spec.MAX_WORDS]
        for piece in (last_part(word), *re.split("[/=@,]", word))
    )
    return bool(wanted) and wanted <= set(map(digest, pieces))
