"""Connecting, disconnecting and the doctor's report."""

import json
from collections.abc import Iterator
from itertools import groupby

from navin.cli import parts, status_view
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted


def connected(report: Report) -> Iterator[str]:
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
        world = world | {"next": "navin agi world on"}
    elif world["active"]:
        yield from parts.gate(world)
    yield from parts.ending(world | {"next": None} if learned and not learned["checkpoint"] else world)


def disconnected(report: Report) -> Iterator[str]:
    return _changes(report, "disconnect", "not connected")


def _changes(report: Report, verb: str, unchanged: str) -> Iterator[str]:
    host, changes = (
        " and ".join(report["hosts"]) + " for all your projects" * report["user"],
        report["changes"],
    )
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


def diagnosis(report: Report) -> Iterator[str]:
    yield Heading(f"navin in {report['project']}")
    for host, found in report["hosts"].items():
        last = found["last_event"]
        facts = [
            "connected"
            + " for all your projects" * found["user"]
            + (" with MCP" if found["mcp"] else " without MCP"),
            "the hook works" if found["hook_works"] else "the hook does not work",
            f"last event {last['event']} at {parts.when(last['ts'])} UTC" if last else "no event yet",
        ]
        yield from parts.labelled(host, ", ".join(facts) if found["connected"] else "not connected")
    for name in ("world", "policy"):
        own = report[name]
        yield from parts.labelled(
            name,
            status_view.in_short(own),
            *own["gate"]["reasons"] * (own["enabled"] and not own["gate"]["open"]),
        )
    errors = [
        f"{parts.when(e['ts'])} {e['host']}: {e['error']} at {e['place']} {e['reason']}".strip()
        for e in report["errors"]
    ]
    yield from parts.labelled("hook errors", *(errors or ["none"]))
    for problem in report["problems"]:
        yield ""
        yield from parts.labelled("broken" if problem["broken"] else "note", problem["problem"])
        yield from parts.labelled("fix", problem["fix"])
