"""The world model's backtest on one screen, and the parts that the policy's shares."""

from collections.abc import Callable, Iterator

from navin.cli import parts, score_tables
from navin.cli.reading_view import sources
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted

_LISTED = 6
_COMPARED = {
    "up": "predicts better than",
    "flat": "is not clearly better than",
    "down": "predicts worse than",
}


def report(backtest: Report) -> Iterator[str]:
    calls, useless = backtest["calls"], backtest["useless"]
    share = f" ({useless / calls:.1%})" if useless else ""
    yield Heading(f"{counted(calls, 'tool call')} in {counted(backtest['sessions'], 'session')}")
    yield from parts.labelled(
        "useless", f"{counted(useless, 'call')}{share} ended in not found, denied or a timeout"
    )
    yield from sources(backtest)
    yield ""
    yield from _recurring(backtest)
    yield ""
    yield from outlook(backtest, score_tables.world_exam)
    yield from next_steps(backtest)


def outlook(backtest: Report, table: Callable[[Report], Iterator[str]]) -> Iterator[str]:
    if exam := backtest["exam"]:
        yield Heading(f"navin {_COMPARED[exam['verdict']]} a simple guess (the exam is {exam['verdict']})")
        yield from table(exam["scores"])
        yield ""
    if backtest["gate"]["open"]:
        yield Heading("navin would be allowed to advise your agent (the gate would open)")
    else:
        yield Heading("navin would not be allowed to advise your agent (the gate would stay closed)")
    yield from (
        f"  - {reason}" for reason in backtest["ab" if backtest["gate"]["open"] else "gate"]["reasons"]
    )


def next_steps(backtest: Report) -> Iterator[str]:
    if backtest["next"]:
        yield ""
        yield from parts.next_steps(backtest["next"], backtest["project"])


def _recurring(backtest: Report) -> Iterator[str]:
    recurring = backtest["recurring"]
    if not recurring:
        yield Heading("No call keeps failing from one session to the next")
        return
    yield Heading("What keeps failing")
    rows = [
        (
            found["calls"],
            found["sessions"],
            found["claim"] + " (It no longer occurs.)" * (found["verdict"] == "lapsed"),
        )
        for found in recurring[:_LISTED]
    ]
    yield from parts.table([">calls", ">sessions", "mistake"], rows)
    more = f"This leaves out {len(recurring) - _LISTED} more. " * (len(recurring) > _LISTED)
    yield f"  {more}`navin scan` gives the fixes and the evidence for those that are worth a line."
    spared, alarms = backtest["shown"]["spared"], backtest["shown"]["false_alarms"]
    yield f"  An agent that followed navin's advice would have saved about {counted(spared, 'call')}, with {counted(alarms, 'false alarm')}."
