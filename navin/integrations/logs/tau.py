"""tau-bench, an array of runs, and tau2-bench, one document of simulations."""

import re
from collections.abc import Iterator

from navin.calls.episode import Episode
from navin.integrations.logs import chat
from navin.integrations.logs.source import Source
from navin.integrations.logs.values import Record, mapping, mappings, text
from navin.storage.clock import timestamp

# Task ids start anew in each domain, and only the system prompt's title names it.
_DOMAIN = re.compile(r"\s*# (\w+) agent policy", re.IGNORECASE)


def recognises(record: Record) -> bool:
    return "task_id" in record and "traj" in record


def episodes(source: Source) -> Iterator[Episode]:
    for run in source.records():
        messages = mappings(run.get("traj"))
        title = _DOMAIN.match(str(messages[0].get("content"))) if messages else None
        domain = title[1].lower() if title else "tau-bench"
        yield Episode(
            domain, f"{domain}/{run.get('task_id')}", chat.score(run.get("reward")), chat.events(messages)
        )


def recognises_simulations(outline: Record) -> bool:
    return "simulations" in outline and ("info" in outline or "tasks" in outline)


def simulations(source: Source) -> Iterator[Episode]:
    domain = text(source.outline.get("info.environment_info.domain_name")) or "tau2-bench"
    for run in source.items("simulations"):
        yield Episode(
            domain,
            f"{domain}/{run.get('task_id')}",
            chat.score(mapping(run.get("reward_info")).get("reward")),
            chat.events(run.get("messages")),
            ts=timestamp(run.get("start_time")),
        )
