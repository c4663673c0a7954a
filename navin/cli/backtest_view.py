"""The world model's backtest on one screen, and the parts that the policy's shares."""

from collections.abc import Iterator

from msgspec import convert

from navin.cli import parts, score_tables
from navin.cli.reading_view import calls_read
from navin.cli.text import Heading
from navin.generated.results.learners import Rehearsal
from navin.generated.results.policy import PolicyBacktest
from navin.generated.results.world import WorldBacktest
from navin.generated.world.records import AbScores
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
    yield from _replay(backtest)
    yield ""
    yield from outlook(backtest, score_tables.world_exam)
    yield from _difference_from_replay(backtest)
    yield from next_steps(backtest)


def outlook(tests: Rehearsal, table: score_tables.Table) -> Iterator[str]:
    if exam := tests["exam"]:
        yield Heading(f"navin {_COMPARED[exam['verdict']]} a simple guess (the exam is {exam['verdict']})")
        yield from table(exam["scores"])
        yield ""
    if tests["gate"]["open"] and tests["ab"]:
        yield Heading("navin would be allowed to advise your agent (the gate would open)")
        reasons = [f"in the A/B test, {reason}" for reason in tests["ab"]["reasons"]]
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


def _replay(backtest: WorldBacktest) -> Iterator[str]:
    spared, alarms = backtest["shown"]["spared"], backtest["shown"]["false_alarms"]
    if warnings := spared + alarms:
        yield (
            f"  Replayed over all sessions, advice would have saved about {counted(spared, 'call')}, "
            f"with {counted(alarms, 'false alarm')} ({spared / warnings:.0%} of its warnings right)."
        )


def _difference_from_replay(backtest: WorldBacktest) -> Iterator[str]:
    if not backtest["ab"]:
        return
    scores = convert(backtest["ab"]["scores"], AbScores)
    replayed = backtest["shown"]["false_alarms"]
    if not (scores.false_alarms or replayed):
        return
    yield "  The A/B test and the replay count different warnings, and only the test decides the gate:"
    yield from parts.table(
        ["", ">false alarms", "on", "with what navin learns from"],
        [
            (
                "A/B test",
                scores.false_alarms,
                f"a sample of {counted(scores.rows, 'call')}",
                "all other sessions, later ones too",
            ),
            ("replay", replayed, f"all {counted(backtest['calls'], 'call')}", "the earlier sessions alone"),
        ],
        indent="    ",
    )
