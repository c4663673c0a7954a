"""tau2-bench: one document with every simulation, or an index beside a folder with a document for each."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from navin.calls.episode import Episode
from navin.storage.clock import timestamp
from navin.storage.disk import signature
from navin.transcripts.logs import chat
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.tau import trial_of
from navin.transcripts.logs.values import Record, mapping, mappings, text

_FOLDER = "simulations"
_DOMAIN = "info.environment_info.domain_name"


def recognises_results(outline: Record) -> bool:
    return "simulations" in outline and ("info" in outline or "tasks" in outline)


def recognises_index(outline: Record) -> bool:
    return _DOMAIN in outline and "tasks" in outline and "simulations" not in outline


def recognises_simulation(outline: Record) -> bool:
    return {"id", "task_id", "start_time", "termination_reason"} <= outline.keys()


def simulations_beside(index: Source) -> list[Path]:
    """The files in the folder beside an index.

    A run that the index lists and the folder lacks is noted as skipped.
    """
    found = sorted(index.path.with_name(_FOLDER).glob("*.json"))
    present = {path.stem for path in found}
    for entry in index.items("simulation_index"):
        if text(entry.get("id")) not in present:
            index.gaps.skip_run(index.path, None, f"the folder `{_FOLDER}` lacks a run that this file lists")
    return found


def read_results(source: Source) -> Iterator[Episode]:
    return (_episode(text(source.outline.get(_DOMAIN)), run) for run in source.items("simulations"))


def read_simulation(source: Source) -> Iterator[Episode]:
    """Only the index names the domain. It is `results.json`, unless it was saved under another name."""
    if run := source.whole():
        folder = source.path.absolute().parent
        beside = folder.parent.glob("*.json") if folder.name == _FOLDER else ()
        indexes = sorted(filter(Path.is_file, beside), key=lambda path: (path.name != "results.json", path))
        domains = (_domain_in(path, signature(path)) for path in indexes)
        yield _episode(next(filter(None, domains), None), run)


@lru_cache
def _domain_in(path: Path, state: object) -> str | None:
    outline = Source(path).outline
    return text(outline.get(_DOMAIN)) if recognises_index(outline) else None


def _episode(domain: str | None, run: Record) -> Episode:
    domain = domain or "tau2-bench"
    is_broken = run.get("termination_reason") == "infrastructure_error"
    return Episode(
        domain,
        f"{domain}/{run.get('task_id')}",
        chat.score(mapping(run.get("reward_info")).get("reward")),
        chat.events(run.get("messages") or _spoken(mappings(run.get("ticks")))),
        ts=timestamp(run.get("start_time")),
        name=trial_of(run),
        void="ended in an error of the infrastructure" if is_broken else "",
    )


def _spoken(ticks: list[Record]) -> list[Record]:
    """The messages of a voice run. Both sides may talk at once, so a message lasts until its speaker pauses."""
    results = {
        text(result.get("id")): result
        for tick in ticks
        for result in mappings(tick.get("agent_tool_results"))
    }
    messages: list[Record] = []
    talking: dict[str, dict[str, Any]] = {}
    for tick in ticks:
        for role, side in (("user", "user_chunk"), ("assistant", "agent_chunk")):
            if not (words := text(mapping(tick.get(side)).get("content"))):
                talking.pop(role, None)
            elif role in talking:
                talking[role]["content"] += words
            else:
                talking[role] = {"role": role, "content": words}
                messages.append(talking[role])
        if calls := mappings(tick.get("agent_tool_calls")):
            talking.pop("assistant", None)
            messages.append({"role": "assistant", "tool_calls": calls})
            messages += filter(None, (results.get(text(call.get("id"))) for call in calls))
    return messages
