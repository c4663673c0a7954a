"""Turns eval runs into rows, and lets nothing else into the step log."""

from collections.abc import Callable, Iterable, Sequence

from navin.calls.call import Call
from navin.calls.episode import Episode
from navin.calls.names import has_secret_mark
from navin.errors import Refusal
from navin.generated.calls.classes import CallClass
from navin.generated.policy.cases import Origin, Split
from navin.generated.policy.limits import CASE_NAME
from navin.generated.policy.records import Row
from navin.learners.policy.situation import Situation, follow
from navin.storage.clock import now
from navin.storage.disk import digest_text

Expectation = Callable[[Call], CallClass | None]

_SOURCE = "eval"


def no_expectation(call: Call) -> None:
    """That of a project whose world model has no head."""


def rows_of(
    episode: Episode, reward: float, origin: Origin, split: Split, fingerprint: str, expect: Expectation
) -> list[Row]:
    run = digest_text(f"{episode.digest()}/{episode.score}/{fingerprint}/{origin != 'import' and split}")
    suite, case, ts = _storable(episode.suite), _storable(episode.case), now()
    rows = [
        Row(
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
            **situation._asdict(),
        )
        for situation, act, event in follow(episode.events)
    ]
    for row in rows[-1:]:
        row.terminal = True
    return rows


def situation_of(row: Row) -> Situation:
    return Situation(*(getattr(row, name) for name in Situation._fields))


def passed(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row.reward == 1]


def is_eval(row: Row) -> bool:
    """Not a setting: a chat turn, or a thank-you as a reward, can never be learned from."""
    return row.source == _SOURCE and row.reward in (0, 1)


def admit(rows: Sequence[Row]) -> None:
    if not all(map(is_eval, rows)):
        raise Refusal("no_reward", "the step log takes only the steps of eval runs, with a reward of 0 or 1")


def _storable(name: str) -> str:
    return name if CASE_NAME.search(name) and not has_secret_mark(name) else f"#{digest_text(name)}"
