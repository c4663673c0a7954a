"""Finds the subject that a failure is about. An error's text only chooses among the call's own subjects."""

import re
from typing import NamedTuple

from navin.calls.request import Request
from navin.calls.steps import Step
from navin.calls.subjects import Subject
from navin.generated.calls.classes import CallClass
from navin.spec_support.signals import Signal

# A name that an error quotes, by what its signal blames, can be a subject of these kinds.
_QUOTABLE = {
    "program": ("program", "path", "command"),
    "command": ("command",),
    "path": ("path", "program", "target"),
}


class Hit(NamedTuple):
    signal: Signal[CallClass]
    match: re.Match[str]

    @property
    def name(self) -> str | None:
        return self.match.groupdict().get("name")

    def quoted(self, subjects: list[Subject]) -> Subject | None:
        name, kinds = self.name, _QUOTABLE.get(self.signal.blames or "", ())
        if name is None:
            return None
        for subject in subjects:
            if subject.kind in kinds and _spells(name, subject):
                # The program itself called the word a sub-command, so it is no value.
                is_first_word = subject.kind == "command" and subject.value.count(" ") == 1
                is_named = is_first_word and self.signal.blames == "command"
                return subject._replace(may_be_value=False) if is_named else subject
        return None

    def comes_from(self, step: Step) -> bool:
        """Whether the line names this command."""
        if self.name is not None:
            return self.quoted(step.needs + step.creates) is not None
        text = self.match.string
        speaker = text[text.rfind("\n", 0, self.match.start()) + 1 :].partition(":")[0]
        return step.is_one_of(self.signal.sources) or speaker == step.program


def _spells(name: str, subject: Subject) -> bool:
    word = subject.word.rstrip("/")
    if subject.kind == "path":
        return name.rstrip("/") == word or name.endswith("/" + word.removeprefix("./"))
    return name == word or (subject.kind == "command" and word.startswith(name + "."))


def blame_command(request: Request, cls: CallClass, hit: Hit | None) -> Subject | None:
    if hit and (subject := hit.quoted(request.needs)):
        return subject
    step = failing_step(request.steps, hit)
    if step is None or (hit and hit.name in step.words):
        return None
    hosts = [subject for subject in step.needs if subject.kind == "host"]
    if hit and hit.signal.blames == "host" and hosts:
        return hosts[0]
    subject = step.subject
    if subject is None or step.is_setup or (cls == "error" and step.is_plain):
        return None
    # Something that a program looked for is missing, not the program.
    return subject if cls != "not_found" or subject.kind == "command" else None


def failing_step(steps: list[Step], hit: Hit | None) -> Step | None:
    """The command that failed, when only one can have."""
    working = [step for step in steps if not step.is_setup]
    acting = [step for step in working if not step.is_plain]
    named = [step for step in steps if hit and hit.comes_from(step)]
    suspects = named or acting or [step for step in working if not step.simple.reads_pipe]
    return suspects[0] if len(suspects) == 1 else None


def blame_tool(request: Request, cls: CallClass, hit: Hit | None) -> Subject | None:
    tool = request.needs[-1]
    if hit and hit.signal.blames == "tool":
        return tool
    kinds = {"not_found": ("skill", "host", "path"), "denied": ("skill", "host", "target", "path")}.get(
        cls, ("host",)
    )
    for kind in kinds:
        if suspects := [subject for subject in request.needs if subject.kind == kind]:
            return suspects[0] if len(suspects) == 1 else hit and hit.quoted(suspects)
    # A tool that misses one record is not missing itself.
    return tool if request.needs == [tool] and cls != "not_found" else None
