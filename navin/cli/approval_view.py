"""The advice that a person is asked to allow, and the evidence for it."""

from collections.abc import Callable, Iterator

from navin.cli import parts
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted

_TITLES = {True: "Your agent is told this with a prompt:", False: "It is told this only when the call fails:"}


def evidence(offer: Report) -> Iterator[str]:
    yield from parts.labelled("exam", *offer["evidence"]["exam"])
    yield from parts.labelled("A/B test", *(f"{why}; this is an estimate" for why in offer["evidence"]["ab"]))
    if offer["freezes"]:
        yield from parts.labelled(
            "frozen set",
            f"These results are on a new set of {counted(offer['freezes'], 'call')}, which replaces the old one.",
            "Scores on it cannot be compared with earlier ones.",
        )


def offer(offer: Report) -> Iterator[str]:
    yield Heading("The world model passes both of its tests.")
    yield from evidence(offer)
    for at_prompt, title in _TITLES.items():
        lines = [line for line in offer["lines"] if line["at_prompt"] == at_prompt]
        yield from ("", Heading(title)) * bool(lines)
        for line in lines:
            yield f"  {line['text']}"
            yield f"    It learned that from {counted(line['calls'], 'failed call')} in {counted(line['sessions'], 'session')}."
    if not offer["lines"]:
        yield from ("", "It has no advice just now, since each mistake that it learned has ended.")
    yield ""


def report(report: Report) -> Iterator[str]:
    return outcome(report, offer, f"`advise` {'is on' if report.get('changed') else 'was on already'}.")


def outcome(report: Report, offered: Callable[[Report], Iterator[str]], done: str) -> Iterator[str]:
    """Of either learner's `approve`."""
    if not report["reviewed"]:
        yield from offered(report)
    if not report["ok"]:
        yield Heading("Nothing was changed, because there is no terminal to ask at. Pass --yes to go on.")
        return
    yield Heading(f"{done} {parts.effect(report)}")
    yield from parts.ending(report)
