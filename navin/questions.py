"""How an operation asks a person, whoever shows the question."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeVar

from navin.errors import Refusal

Choice = Literal["yes", "no", "edit", "never", "quit"]
Offer = TypeVar("Offer")


class Question(NamedTuple):
    """What a person is asked about an offer, and what they may answer."""

    text: str
    choices: Sequence[Choice] = ("yes", "no")
    draft: str = ""  # for `edit` to start from


class Answer(NamedTuple):
    """A person's choice, with the text that they typed after `edit`."""

    choice: Choice
    typed: str = ""


Review = Callable[[Offer, Question], Answer]


def require_yes(review: Review[Offer], offer: Offer, question: str) -> None:
    if review(offer, Question(question)).choice != "yes":
        raise Refusal("confirmation_needed", "nothing was changed")


def nobody_to_ask() -> Refusal:
    return Refusal("confirmation_needed", "there is no terminal to ask at; pass --yes to go on")
