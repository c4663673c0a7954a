"""What the call itself says of a path that was missing. `specs/calls/diagnosis.yaml` describes each circumstance."""

import posixpath

from navin.calls.blame import Diagnosis
from navin.calls.request import Request
from navin.calls.subjects import Place, Subject, portable, relative_to
from navin.generated.calls.diagnosis import ASKERS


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
    if step and step.is_plain:
        if step.is_one_of(ASKERS) or step.simple.then == "||":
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
