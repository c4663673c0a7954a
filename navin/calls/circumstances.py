"""What decides between two explanations of a message. `specs/calls/diagnosis.yaml` describes each circumstance."""

import posixpath
import re
from collections.abc import Callable

from navin.calls.blame import Diagnosis
from navin.calls.request import Request
from navin.calls.subjects import Place, Subject, portable, relative_to
from navin.generated.calls import diagnosis as spec
from navin.generated.calls.shell import MAX_COMMAND_CHARS


def _is_handed_on(request: Request, output: str) -> bool:
    called = {step.words[0] for step in request.steps}
    words = set(re.findall(r"[\w-]+", _command(request)))
    return any(
        usage["inner"] in called and usage["outer"] not in words for usage in spec.USAGE_LINE.finditer(output)
    )


def _has_rewritten_slash(request: Request, output: str) -> bool:
    written = set(re.findall(r"""(?<![^\s'"=])/(\w+)""", _command(request).lower()))
    return any(
        (path["word"] or path["letter"]).lower() in written for path in spec.REWRITTEN_PATH.finditer(output)
    )


def _command(request: Request) -> str:
    return request.text[:MAX_COMMAND_CHARS] if request.is_shell else ""


# Each takes the call and its output.
CHECKS: dict[str, Callable[[Request, str], bool]] = {
    "reading_tool": lambda request, _: bool(spec.READING_TOOL.search(request.tool)),
    "editing_tool": lambda request, _: bool(spec.EDITING_TOOL.search(request.tool)),
    "written_for_bash": lambda request, _: bool(spec.BASH_ONLY.search(_command(request))),
    "escaped_quote": lambda request, _: bool(spec.ESCAPED_QUOTE.search(_command(request))),
    "network_closed": lambda _, output: bool(spec.CLOSED_NETWORK.search(output)),
    "handed_on": _is_handed_on,
    "rewritten_slash": _has_rewritten_slash,
}


def of_missing_path(request: Request, missing: Diagnosis, lines: list[str]) -> set[str]:
    path = missing.subject
    step = missing.step
    if path is None or path.kind != "path":
        return set()
    found = set()
    place = step.place if step else request.place
    enters = bool(step and step.program == "cd" and place == request.place and place.cwd != place.root)
    if _is_relative(path) and (enters or _repeats_folder(path, place)):
        found.add("doubled_path")
    if _is_relative(path) and _starts_with_project(path, place, enters=bool(step and step.program == "cd")):
        found.add("project_prefix")
    if step and step.is_plain:
        if step.is_one_of(spec.ASKERS) or step.simple.then == "||":
            found.add("only_asks")
        paths = [subject for subject in step.needs if subject.kind == "path"]
        if len(paths) > 1 and any(not line.startswith(f"{step.program}: ") for line in lines):
            found.add("also_answered")
    return found


def _is_relative(path: Subject) -> bool:
    return not portable(path.word).startswith(("/", "~", ".."))


def _repeats_folder(path: Subject, place: Place) -> bool:
    """Whether a relative path names folders that the call is already in."""
    parts = posixpath.normpath(portable(path.word)).split("/")
    folders = place.cwd.split("/")
    below_root = (relative_to(place.cwd, place.root) or ".").split("/")
    if parts[0] != "." and parts[0] == below_root[0]:
        return True
    # At the top, one shared name is ordinary: the project `shop` may hold a package `shop`.
    shortest = 2 if place.cwd == place.root else 1
    lengths = range(shortest, min(len(parts), len(folders)) + 1)
    return any(folders[-length:] == parts[:length] for length in lengths)


def _starts_with_project(path: Subject, place: Place, enters: bool) -> bool:
    """Whether a relative path is written as from the folder above the project."""
    word = posixpath.normpath(portable(path.word))
    project = posixpath.basename(place.root)
    if place.cwd != place.root or word.partition("/")[0] != project:
        return False
    return (enters and word == project) or bool(spec.TOP_OF_PROJECT.search(word))
