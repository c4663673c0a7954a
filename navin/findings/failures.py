"""The failed steps of a history, each with what its session did next."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import asdict, replace

from navin.calls.step_results import failure_id
from navin.findings.mistakes import Mistake
from navin.generated.causes import CAUSES
from navin.generated.findings import SHOWN_BY_SESSIONS
from navin.generated.world.likeness import SUCCESSES
from navin.generated.world.limits import RECOVERY_CALLS
from navin.generated.world.records import Message, Repair, Retry, Row

_NO_MESSAGE = Message()


class NextTry(NamedTuple):
    """The next try at a failed step's job, and the call that made it."""

    retry: Retry
    row: Row


class Failure(NamedTuple):
    """One step that made a mistake, with what its session did about it."""

    row: Row  # its call, with the class, the cause and the message of this step
    number: int  # among the failures of its call; 0 is the call's own
    mistake: Mistake
    repairs: list[Repair]
    retry: Row | None  # the first call after it that worked
    next_try: NextTry | None

    @property
    def id(self) -> str:
        return failure_id(self.row.id, self.number)

    @property
    def message(self) -> Message:
        return self.row.message or _NO_MESSAGE

    @property
    def met_a_safeguard(self) -> bool:
        """Whether what worked after it may be a way round a refusal."""
        return self.mistake.cause.safeguard or self.message.may_be_a_guard

    @property
    def was_followed_by(self) -> str:
        """What came between it and the next try, if there was one."""
        return self.next_try.retry.how if self.next_try else ""


def session_count(failures: Iterable[Failure]) -> int:
    return len({failure.row.session for failure in failures})


def failures_in(sessions: Sequence[Sequence[Row]]) -> Iterator[Failure]:
    later = _latest_of_each(sessions)
    proven = {subject for session in sessions for row in session for subject in row.proves}
    for session in sessions:
        for at, call in enumerate(session):
            if call.cls in SUCCESSES and not call.also_failed:
                continue
            following = session[at : at + 1 + RECOVERY_CALLS]
            for number, row in _failed_steps(call):
                row = _completed(row, later)
                mistake = Mistake.of(row.cause, row.cls, row.kind, row.name, row.part)
                if mistake.cause.reported == "never":
                    continue
                id_ = failure_id(row.id, number)
                next_try = _next_try(id_, following)
                repairs, retry = _sequel(id_, row, following, next_try)
                if _was_meant_for_the_top(row, repairs, proven):
                    mistake = Mistake(CAUSES[SHOWN_BY_SESSIONS["worked from the top"]])
                yield Failure(row, number, mistake, repairs, retry, next_try)


def _was_meant_for_the_top(row: Row, repairs: list[Repair], proven: set[str]) -> bool:
    """Whether a step failed only because an earlier `cd` had left the shell in a sub-folder."""
    if not (row.message and row.message.has_strayed):
        return False
    is_there = row.message.from_top in proven and row.blames not in proven
    return is_there or [(repair.how, repair.new) for repair in repairs] == [("folder", ".")]


def _failed_steps(call: Row) -> Iterator[tuple[int, Row]]:
    if call.cls not in SUCCESSES:
        yield 0, call
    for number, step in enumerate(call.also_failed, 1):
        cls = CAUSES[step.cause].cls if step.cause in CAUSES else "error"
        yield number, replace(call, cls=cls, proves=[], also_failed=[], **asdict(step))


def _latest_of_each(sessions: Sequence[Sequence[Row]]) -> dict[tuple[str, str], Row]:
    """The latest failure with a cause, by what it blames and its class."""
    return {
        (row.blames, row.cls): row
        for session in sessions
        for row in session
        if row.blames and row.cause and not row.trait
    }


def _completed(row: Row, later: Mapping[tuple[str, str], Row]) -> Row:
    """A row of the first release has no cause, and takes that of a later failure like it."""
    like = later.get((row.blames or "", row.cls))
    return replace(row, cause=like.cause) if like and not row.cause else row


def _next_try(id_: str, following: Sequence[Row]) -> NextTry | None:
    return next((NextTry(retry, row) for row in following for retry in row.retries if retry.of == id_), None)


def _sequel(
    id_: str, failed: Row, following: Sequence[Row], tried: NextTry | None
) -> tuple[list[Repair], Row | None]:
    """The repairs of a failed step, and the first call that did its job. `following` starts with its own call."""
    for row in following:
        if repairs := [repair for repair in row.repairs if repair.of == id_]:
            return repairs, row
        # The first release stored only the name that worked.
        if failed.blames and row.replaces == failed.blames and not row.repairs:
            return [Repair(how="instead", new=row.name)], row
    if tried and tried.retry.how not in ("edited", "again"):
        return [], tried.row
    # A command's key names its job. That of another tool needs the subject too.
    alike = (
        row
        for row in following[1:]
        if row.key == failed.key and (row.tool == "exec" or row.subject == failed.subject)
    )
    return [], next((row for row in alike if row.cls in SUCCESSES and not row.also_failed), None)
