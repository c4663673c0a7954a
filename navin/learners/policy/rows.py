"""Turns eval runs into rows, and lets nothing else into the step log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Literal

from msgspec.structs import replace

from navin.calls.call import Call
from navin.calls.episode import Episode, Reply
from navin.calls.names import has_secret_mark
from navin.errors import Refusal
from navin.generated.calls.classes import CallClass
from navin.generated.policy.cases import Origin, Split
from navin.generated.policy.head import FAILURES
from navin.generated.policy.limits import CASE_NAME
from navin.generated.policy.records import Row
from navin.learners.policy.situation import Situation, follow
from navin.storage.clock import now
from navin.storage.disk import digest_text

Expectation = Callable[[Call], CallClass | None]

_SOURCE = "eval"
_STORED = Situation._fields[:-1]
_stored_in = attrgetter(*_STORED)


def no_expectation(call: Call) -> None:
    """Stands in for the world model where it has no head, and expects nothing of any call."""


def run_id(episode: Episode, fingerprint: str, split: Split | Literal[False] = False) -> str:
    """An imported run is the same run on either side of the split."""
    return digest_text(f"{episode.digest()}/{episode.score}/{fingerprint}/{split}")


def run_of(row: Row) -> str:
    return row.episode.partition("|")[0]


def moved_to(run: str, row: Row) -> Row:
    """The same step, under the id of another run."""
    return replace(row, episode=f"{run}|{row.case}", id=digest_text(f"{run}/{row.step}"))


def steps_of(
    episode: Episode, reward: float, origin: Origin, split: Split, fingerprint: str, expect: Expectation
) -> list[tuple[Row, Call | Reply]]:
    run = run_id(episode, fingerprint) if origin == "import" else run_id(episode, fingerprint, split)
    suite = _storable(episode.suite)
    case = _storable(episode.case)
    ts = now()
    steps = []
    for situation, act, event in follow(episode.events):
        row = Row(
            source=_SOURCE,
            episode=f"{run}|{case}",
            suite=suite,
            case=case,
            split=split,
            s3=expect(event) if isinstance(event, Call) else None,
            action=act.action,
            akey=act.key,
            obs=act.cls,
            reward=reward,
            terminal=False,
            ts=ts,
            id=digest_text(f"{run}/{situation.step}"),
            origin=origin,
            fingerprint=fingerprint,
            **{name: getattr(situation, name) for name in _STORED},
        )
        steps.append((row, event))
    if steps:
        last_row, _ = steps[-1]
        last_row.terminal = True
    return steps


def situated(rows: Sequence[Row]) -> Iterator[tuple[Situation, Row]]:
    """Each row with what was known before its step.

    Its own `s3` is left out, since it would give the action away.
    """
    expected = {(row.episode, row.step + 1): row.s3 for row in rows if row.s3 and row.obs in FAILURES}
    for row in rows:
        yield Situation._make([*_stored_in(row), expected.get((row.episode, row.step), "")]), row


def passed(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row.reward == 1]


def is_eval(row: Row) -> bool:
    """Whether a row may be learned from.

    No setting changes this, so a chat turn or a thank-you is never a reward.
    """
    return row.source == _SOURCE and row.reward in (0, 1)


def admit(rows: Sequence[Row]) -> None:
    if not all(map(is_eval, rows)):
        raise Refusal("no_reward", "the step log takes only the steps of eval runs, with a reward of 0 or 1")


def _storable(name: str) -> str:
    return name if CASE_NAME.search(name) and not has_secret_mark(name) else f"#{digest_text(name)}"
