"""What a call asks for. It is read from the arguments alone, so it is known before the call."""

import posixpath
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from navin.calls import traits
from navin.calls.call import Call, arguments
from navin.calls.names import is_tool_name
from navin.calls.steps import Step, is_powershell, read_steps
from navin.calls.subjects import Place, Subject, has_drive, host_of, place_of
from navin.calls.traits import Trait
from navin.generated.calls import powershell
from navin.generated.calls import tools as spec
from navin.generated.calls.names import EXTENSION
from navin.generated.calls.reading import REMEMBERED_CHARS, REMEMBERED_READINGS
from navin.generated.calls.shell import MAX_SUBJECTS
from navin.generated.calls.traits import BACKGROUND_ARGUMENTS, RANGE_ARGUMENTS


class Request(NamedTuple):
    """What a call asks for, as far as its arguments show."""

    tool: str  # in navin's own names
    key: str
    needs: list[Subject]
    creates: list[Subject]
    subject: Subject | None  # the main one
    steps: list[Step]  # of a shell command
    main: Step | None
    args: Mapping[str, Any]
    text: str  # its command or its pattern
    place: Place
    traits: list[Trait]  # of the whole call
    step_traits: list[list[Trait]]

    @property
    def is_shell(self) -> bool:
        return self.tool == "exec"

    def traits_of(self, step: Step | None) -> list[Trait]:
        for other, own in zip(self.steps, self.step_traits, strict=True):
            if other is step:
                return [*own, *self.traits]
        return [*self.traits]


def tool_name(host_name: str) -> str:
    if known := spec.TOOL_NAMES.get(host_name.lower()):
        return known
    return host_name if is_tool_name(host_name) else "?"


def read_request(call: Call) -> Request:
    args = arguments(call.args)
    roles = {
        role: _text(value)
        for name, value in args.items()
        if (role := spec.ARGUMENT_NAMES.get(name.lower())) and value
    }
    place = place_of(call.root, call.cwd)
    tool = tool_name(call.tool)
    if tool == "exec":
        line = roles.get("command") or roles.get("patch", "")
        place = place.entering(roles["folder"]) if "folder" in roles else place
        read = _remembered_command if len(line) <= REMEMBERED_CHARS else _command
        in_background = any(args.get(name) for name in BACKGROUND_ARGUMENTS)
        request = read(line, place, in_background, _is_for_powershell(call, args, line))
        return request._replace(args=args, traits=request.traits + traits.of_arguments(args, None))

    needs, creates = _files(tool, roles, place)
    extension = posixpath.splitext(needs[0].value)[1].lower() if needs else ""
    if "url" in roles and (host := host_of(roles["url"])):
        needs.append(host)
    if tool in ("skill", "agent") and (skill := roles.get("skill") or _text(args.get("name"))):
        needs.append(Subject("skill", skill, skill))
    needs.append(Subject("tool", call.tool, call.tool))
    key = f"{tool}|{extension}" if EXTENSION.search(extension) else tool
    own = traits.of_arguments(args, needs[-1], is_own=call.tool.lower() not in spec.TOOL_NAMES)
    if tool == "read_file" and RANGE_ARGUMENTS.isdisjoint(trait.word for trait in own):
        own.append(traits.WHOLE_FILE)
    return Request(
        tool, key, needs, creates, needs[0], [], None, args, roles.get("pattern", ""), place, own, []
    )


def _text(value: object) -> str:
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        import shlex  # rarely needed, and a hook pays for each import

        return shlex.join(value)
    return value if isinstance(value, str) else ""


def _is_for_powershell(call: Call, args: Mapping[str, Any], line: str) -> bool:
    """Hosts seldom say which shell ran a command. One that came as a list of words is quoted as for bash."""
    if line.startswith("'") or isinstance(args.get("command"), list):
        return False
    tool = call.tool.lower()
    if tool in powershell.PROGRAMS:
        return True
    if isinstance(shell := args.get("shell"), str) and shell:
        return is_powershell(shell)
    is_on_windows = has_drive(call.cwd or call.root or "")
    may_be_any_shell = tool not in powershell.BASH_TOOLS
    if is_on_windows and may_be_any_shell:
        return True
    return (is_on_windows or may_be_any_shell) and bool(powershell.OPENING.search(line))


def _command(line: str, place: Place, in_background: bool, in_powershell: bool) -> Request:
    steps = read_steps(line, place, in_powershell)
    main = next((step for step in steps if not step.is_setup), steps[0] if steps else None)
    distinct = {subject.identity: subject for step in steps for subject in step.needs}
    needs = list(distinct.values())[:MAX_SUBJECTS]
    creates = [subject for step in steps for subject in step.creates][:MAX_SUBJECTS]
    forms = traits.forms_of(line, in_background)
    if main is None:
        return Request("exec", "exec", [], [], None, [], None, {}, line, place, forms, [])
    paths = [subject for subject in (*main.needs, *main.creates) if subject.kind in ("path", "host")]
    subject = next(iter(paths), main.chain[-1] if main.chain else None)
    key = "|".join(["exec", *main.key_words])
    return Request(
        "exec", key, needs, creates, subject, steps, main, {}, line, place, forms, traits.of_steps(steps)
    )


_remembered_command = lru_cache(maxsize=REMEMBERED_READINGS)(_command)


def _files(tool: str, roles: dict[str, str], place: Place) -> tuple[list[Subject], list[Subject]]:
    """The files that a tool needs, and those that it creates."""
    files = [(roles["path"], tool in spec.CREATING_TOOLS)] if roles.get("path") else []
    if tool in spec.WRITING_TOOLS and not files:
        patch = roles.get("patch") or roles.get("command", "")
        files = [
            (found["path"].strip(), found["verb"] == "Add") for found in spec.PATCHED_FILE.finditer(patch)
        ]
    needs: list[Subject] = []
    creates: list[Subject] = []
    for word, is_new in files[: MAX_SUBJECTS // 2]:
        if is_new:
            creates.append(place.subject("path", word))
        else:
            needs.append(place.subject("path", word))
        if tool in spec.WRITING_TOOLS:
            needs.append(place.subject("target", word))
    return needs, creates
