"""What good the lines did."""

import shlex
from collections.abc import Iterator

from navin.cli import parts
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted

_SINCE_A_FIX = {
    "helped": "The mistake has been rarer since.",
    "harmed": "The mistake has been more common since.",
    "no_effect": "Little or nothing has changed.",
    "too_early": "It is too early to tell: {reason}.",
}
_IN_A_TRIAL = {
    "helped": "The advice helped: it caused fewer mistakes.",
    "harmed": "The advice did harm: it caused more mistakes.",
    "no_effect": "The advice made little or no difference.",
    "too_early": "It is too early to tell: {reason}.",
}


def report(run: Report) -> Iterator[str]:
    yield from _fixes(run)
    yield ""
    yield from _trial(run, run["trial"])


def _fixes(run: Report) -> Iterator[str]:
    if not run["fixes"]:
        yield Heading("`navin fix` has written no line here, so there is no before and after to compare.")
        return
    yield Heading("Lines that `navin fix` wrote: before and after")
    yield "This is no trial. Something else may have changed at the same time."
    for own in run["fixes"]:
        verb, files = (
            "mended" if own["action"] == "mend" else "added",
            ", ".join(map(parts.short, own["files"])),
        )
        yield from ("", Heading(f"  {own['text'] or own['id']}"))
        yield f"    A line was {verb} in {files} on {own['written'][:10]}."
        yield from [
            "    It has been deleted or reworded since, and the later sessions count all the same."
        ] * own["is_gone"]
        yield from (
            f"    {line}" for line in _result(run, own, {"before": "before", "since": "since"}, "session")
        )
        yield f"    {_SINCE_A_FIX[own['verdict']].format(reason=own['reasons'][0])}"
        if own["removable"]:
            words = ["navin", "fix", own["id"], *(word for path in run["paths"] for word in ("--from", path))]
            yield f"    The line costs tokens in every prompt. To remove it: {shlex.join(words)}{parts.project_option(run['project'])}"
    if run["undated"]:
        yield from (
            "",
            f"The logs give no time for {counted(run['undated'], 'session')}, so none of those counts as since.",
        )


def _trial(run: Report, trial: Report) -> Iterator[str]:
    sides = {"withheld": "without advice", "advised": "with it"}
    if trial["lines"]:
        yield Heading("Advice from hooks: a trial that withholds it at random")
    for own in trial["lines"]:
        yield from ("", Heading(f"  {own['text'] or own['id']}"))
        yield from (f"    {line}" for line in _result(run, own, sides, "conversation"))
        yield f"    {_IN_A_TRIAL[own['verdict']].format(reason=own['reasons'][0])}"
    if len(trial["lines"]) > 1:
        yield from ("", Heading("  Any of these mistakes"))
        yield from (f"    {line}" for line in _result(run, trial, sides, "conversation"))
        yield f"    {_IN_A_TRIAL[trial['verdict']].format(reason=trial['reasons'][0])}"
    if not (trial["lines"] and trial["running"]):
        yield from [""] * bool(trial["lines"])
        yield from _state(run, trial)


def _state(run: Report, trial: Report) -> Iterator[str]:
    if trial["fault"]:
        yield f"No trial is running, because the flag file cannot be read: {trial['fault']}"
    elif trial["running"]:
        yield "The trial is on. No conversation with a line of advice to try has made a call yet."
    elif not trial["advice_is_live"]:
        yield "No trial is running, because your agent gets no advice from hooks."
    elif trial["on"]:
        yield "The trial cannot run while the call log is off."
        yield from parts.next_steps(["navin agi world set log on"], run["project"])
    else:
        yield "No trial is running. One would withhold the advice from some conversations, to see whether it helps."
        yield from parts.next_steps(["navin agi world set trial on"], run["project"])


def _result(run: Report, own: Report, sides: dict[str, str], noun: str) -> Iterator[str]:
    def side(share: Report, words: str) -> str:
        rate = f" ({share['share']:.0%})" if share["sessions"] else ""
        return f"{share['mistakes']:,} of {counted(share['sessions'], noun)} {words}{rate}"

    yield f"It happened in {', and in '.join(side(own[name], words) for name, words in sides.items())}."
    if own["difference"] is not None:
        low, high = (round(-100 * end) for end in own["interval"][::-1])
        yield f"That is a change of {round(-100 * own['difference']):+} points, with a {run['confidence']:.0%} interval from {low:+} to {high:+}."
