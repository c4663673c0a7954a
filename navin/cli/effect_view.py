"""What good the fixes and the advice did."""

from collections.abc import Iterator
from typing import NamedTuple

from navin.cli import parts
from navin.cli.text import Heading
from navin.generated.host_list import HOSTS
from navin.generated.results.effects import (
    ComparedAgent,
    Difference,
    Effects,
    FixEffect,
    Rate,
    Trial,
    TrialDifference,
)
from navin.spec_support.numbers import counted
from navin.storage.system import typed


class _Words(NamedTuple):
    """How one kind of comparison is put."""

    unit: str
    verdicts: dict[str, str]


_SINCE_A_FIX = _Words(
    "session",
    {
        "helped": "The mistake has been rarer since.",
        "harmed": "The mistake has been more common since.",
        "no_effect": "Little or nothing has changed.",
    },
)
_IN_A_TRIAL = _Words(
    "conversation",
    {
        "helped": "The advice helped: it caused fewer mistakes.",
        "harmed": "The advice did harm: it caused more mistakes.",
        "no_effect": "The advice made little or no difference.",
    },
)
_NAMED_FILES = 3
_WRITTEN = {"add": "A line was added", "mend": "A line was mended", "set": "A setting was made"}
_OBSTACLES = {
    "other_model": "A change of model leaves too little to compare",
    "not_loaded": "There is nothing to compare",
    "was_ending": "The fix cannot be credited",
    "few_mistakes": "More sessions cannot show that it helped",
}
_ABOUT_FIXES = [
    "This is no trial. Something else may have changed at the same time.",
    "The first sessions with a mistake are not counted, because they would make any fix look good.",
]


class Comparison(NamedTuple):
    """The effect of one line, in sentences. The panel shows the same."""

    title: str
    facts: list[str]
    conclusion: str
    verdict: str
    change: tuple[int, int, int] | None  # in points, with the two ends of its interval
    removable: str | None = None  # the id of a line that could go


class Section(NamedTuple):
    """The comparisons of one kind."""

    heading: str
    caveats: list[str]
    comparisons: list[Comparison]


def report(run: Effects) -> Iterator[str]:
    written, tried = fixes(run), trial(run)
    if written.comparisons:
        yield from _section(run, written)
        if run["undated"]:
            yield from ("", undated(run))
    else:
        yield Heading(
            "`navin fix` has written no line or setting here, so there is no before and after to compare."
        )
    yield ""
    if tried.comparisons:
        yield from _section(run, tried)
        if run["trial"]["running"]:
            return
        yield ""
    state, flag = trial_state(run["trial"])
    yield state
    if flag:
        yield from parts.next_steps([f"navin agi world set {flag} on"], run["project"])


def _section(run: Effects, section: Section) -> Iterator[str]:
    yield Heading(section.heading)
    yield from section.caveats
    for comparison in section.comparisons:
        yield from ("", Heading(f"  {comparison.title}"))
        yield from (f"    {sentence}" for sentence in (*comparison.facts, comparison.conclusion))
        if comparison.removable:
            command = typed.join(["navin", "fix", comparison.removable, *parts.from_options(run["paths"])])
            yield f"    The line costs tokens in every prompt. To remove it: {command}{parts.project_option(run['project'])}"


def fixes(run: Effects) -> Section:
    kinds = {"Settings" if fix["action"] == "set" else "Lines" for fix in run["fixes"]}
    written = " and ".join(sorted(kinds)).capitalize()
    comparisons = [_of_fix(run, fix) for fix in run["fixes"]]
    return Section(f"{written} that navin wrote: before and after", _ABOUT_FIXES, comparisons)


def _of_fix(run: Effects, fix: FixEffect) -> Comparison:
    sides = {"before": fix["before"], "since": fix["since"]}
    compared = _compared(run, fix["text"] or fix["id"], fix, sides, _SINCE_A_FIX)
    if fix["obstacle"]:
        conclusion = f"{_OBSTACLES[fix['obstacle']]}: {fix['reasons'][0]}."
        compared = compared._replace(facts=compared.facts[:1], conclusion=conclusion, change=None)
    return compared._replace(
        facts=[*_written(fix), *compared.facts, *_left_out(fix)],
        removable=fix["id"] if fix["removable"] else None,
    )


def _written(fix: FixEffect) -> Iterator[str]:
    names = list(map(parts.short, fix["files"]))
    files = ", ".join(names) if len(names) <= _NAMED_FILES else counted(len(names), "file")
    yield f"{_WRITTEN[fix['action']]} in {files} on {fix['written'][:10]}."
    if fix["is_gone"]:
        changed = "changed" if fix["action"] == "set" else "reworded"
        yield f"It has been deleted or {changed} since, and the later sessions count all the same."
    if fix["host"] or fix["model"]:
        yield f"The sessions of {_agent(fix)} are compared."


def _left_out(fix: FixEffect) -> Iterator[str]:
    earlier = fix["earlier"]
    if earlier["sessions"]:
        yield (
            f"Earlier still it happened in {earlier['mistakes']:,} of {counted(earlier['sessions'], 'session')} "
            f"({earlier['share']:.0%}). That change came before the fix, so it does not count."
        )
    for other in fix["left_out"]:
        why = "" if other["loads_it"] else ", which does not load the fix"
        yield f"This leaves out {counted(other['sessions'], 'later session')} of {_agent(other)}{why}."


def _agent(agent: ComparedAgent) -> str:
    host = agent["host"] or ""
    title = HOSTS[host].title if host in HOSTS else host
    return " with ".join(filter(None, [title, agent["model"]]))


def undated(run: Effects) -> str:
    return (
        f"The logs give no time for {counted(run['undated'], 'session')}, so none of those counts as since."
    )


def trial(run: Effects) -> Section:
    def compared(title: str, tried: TrialDifference) -> Comparison:
        sides = {"without advice": tried["withheld"], "with advice": tried["advised"]}
        return _compared(run, title, tried, sides, _IN_A_TRIAL)

    comparisons = [compared(line["text"] or line["id"], line) for line in run["trial"]["lines"]]
    if len(comparisons) > 1:
        comparisons.append(compared("Any of these mistakes", run["trial"]))
    return Section("Advice from hooks: a trial that withholds it at random", [], comparisons)


def trial_state(trial: Trial) -> tuple[str, str | None]:
    """A sentence on whether a trial runs, and the flag that would start one."""
    if trial["fault"]:
        return f"No trial is running, because the flag file cannot be read: {trial['fault']}", None
    if trial["running"]:
        return "The trial is on. No conversation with a line of advice to try has made a call yet.", None
    if not trial["advice_is_live"]:
        return "No trial is running, because your agent gets no advice from hooks.", None
    if trial["on"]:
        return "The trial cannot run while the call log is off.", "log"
    offer = "One would withhold the advice from some conversations, to see whether it helps."
    return f"No trial is running. {offer}", "trial"


def _compared(
    run: Effects, title: str, found: Difference, sides: dict[str, Rate], words: _Words
) -> Comparison:
    seen = [
        f"{side['mistakes']:,} of {counted(side['sessions'], words.unit)} {label} ({side['share']:.0%})"
        for label, side in sides.items()
        if side["sessions"]
    ]
    facts = [f"It happened in {', and in '.join(seen)}."] if seen else []
    if found["difference"] is None:
        empty = [label for label, side in sides.items() if not side["sessions"]]
        conclusion = f"It is too early to tell: there is no {words.unit} to count {' or '.join(empty)}."
        return Comparison(title, facts, conclusion, found["verdict"], None)
    # The result counts a drop as positive, and a person reads a change.
    change, high, low = (round(-100 * share) for share in (found["difference"], *found["interval"]))
    facts.append(
        f"That is a change of {change:+} points, with a {run['confidence']:.0%} interval from {low:+} to {high:+}."
    )
    conclusion = words.verdicts.get(found["verdict"], f"It is too early to tell: {found['reasons'][0]}.")
    return Comparison(title, facts, conclusion, found["verdict"], (change, low, high))
