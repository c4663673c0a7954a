"""The form of a call: a subject, a trait or both.

Votes and warnings are about forms, so a repaired call is no vote for the form that failed.
"""

from typing import NamedTuple

from navin.generated.world.likeness import SUCCESSES
from navin.generated.world.records import Row, Tally

WORKED, DOUBT = "worked", "doubt"


class Form(NamedTuple):
    """The calls that need one subject, have one trait, or both. Its parts are the hashes that rows hold."""

    subject: str = ""
    trait: str = ""
    unless: tuple[str, ...] = ()  # the traits that repaired it

    @classmethod
    def of(cls, key: str, tally: Tally | None = None) -> "Form":
        subject, _, trait = key.partition("+")
        return cls(subject, trait, tuple(tally.unless) if tally else ())

    @property
    def key(self) -> str:
        return f"{self.subject}+{self.trait}" if self.trait else self.subject

    @property
    def mark(self) -> str:
        """A hash that stands in each row with this form."""
        return self.trait or self.subject

    def covers(self, row: Row) -> bool:
        """Whether a call has this form. That is known before the call runs."""
        return (not self.subject or self.subject in row.needs) and self._fits(row)

    def seen_in(self, row: Row) -> str | None:
        """What one call showed of it. An answer behind a hidden status proves nothing: it is a doubt."""
        if not self._fits(row):
            return None
        if self._is_blamed_by(row):
            return row.cls
        has_worked = self.subject in row.proves if self.subject else row.cls in SUCCESSES
        if has_worked:
            return WORKED
        if any(step.blames == self.subject for step in row.also_failed):
            return None  # it failed, but that is not what the call answered
        return DOUBT if self.subject in row.needs and row.cls in ("ok", "changed") else None

    def _is_blamed_by(self, row: Row) -> bool:
        if (row.blames or "") != self.subject:
            return False
        # A failure of the subject as a whole counts for each of its forms.
        return row.trait == self.trait or bool(self.subject and not row.trait)

    def _fits(self, row: Row) -> bool:
        return self.trait in row.traits and not any(trait in row.traits for trait in self.unless)
