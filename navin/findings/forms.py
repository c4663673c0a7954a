"""The form of a call: a subject, a trait or both. Votes and warnings are about forms, so a repaired call is no vote for the form that failed."""

from typing import NamedTuple

from navin.generated.world.likeness import SUCCESSES
from navin.generated.world.records import Row, Tally

WORKED, DOUBT = "worked", "doubt"


class Form(NamedTuple):
    subject: str = ""
    trait: str = ""
    unless: tuple[str, ...] = ()  # the traits that repaired it

    @classmethod
    def of(cls, key: str, tally: Tally) -> "Form":
        subject, _, trait = key.partition("+")
        return cls(subject, trait, tuple(tally.unless))

    @property
    def key(self) -> str:
        return f"{self.subject}+{self.trait}" if self.trait else self.subject

    @property
    def mark(self) -> str:
        """A hash that stands in each row with this form."""
        return self.trait or self.subject

    def covers(self, row: Row) -> bool:
        """This is known before the call."""
        return (not self.subject or self.subject in row.needs) and self._fits(row)

    def seen_in(self, row: Row) -> str | None:
        """What one call showed of it. An answer behind a hidden status proves nothing: it is a doubt."""
        if not self._fits(row):
            return None
        if (row.blames or "") == self.subject and row.trait in (
            self.trait,
            "" if self.subject else self.trait,
        ):
            return row.cls
        if self.subject in row.proves if self.subject else row.cls in SUCCESSES:
            return WORKED
        return DOUBT if self.subject in row.needs and row.cls in ("ok", "changed") else None

    def _fits(self, row: Row) -> bool:
        return self.trait in row.traits and not any(map(row.traits.__contains__, self.unless))
