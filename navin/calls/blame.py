"""Finds what a failure is about. An error's text only chooses among the call's own subjects and traits."""

import re
from typing import NamedTuple

from navin.calls.request import Request
from navin.calls.steps import Step
from navin.calls.subjects import Subject
from navin.calls.traits import Trait
from navin.generated.calls.classes import TRAIT_KIND_TERMS, CallClass
from navin.generated.calls.diagnosis import BLAME_ORDER, PLAIN_SPEAKERS, QUOTABLE
from navin.generated.calls.traits import ATTACHED_VALUE
from navin.generated.causes import DEFAULTS
from navin.spec_support.causes import Cause


class Diagnosis(NamedTuple):
    """Why a call failed, and which of its parts is to blame."""

    cause: Cause[CallClass]
    match: re.Match[str] | None = None  # the signal that showed it
    subject: Subject | None = None
    trait: Trait | None = None
    step: Step | None = None
    quotes_call: bool = False  # the signal is tied to this very call, by one of its words or by its form


def default_cause(cls: str, kind: str | None) -> Cause[CallClass]:
    return DEFAULTS.get(f"{cls} {kind}") or DEFAULTS[cls]


def line_of(match: re.Match[str]) -> str:
    text = match.string
    return text[text.rfind("\n", 0, match.start()) + 1 :].partition("\n")[0]


def speaker_of(match: re.Match[str]) -> str:
    """The program that a line starts with, as in `/bin/cat: illegal option`."""
    first, colon, _ = line_of(match).partition(":")
    if not colon or " " in first or first.lower() in PLAIN_SPEAKERS:
        return ""
    return first.rpartition("/")[2]


def blame(request: Request, cause: Cause[CallClass], match: re.Match[str] | None = None) -> Diagnosis | None:
    """Ties a cause to the part of the call that it is about. Returns None if its signal is about something else."""
    found = Diagnosis(cause, match)
    if cause.forms:
        return _by_form(request, found)
    if match and (name := match.groupdict().get("name")):
        is_trait = cause.blames in TRAIT_KIND_TERMS
        return _by_trait(request, found, name, match) if is_trait else _by_subject(request, found, name)
    found = _of_command(request, found) if request.is_shell else _of_tool(request, found)
    traits = (trait for trait in request.traits_of(found.step) if trait.kind == found.cause.narrowed_by)
    return found._replace(trait=next(traits, None)) if found.subject else found


def _by_form(request: Request, found: Diagnosis) -> Diagnosis | None:
    """Blames the cause's form that the call has. If it has several, the one that the message shows comes first."""
    present = {name: Trait("form", f"{found.cause.id} {name}") for name in found.cause.forms}
    present = {name: trait for name, trait in present.items() if trait in request.traits}
    if not present:
        return None
    line = line_of(found.match) if found.match else ""
    shown = [name for name in present if next(found.cause.forms[name].matches(line, line.lower()), None)]
    name = shown[0] if shown else next(iter(present))
    return found._replace(trait=present[name], quotes_call=True)


def _by_subject(request: Request, found: Diagnosis, name: str) -> Diagnosis | None:
    kinds = QUOTABLE.get(found.cause.blames or "", ())
    steps: list[Step | None] = [*request.steps] or [None]
    for step in steps:
        needs = step.needs if step else request.needs
        for subject in needs:
            if subject.kind in kinds and _spells(name, subject):
                # The program itself called the word a sub-command, so it is no value.
                is_first_word = subject.kind == "command" and subject.value.count(" ") == 1
                if is_first_word and found.cause.blames == "command":
                    subject = subject._replace(may_be_value=False)
                return found._replace(subject=subject, step=step, quotes_call=True)
    return None


def _spells(name: str, subject: Subject) -> bool:
    word = subject.word.replace("\\", "/").rstrip("/")
    name = name.replace("\\", "/")
    if subject.kind == "path":
        return name.rstrip("/") == word or name.endswith("/" + word.removeprefix("./").removeprefix("~/"))
    return name == word or (subject.kind == "command" and word.startswith(name + "."))


def _by_trait(request: Request, found: Diagnosis, name: str, match: re.Match[str]) -> Diagnosis | None:
    speaker = speaker_of(match)
    bare = name.lstrip("-")
    steps: list[Step | None] = [step for step in request.steps if step.program == speaker]
    if not steps and (len(bare) > 1 or not speaker):  # one letter says too little, if another program speaks
        steps = [*request.steps] or [None]
    for step in steps:
        for trait in request.traits_of(step):
            if trait.kind == found.cause.blames and _is_quoted(trait.word, bare):
                may_be_value = trait.may_be_value and bool(ATTACHED_VALUE.search(trait.word))
                named = trait._replace(may_be_value=may_be_value)
                return found._replace(subject=trait.owner, trait=named, step=step, quotes_call=True)
    return None


def _is_quoted(word: str, bare: str) -> bool:
    """A parser that expects single letters quotes only the first letter of `-name`, or the second dash of `--all`."""
    return word.lstrip("-") == bare or (len(bare) <= 1 and word.startswith(f"-{bare or '-'}"))


def _of_command(request: Request, found: Diagnosis) -> Diagnosis:
    cause = found.cause
    step = failing_step(request.steps, found)
    found = found._replace(step=step)
    if step is None or cause.blames is None or not step.chain:
        return found
    if cause.blames == "host":
        if hosts := [subject for subject in step.needs if subject.kind == "host"]:
            return found._replace(subject=hosts[0])
        found = found._replace(cause=default_cause(cause.cls, None))
    # What a reader misses or dislikes is its operand, and says nothing about the reader.
    if step.is_setup or (step.is_plain and cause.cls in ("error", "not_found")):
        return found
    return found._replace(subject=step.chain[0] if cause.blames == "program" else step.subject)


def failing_step(steps: list[Step], found: Diagnosis) -> Step | None:
    """The command that failed, when only one can have."""
    working = [step for step in steps if not step.is_setup and not step.is_remote]
    acting = [step for step in working if not step.is_plain]
    named = [step for step in steps if found.match and comes_from(found, step)]
    suspects = named or acting or [step for step in working if not step.simple.reads_pipe]
    return suspects[0] if len({step.subject for step in suspects}) == 1 else None


def comes_from(found: Diagnosis, step: Step) -> bool:
    """Whether the signal names this command."""
    if found.quotes_call:
        return found.step in (None, step)
    if step.is_one_of(found.cause.sources):
        return True
    return found.match is not None and speaker_of(found.match) == step.program


def _of_tool(request: Request, found: Diagnosis) -> Diagnosis:
    cause = found.cause
    tool = request.needs[-1]
    if cause.blames in (None, "tool"):
        return found._replace(subject=tool if cause.blames else None)
    for kind in BLAME_ORDER[cause.cls]:
        if suspects := [subject for subject in request.needs if subject.kind == kind]:
            cause = cause if cause.blames == kind else default_cause(cause.cls, kind)
            return found._replace(cause=cause, subject=suspects[0] if len(suspects) == 1 else None)
    cause = cause if cause.blames == "command" else default_cause(cause.cls, None)
    # A tool that misses one record is not missing itself.
    is_to_blame = request.needs == [tool] and cause.cls != "not_found"
    return found._replace(cause=cause, subject=tool if is_to_blame else None)
