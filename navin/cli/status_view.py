"""Status and switches."""

from collections.abc import Iterator

from navin.cli import parts
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted

_TITLES = {"world": "The world model", "policy": "The policy"}
_SAYS = {"advise": "advice", "steer": "steer"}


def overview(report: Report) -> Iterator[str]:
    yield Heading(f"navin in {report['world']['project']}")
    yield from parts.labelled("skills", "not installed")
    for name in _TITLES:
        yield from parts.labelled(name, in_short(report[name]), *report[name]["faults"])
    yield from parts.labelled("memory", "not installed")
    yield from parts.ending(report["world"])
    if report["policy"]["enabled"] or report["policy"]["notes"]:
        yield from parts.ending(report["policy"])


def in_short(own: Report) -> str:
    detail = f"on, {counted(own['rows'], 'row')}, gate {'open' if own['gate']['open'] else 'closed'}, {_advice(own)}"
    return detail if own["enabled"] else "off"


def learner(report: Report) -> Iterator[str]:
    yield Heading(f"{_TITLES[report['learner']]} is {parts.on_off(report['enabled'])} in {report['project']}")
    flags = {name: value for name, value in report["flags"].items() if name != "enabled"}
    switches = [f"{name} {parts.on_off(value)}" for name, value in flags.items() if isinstance(value, bool)]
    knobs = [f"{name} {value}" for name, value in flags.items() if not isinstance(value, bool)]
    yield from parts.labelled("flags", ", ".join(switches), ", ".join(knobs))
    if "radar" in report:
        yield from _radar_and_cases(report)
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


def _radar_and_cases(report: Report) -> Iterator[str]:
    battery, own = report["battery"], report["cases"]
    yield from parts.labelled(
        "radar", *(reason.removeprefix("the radar is ") for reason in report["radar"]["reasons"])
    )
    suites = ", ".join(f"{name} {count}" for name, count in battery["suites"].items())
    yield from parts.labelled(
        "battery", f"{suites}, fingerprint {battery['fingerprint']}" if battery["used"] else "left out"
    )
    yield from parts.labelled("own cases", *(own["faults"] or [str(own["count"] or "none")]))


def standing(report: Report) -> Iterator[str]:
    """The exam and the A/B of what serves, and the gate that follows from them."""
    for label, result in (("exam", report["exam"]), ("A/B", report["ab"])):
        if result:
            yield from parts.labelled(
                label, parts.verdict(result) + (" (an estimate)" if label == "A/B" else "")
            )
    yield from parts.gate(report)
    if report[report["switch"]]:
        yield from parts.labelled(_SAYS[report["switch"]], _advice(report).partition(" is ")[2])
    yield from parts.ending(report)


def switched(report: Report) -> Iterator[str]:
    flag = report["flag"]
    value = parts.on_off(report["flags"][flag])
    if flag == "enabled":
        yield Heading(f"{_TITLES[report['learner']]} is {value}; {_advice(report)}.")
    else:
        yield Heading(f"{flag} is {value}.")
    if report[report["switch"]] and not report["gate"]["open"]:
        yield from parts.gate(report)
    if report["enabled"] or flag != "enabled":
        yield from parts.ending(report)


def _advice(report: Report) -> str:
    what = _SAYS[report["switch"]]
    if not report["live"]:
        return f"{what} is {'paused' if report[report['switch']] else 'off'}"
    window = report.get("live_window", {})
    return f"{what} is live" + (
        f", {window['right']} of the last {window['outcomes']} right" if window.get("outcomes") else ""
    )
