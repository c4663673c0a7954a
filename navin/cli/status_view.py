"""Status and switches."""

from collections.abc import Iterator

from navin.cli import parts
from navin.cli.console import Heading
from navin.operations import Report
from navin.rulebook.numbers import counted


def overview(report: Report) -> Iterator[str]:
    world = report["world"]
    yield Heading(f"navin in {world['project']}")
    yield from parts.labelled("skills", "not installed")
    detail = f", {counted(world['rows'], 'row')}, gate {'open' if world['gate']['open'] else 'closed'}, {_advice(world)}"
    yield from parts.labelled("world", parts.on_off(world["enabled"]) + (detail if world["enabled"] else ""))
    yield from parts.labelled("policy", "not installed")
    yield from parts.labelled("memory", "not installed")
    yield from parts.ending(world)


def learner(report: Report) -> Iterator[str]:
    yield Heading(
        f"The {report['learner']} model is {parts.on_off(report['enabled'])} in {report['project']}"
    )
    flags = {name: value for name, value in report["flags"].items() if name != "enabled"}
    switches = [f"{name} {parts.on_off(value)}" for name, value in flags.items() if isinstance(value, bool)]
    knobs = [f"{name} {value}" for name, value in flags.items() if not isinstance(value, bool)]
    yield from parts.labelled("flags", ", ".join(switches), ", ".join(knobs))
    yield from parts.labelled("journal", counted(report["rows"], "row"))
    frozen = report["frozen"]
    yield from parts.labelled(
        "frozen set", f"{frozen['rows']:,} rows, version {frozen['version']}" if frozen else "none"
    )
    previous = f", after {report['previous']}" if report["previous"] else ""
    yield from parts.labelled(
        "head", f"checkpoint {report['active']}{previous}" if report["active"] else "none"
    )
    yield from standing(report)


def standing(report: Report) -> Iterator[str]:
    """The exam and the A/B of what serves, and the gate that follows from them."""
    for label, result in (("exam", report["exam"]), ("A/B", report["ab"])):
        if result:
            yield from parts.labelled(
                label, parts.verdict(result) + (" (an estimate)" if label == "A/B" else "")
            )
    yield from parts.gate(report)
    if report[report["switch"]]:
        yield from parts.labelled("advice", _advice(report).removeprefix("advice is "))
    yield from parts.ending(report)


def switched(report: Report) -> Iterator[str]:
    flag = report["flag"]
    value = parts.on_off(report["flags"][flag])
    if flag == "enabled":
        yield Heading(f"The {report['learner']} model is {value}; {_advice(report)}.")
    else:
        yield Heading(f"{flag} is {value}.")
    if report[report["switch"]] and not report["gate"]["open"]:
        yield from parts.gate(report)
    if report["enabled"] or flag != "enabled":
        yield from parts.ending(report)


def _advice(report: Report) -> str:
    if not report["live"]:
        return "advice is paused" if report[report["switch"]] else "advice is off"
    window = report.get("live_window", {})
    return "advice is live" + (
        f", {window['right']} of the last {window['outcomes']} right" if window.get("outcomes") else ""
    )
