"""Connecting, disconnecting and the doctor's report."""

import json
from collections.abc import Iterator
from itertools import groupby

from navin.cli import learner_state, parts, status_view
from navin.cli.text import Heading
from navin.generated.results.hosts import Connected, Connection, Diagnosis, HostChanges
from navin.spec_support.numbers import counted


def connected(report: Connected) -> Iterator[str]:
    yield from _changes(report, "connect", "connected already")
    yield from parts.labelled("approve", *report["approvals"])
    if learned := report["learned"]:
        number = learned["checkpoint"]
        trained = f"trained checkpoint {number}" if number else "found nothing to train on yet"
        yield from parts.labelled(
            "world",
            f"switched on, imported {counted(learned['imported'], 'call')} and {trained}",
            *learned["reasons"],
        )
    for title, days in report["transcript_days"].items():
        kept = "Where navin is on, its journal keeps what it learned from them."
        yield from parts.labelled(
            "note", f"{title} deletes transcripts after {days} days, by default. {kept}"
        )
    if not (world := report["world"]):
        yield from parts.labelled("next", "In each project that navin may learn in, run: navin agi world on")
        return
    if not report["is_on"]:
        yield from parts.labelled("world", "off in this project, so the hooks do nothing here yet")
        world = {**world, "next": "navin agi world on"}
    elif world["active"]:
        yield from learner_state.gate(world)
    if learned and not learned["checkpoint"]:  # it has just tried all that it could propose
        world = {**world, "next": None}
    yield from learner_state.ending(world)


def disconnected(report: HostChanges) -> Iterator[str]:
    return _changes(report, "disconnect", "not connected")


def _changes(report: HostChanges, verb: str, unchanged: str) -> Iterator[str]:
    changes = report["changes"]
    host = " and ".join(report["hosts"])
    if report["user"]:
        host += " for all your projects"
    if not changes:
        yield Heading(f"{host} is {unchanged}; nothing to change.")
    else:
        yield Heading(
            f"Would {verb} {host}; nothing was changed." if report["dry_run"] else f"{verb.title()}ed {host}."
        )
    for file, in_file in groupby(changes, lambda change: change["file"]):
        yield f"  {parts.short(file)}"
        for change in in_file:
            yield f"    {change['action']} {change['what']}"
            if report["dry_run"] and change["detail"]:
                yield f"      {json.dumps(change['detail'], ensure_ascii=False)}"
    for note in report["notes"]:
        yield from parts.labelled("note", note)


def diagnosis(report: Diagnosis) -> Iterator[str]:
    yield Heading(f"navin in {report['project']}")
    for host, connection in report["hosts"].items():
        yield from parts.labelled(host, _connection(connection))
    for state in (report["world"], report["policy"]):
        reasons = learner_state.why_closed(state) if state["enabled"] else []
        yield from parts.labelled(state["learner"], status_view.in_short(state), *reasons)
    errors = [
        f"{parts.when(error.ts)} {error.host}: {error.error} at {error.place} {error.reason}".strip()
        for error in report["errors"]
    ]
    yield from parts.labelled("hook errors", *(errors or ["none"]))
    for problem in report["problems"]:
        yield ""
        yield from parts.labelled("broken" if problem["broken"] else "note", problem["problem"])
        yield from parts.labelled("fix", problem["fix"])


def _connection(connection: Connection) -> str:
    if not connection["connected"]:
        return "not connected"
    where = " for all your projects" if connection["user"] else ""
    last = connection["last_event"]
    facts = [
        f"connected{where} {'with' if connection['mcp'] else 'without'} MCP",
        "the hook works" if connection["hook_works"] else "the hook does not work",
        f"last event {last['event']} at {parts.when(last['ts'])} UTC" if last else "no event yet",
    ]
    return ", ".join(facts)
