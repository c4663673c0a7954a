"""What good the lines did."""

from collections.abc import Iterator
from typing import NamedTuple

from navin.cli import parts
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted
from navin.storage.system import typed


class _Words(NamedTuple):
    unit: str
    sides: dict[str, str]
    verdicts: dict[str, str]


_SINCE_A_FIX = _Words(
    "session",
    {"before": "before", "since": "since"},
    {
        "helped": "The mistake has been rarer since.",
        "harmed": "The mistake has been more common since.",
        "no_effect": "Little or nothing has changed.",
    },
)
_IN_A_TRIAL = _Words(
    "conversation",
    {"withheld": "without advice", "advised": "with advice"},
    {
        "helped": "The advice helped: it caused fewer mistakes.",
        "harmed": "The advice did harm: it caused more mistakes.",
        "no_effect": "The advice made little or no difference.",
    },
)


_ABOUT_FIXES = [
    "This is no trial. Something else may have changed at the same time.",
    "The first sessions with a mistake are not counted, because they would make any fix look good.",
]


class Result(NamedTuple):
    title: str
    facts: list[str]
    verdict: str
    change: tuple[int, int, int] | None  # in points, with the two ends of its interval
    report: Report


class Part(NamedTuple):
    heading: str
    caveats: list[str]
    results: list[Result]


def report(run: Report) -> Iterator[str]:
    written, tried = fixes(run), trial(run)
    if written.results:
        yield from _part(run, written)
    else:
        yield Heading("`navin fix` has written no line here, so there is no before and after to compare.")
    if written.results and run["undated"]:
        yield from ("", undated(run))
    yield ""
    if tried.results:
        yield from _part(run, tried)
    if not (tried.results and run["trial"]["running"]):
        state, flag = trial_state(run["trial"])
        yield from (*[""] * bool(tried.results), state)
        yield from parts.next_steps([f"navin agi world set {flag} on"] * bool(flag), run["project"])


def _part(run: Report, part: Part) -> Iterator[str]:
    yield from (Heading(part.heading), *part.caveats)
    for title, facts, verdict, _, own in part.results:
        yield from ("", Heading(f"  {title}"), *(f"    {sentence}" for sentence in (*facts, verdict)))
        if own.get("removable"):
            words = ["navin", "fix", own["id"], *(word for path in run["paths"] for word in ("--from", path))]
            yield f"    The line costs tokens in every prompt. To remove it: {typed.join(words)}{parts.project_option(run['project'])}"


def fixes(run: Report) -> Part:
    results = [_result(run, own, _SINCE_A_FIX, list(_written(own))) for own in run["fixes"]]
    return Part("Lines that navin wrote: before and after", _ABOUT_FIXES, results)


def _written(own: Report) -> Iterator[str]:
    verb, files = "mended" if own["action"] == "mend" else "added", ", ".join(map(parts.short, own["files"]))
    yield f"A line was {verb} in {files} on {own['written'][:10]}."
    if own["is_gone"]:
        yield "It has been deleted or reworded since, and the later sessions count all the same."


def undated(run: Report) -> str:
    return (
        f"The logs give no time for {counted(run['undated'], 'session')}, so none of those counts as since."
    )


def trial(run: Report) -> Part:
    lines = run["trial"]["lines"]
    together = [run["trial"] | {"text": "Any of these mistakes"}] * (len(lines) > 1)
    results = [_result(run, own, _IN_A_TRIAL, []) for own in (*lines, *together)]
    return Part("Advice from hooks: a trial that withholds it at random", [], results)


def trial_state(own: Report) -> tuple[str, str | None]:
    """Also the flag that would start it."""
    if own["fault"]:
        return f"No trial is running, because the flag file cannot be read: {own['fault']}", None
    if own["running"]:
        return "The trial is on. No conversation with a line of advice to try has made a call yet.", None
    if not own["advice_is_live"]:
        return "No trial is running, because your agent gets no advice from hooks.", None
    if own["on"]:
        return "The trial cannot run while the call log is off.", "log"
    offer = "One would withhold the advice from some conversations, to see whether it helps."
    return f"No trial is running. {offer}", "trial"


def _result(run: Report, own: Report, words: _Words, facts: list[str]) -> Result:
    title, sides = own["text"] or own["id"], {label: own[name] for name, label in words.sides.items()}
    seen = [
        f"{side['mistakes']:,} of {counted(side['sessions'], words.unit)} {label} ({side['share']:.0%})"
        for label, side in sides.items()
        if side["sessions"]
    ]
    if seen:
        facts = [*facts, f"It happened in {', and in '.join(seen)}."]
    if empty := [label for label, side in sides.items() if not side["sessions"]]:
        verdict = f"It is too early to tell: there is no {words.unit} to count {' or '.join(empty)}."
        return Result(title, facts, verdict, None, own)
    change, high, low = (round(-100 * share) for share in (own["difference"], *own["interval"]))
    interval = f"That is a change of {change:+} points, with a {run['confidence']:.0%} interval from {low:+} to {high:+}."
    verdict = words.verdicts.get(own["verdict"], f"It is too early to tell: {own['reasons'][0]}.")
    return Result(title, [*facts, interval], verdict, (change, low, high), own)
