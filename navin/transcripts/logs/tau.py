"""tau-bench, an array of runs."""

import re
from collections.abc import Iterator

from navin.calls.episode import Episode
from navin.transcripts.logs import chat
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.values import Record, integer, mappings

# Task ids start anew in each domain, and only the system prompt's title names it.
_DOMAIN = re.compile(r"\s*# (\w+) agent policy", re.IGNORECASE)


def recognises(record: Record) -> bool:
    return "task_id" in record and "traj" in record


def episodes(source: Source) -> Iterator[Episode]:
    for run in source.records():
        messages = mappings(run.get("traj"))
        title = _DOMAIN.match(str(messages[0].get("content"))) if messages else None
        domain = title[1].lower() if title else "tau-bench"
        case = f"{domain}/{run.get('task_id')}"
        score = chat.score(run.get("reward"))
        yield Episode(domain, case, score, chat.events(messages), name=trial_of(run))


def trial_of(run: Record) -> str:
    trial = integer(run.get("trial"))
    return "" if trial is None else f"trial {trial}"
