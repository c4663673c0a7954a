"""What the rewards add: the exam with its intervals, beside copies that were trained on shuffled rewards."""

from collections.abc import Iterator
from typing import NamedTuple

from navin.cli import parts
from navin.cli.text import Heading
from navin.generated.policy.messages import REWARD_HEADINGS
from navin.generated.policy.records import Estimate
from navin.generated.results.learners import Reward
from navin.spec_support.numbers import counted

_COLUMNS = ("accuracy", "log-loss", "right suggestions")


class Parts(NamedTuple):
    """A table with its heading and its sentences. The panel shows the same."""

    heading: str
    columns: list[str]
    rows: list[list[str]]
    sentences: list[str]


def parts_of(reward: Reward) -> Parts:
    columns = [_caption(reward), *_COLUMNS]
    return Parts(REWARD_HEADINGS[reward["verdict"]], columns, _rows(reward), _sentences(reward))


def section(reward: Reward) -> Iterator[str]:
    heading, (caption, *titles), rows, sentences = parts_of(reward)
    yield Heading(heading)
    yield from parts.table([caption, *(f">{title}" for title in titles)], rows)
    for sentence in sentences:
        yield from parts.wrapped(sentence, "  ")


def _caption(reward: Reward) -> str:
    cases = f"on {counted(reward['cases'], 'unseen case')}"
    return f"{cases} (95% intervals)" if reward["cases"] > 1 else cases


def _rows(reward: Reward) -> list[list[str]]:
    sides = {"real rewards": reward["own"], "shuffled rewards": reward["shuffled"]}
    return [
        [
            name,
            _estimate(side.accuracy, ".1%"),
            _estimate(side.log_loss, ".3f"),
            _estimate(side.precision, ".1%"),
        ]
        for name, side in sides.items()
        if side
    ]


def _sentences(reward: Reward) -> list[str]:
    said = [f"{why[0].upper()}{why[1:]}." for why in reward["reasons"]]
    if gain := reward["gain"]:
        said.append(
            f"Shuffling changes the log-loss by {_estimate(gain, '+.3f')}, where lower is better. "
            f"The real rewards beat {reward['better']} of {counted(reward['copies'], 'shuffle')}."
        )
    return said


def _estimate(estimate: Estimate | None, form: str) -> str:
    if estimate is None:
        return "none made"
    if estimate.low is None:
        return f"{estimate.value:{form}}"
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"
