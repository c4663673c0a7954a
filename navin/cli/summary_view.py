"""A project on one screen."""

from collections import Counter
from collections.abc import Iterator

from navin.cli import parts
from navin.cli.text import Heading
from navin.generated.host_list import HOSTS
from navin.generated.results.hosts import ProjectStatus
from navin.generated.results.learners import LearnerState
from navin.spec_support.numbers import counted

_SHOWN = 3


def report(status: ProjectStatus) -> Iterator[str]:
    yield Heading(f"navin in {status['project']}")
    yield from parts.labelled("findings", *map(parts.one_line, _findings(status)))
    yield from parts.labelled("agent hears", *map(parts.one_line, _told(status)))
    yield from parts.labelled("settings", *map(parts.one_line, _settings(status)))
    yield from parts.labelled("hooks", *_hooks(status))
    yield from parts.labelled(
        "broken", *[own["problem"] for own in status["problems"] if own["broken"]][:_SHOWN]
    )
    if (step := status["next"]) and step.startswith("navin "):
        yield from parts.next_steps([step], status["project"])
    else:
        waits = status["world"]["waiting"] and f" Before navin can advise, {status['world']['waiting']}."
        yield from parts.labelled("next", step or f"There is nothing for you to do.{waits or ''}")


def _findings(status: ProjectStatus) -> Iterator[str]:
    waiting = [found for found in status["waiting"] if found["next"]]
    done = f" {status['dealt_with']} dealt with." if status["dealt_with"] else ""
    if waiting:
        cost = counted(sum(found["calls"] for found in waiting), "call")
        yield f"{len(waiting)} waiting for you, at a cost of {cost} so far.{done}"
    elif status["calls"]:
        yield f"None waiting, in {counted(status['calls'], 'call')} from {counted(status['sessions'], 'session')}.{done}"
    else:
        yield "None, since navin has read no session of this project yet."
    yield from (f"- {found['text']}" for found in waiting[:_SHOWN])
    if others := len(status["waiting"]) - len(waiting):
        yield f"{others} more that you declined, or for which navin has nothing to write. `navin scan` lists them."
    if status["outlived"]:
        yield f"{counted(status['outlived'], 'line')} could go. `navin fix` says why."


def _told(status: ProjectStatus) -> Iterator[str]:
    files = Counter(parts.short(line["file"]) for line in status["lines"])
    where = ", ".join(f"{counted(count, 'line')} in {file}" for file, count in files.items())
    yield f"From its instructions: {where or 'no line by navin'}."
    yield from list(dict.fromkeys(f"- {line['text']}" for line in status["lines"]))[:_SHOWN]
    world, policy = status["world"], status["policy"]
    is_reached = (
        world["tool_is_held"]
        or policy["tool_is_held"]
        or any(found["hook_works"] for found in status["hosts"].values())
    )
    if not world["live"]:
        yield f"From hooks: no advice, because the world model {_why_silent(world)}."
    elif not is_reached:
        yield "From hooks: nothing. You have allowed advice, but no hook works and no Python agent is running."
    else:
        yield f"From hooks: {counted(len(status['advice']), 'line')} of advice."
        yield from (f"- {line}" for line in status["advice"])
        if world["flags"]["trial"]:
            yield "A trial withholds it from some conversations. `navin effect` has the result."
    if policy["live"] and is_reached:
        yield "The policy suggests its next action."


def _settings(status: ProjectStatus) -> Iterator[str]:
    for setting in status["settings"]:
        yield f"{HOSTS[setting['host']].title}{' (broken)' if setting['fault'] else ''}: {setting['does']}"


def _why_silent(world: LearnerState) -> str:
    if not world["enabled"]:
        return "is off"
    if world["gate"]["open"]:
        return "awaits your approval"
    if world["paused"]:
        return "is paused until it passes its tests again"
    return "has not passed its tests"


def _hooks(status: ProjectStatus) -> Iterator[str]:
    connected = {host: found for host, found in status["hosts"].items() if found["connected"]}
    for host, found in connected.items():
        last = found["last_event"]
        event = (
            f"The last event was at {parts.when(last['ts'])[:16]} UTC." if last else "No event has come yet."
        )
        yield f"{HOSTS[host].title}: they {'work' if found['hook_works'] else 'do not work here'}. {event}"
    if not connected:
        yield "No agent is connected. `navin scan` and `navin fix` work without that."
