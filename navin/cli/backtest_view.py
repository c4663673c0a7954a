"""The world model's backtest on one screen, and the parts that the policy's shares."""

from collections.abc import Iterator

from navin.cli import parts, score_tables
from navin.cli.reading_view import calls_read
from navin.cli.text import Heading
from navin.generated.results.learners import Rehearsal
from navin.generated.results.policy import PolicyBacktest
from navin.generated.results.world import WorldBacktest
from navin.spec_support.numbers import counted

_LISTED = 6
_COMPARED = {
    "up": "predicts better than",
    "flat": "is not clearly better than",
    "down": "predicts worse than",
}


def report(backtest: WorldBacktest) -> Iterator[str]:
    calls, useless = backtest["calls"], backtest["useless"]
    share = f" ({useless / calls:.1%})" if useless else ""
    yield Heading(f"{counted(calls, 'tool call')} in {counted(backtest['sessions'], 'session')}")
    yield from parts.labelled(
        "useless", f"{counted(useless, 'call')}{share} ended in not found, denied or a timeout"
    )
    yield from calls_read(backtest)
    yield ""
    yield from _recurring(backtest)
    yield ""
    yield from outlook(backtest, score_tables.world_exam)
    yield from next_steps(backtest)


def outlook(tests: Rehearsal, table: score_tables.Table) -> Iterator[str]:
    if exam := tests["exam"]:
        yield Heading(f"navin {_COMPARED[exam['verdict']]} a simple guess (the exam is {exam['verdict']})")
        yield from table(exam["scores"])
        yield ""
    if tests["gate"]["open"] and tests["ab"]:
        yield Heading("navin would be allowed to advise your agent (the gate would open)")
        reasons = tests["ab"]["reasons"]
    else:
        yield Heading("navin would not be allowed to advise your agent (the gate would stay closed)")
        reasons = tests["gate"]["reasons"]
    yield from (f"  - {reason}" for reason in reasons)


def next_steps(backtest: WorldBacktest | PolicyBacktest) -> Iterator[str]:
    if backtest["next"]:
        yield ""
        yield from parts.next_steps(backtest["next"], backtest["project"])


def _recurring(backtest: WorldBacktest) -> Iterator[str]:
    recurring = backtest["recurring"]
    if not recurring:
        yield Heading("No call keeps failing from one session to the next")
        return
    yield Heading("What keeps failing")
    rows = []
    for found in recurring[:_LISTED]:
        ended = " (It no longer occurs.)" if found["verdict"] == "lapsed" else ""
        rows.append((found["calls"], found["sessions"], found["claim"] + ended))
    yield from parts.table([">calls", ">sessions", "mistake"], rows)
    more = f"This leaves out {len(recurring) - _LISTED} more. " if len(recurring) > _LISTED else ""
    yield f"  {more}`navin scan` gives the fixes and the evidence for those that are worth a line."
    spared, alarms = backtest["shown"]["spared"], backtest["shown"]["false_alarms"]
    yield f"  An agent that followed navin's advice would have saved about {counted(spared, 'call')}, with {counted(alarms, 'false alarm')}."
