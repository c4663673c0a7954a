"""SWE-bench reports, which hold the rewards of runs that are logged elsewhere."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from navin.transcripts.logs.values import Record, mapping

T = TypeVar("T")

_LISTS = {"resolved_ids": True, "unresolved_ids": False, "empty_patch_ids": False}
_UNNAMED = ""  # the task of a report that names none


def recognises(outline: Record) -> bool:
    return "resolved_ids" in outline or any(
        name.rpartition(".")[2] == "resolved" and isinstance(value, bool) for name, value in outline.items()
    )


def rewards(tasks: Mapping[Path, str], reports: Iterable[Path]) -> dict[Path, bool]:
    """Whether each run passed.

    A report speaks for the nearest run of its task, so two models' runs never share one.
    """
    runs = defaultdict(list)
    for run, task in tasks.items():
        runs[task].append(run)
    claims: dict[Path, list[tuple[int, bool]]] = defaultdict(list)
    beside = _beside(tasks)
    for report in {*reports, *beside}:
        for task, resolved in _verdicts(report).items():
            candidates = beside.get(report, []) if task == _UNNAMED else runs[task]
            nearest = _nearest({run: _closeness(run, report) for run in candidates})
            if len(nearest) == 1:
                claims[nearest[0]].append((_closeness(nearest[0], report), resolved))
    # Sorted, so that a verdict keeps the closeness of its nearest report.
    heard = {run: _nearest({said: close for close, said in sorted(made)}) for run, made in claims.items()}
    return {run: verdicts[0] for run, verdicts in heard.items() if len(verdicts) == 1}


def _beside(runs: Iterable[Path]) -> dict[Path, list[Path]]:
    """The reports that lie next to runs, each with the runs that it could be about."""
    found = defaultdict(list)
    for run in runs:
        stem = run.name.removesuffix(".json").removesuffix(".traj")
        for name in (f"{stem}.report.json", "report.json"):
            found[run.with_name(name)].append(run)
    return {report: near for report, near in found.items() if report.is_file()}


def _verdicts(path: Path) -> dict[str, bool]:
    try:
        report = mapping(json.loads(path.read_bytes()))
    except (OSError, ValueError, RecursionError):
        return {}
    said = {task: mapping(entry).get("resolved") for task, entry in (report | {_UNNAMED: report}).items()}
    for name, resolved in _LISTS.items():
        listed = report.get(name)
        if isinstance(listed, list):
            said |= dict.fromkeys(map(str, listed), resolved)
    return {task: resolved for task, resolved in said.items() if isinstance(resolved, bool)}


def _closeness(one: Path, other: Path) -> int:
    """How many folders, and then parts of their names, two paths share from the start."""
    shared = 0
    for own, others in zip(_parts(one), _parts(other), strict=False):
        if own != others:
            break
        shared += 1
    return shared


def _parts(path: Path) -> list[str]:
    return [*path.absolute().parent.parts, *path.name.split(".")]


def _nearest(closeness: Mapping[T, int]) -> list[T]:
    best = max(closeness.values(), default=0)
    return [item for item, close in closeness.items() if close == best]
