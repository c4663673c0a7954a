"""The one record that every eval log and every replayed case becomes."""

from collections.abc import Iterator
from typing import NamedTuple

from navin.calls.call import Call
from navin.storage.disk import digest


class Prompt(NamedTuple):
    """A message of the user."""

    text: str


class Reply(NamedTuple):
    """The message with which the agent ends a turn."""

    text: str


Event = Prompt | Reply | Call


class Episode(NamedTuple):
    """One run of an eval case: its messages and calls in order, and its score."""

    suite: str
    case: str
    score: float | None
    events: list[Event]
    split: str | None = None  # only where the log names one
    ts: str | None = None
    name: str = ""  # what tells it from the other runs of its case in the log
    void: str = ""  # why its score does not count, if the log says so

    def digest(self) -> str:
        """A hash that is the same for the same run, in whichever file it stands."""
        content = repr((self.suite, self.case, self.events)).encode(errors="replace")
        return digest(content)

    def calls(self) -> Iterator[Call]:
        run = self.digest()
        for number, event in enumerate(self.events):
            if isinstance(event, Call):
                yield event._replace(session=run, id=f"{run}/{number}", ts=self.ts)
