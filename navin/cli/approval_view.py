"""The advice that a person is asked to allow, and the evidence for it."""

from collections.abc import Iterator

from navin.cli import learner_state, parts, status_view
from navin.cli.text import Heading
from navin.generated.results.advice import SwitchedWorld
from navin.generated.results.world import Advice, AdviceLine, AdviceOffer, ApprovedAdvice
from navin.spec_support.numbers import counted

NOBODY_TO_ASK = Heading("Nothing was changed, because there is no terminal to ask at. Pass --yes to go on.")
_TITLES = {True: "Your agent is told this with a prompt:", False: "It is told this only when the call fails:"}


def tests(exam: list[str], ab: list[str]) -> Iterator[str]:
    yield from parts.labelled("exam", *exam)
    yield from parts.labelled("A/B test", *(f"{why}; this is an estimate" for why in ab))


def evidence(offer: Advice) -> Iterator[str]:
    yield from tests(offer["evidence"]["exam"], offer["evidence"]["ab"])
    if offer["freezes"]:
        yield from parts.labelled(
            "frozen set",
            f"These results are on a new set of {counted(offer['freezes'], 'call')}, which replaces the old one.",
            "Scores on it cannot be compared with earlier ones.",
        )


def offer(offer: Advice) -> Iterator[str]:
    yield Heading("The world model passes both of its tests.")
    yield from evidence(offer)
    yield from _advice(offer["lines"])


def switched(result: SwitchedWorld) -> Iterator[str]:
    heading, *rest = status_view.switched(result)
    yield heading
    if result["lines"] is not None:
        yield from _advice(result["lines"])
    yield from rest


def _advice(advice: list[AdviceLine]) -> Iterator[str]:
    for at_prompt, title in _TITLES.items():
        lines = [line for line in advice if line["at_prompt"] == at_prompt]
        if lines:
            yield from ("", Heading(title))
        for line in lines:
            yield f"  {line['text']}"
            yield f"    It learned that from {counted(line['calls'], 'failed call')} in {counted(line['sessions'], 'session')}."
    if not advice:
        yield from (
            "",
            "It has no advice just now, since each mistake that it learned has ended, has a fix, or was turned down by you.",
        )
    yield ""


def report(result: AdviceOffer | ApprovedAdvice) -> Iterator[str]:
    if not result["reviewed"]:
        yield from offer(result)
    if "error" in result:
        yield NOBODY_TO_ASK
    else:
        yield headline(result)
        yield from learner_state.ending(result)


def headline(result: ApprovedAdvice) -> str:
    done = "is on" if result["changed"] else "was on already"
    return Heading(f"`advise` {done}. {learner_state.effect(result)}")
