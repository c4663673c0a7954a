"""Each session's one vote on each form, however often it retried."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from msgspec.structs import replace

from navin.findings.forms import WORKED, Form
from navin.generated.world.records import Row, Tally, Vote
from navin.generated.world.votes import WEIGHTS

_TIME = attrgetter("ts")


def sessions_of(rows: Iterable[Row]) -> list[list[Row]]:
    """The rows of each session. The sessions come in order of their start."""
    sessions: dict[str, list[Row]] = {}
    for row in rows:
        sessions.setdefault(row.session, []).append(row)
    return sorted(sessions.values(), key=lambda session: min(map(_TIME, session)))


class VoteCounter:
    """Keeps a tally of votes for each form that has failed, if it has a name or a cause describes it."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.tallies: dict[str, Tally] = {}
        self._forms: dict[str, dict[str, Form]] = {}  # by their mark, then their key
        self._last_worked: dict[str, Row] = {}
        for session in sessions_of(rows):
            self.add(session)

    def add(self, session: Sequence[Row]) -> list[str]:
        """Returns the keys of the tallies that changed."""
        failed = {row.id: row for row in session if row.trait or (row.blames and row.name)}
        for row in failed.values():
            self._open(row, Form(row.blames or "", row.trait), row.part)
        for repair in (repair for row in session for repair in row.repairs if repair.of in failed):
            row = failed[repair.of]
            form = Form(row.blames or "", row.trait)
            if repair.drops and repair.old and not row.trait and repair.old != row.name:
                self._open(row, form._replace(trait=repair.drops), repair.old)
            elif repair.adds and not repair.drops and form.key in self.tallies:
                self._exempt(form, repair.adds)
        votes = self._votes(session, failed)
        for key, vote in votes.items():
            self.tallies[key].votes.append(vote)
        self._last_worked |= {subject: row for row in session for subject in row.proves}
        return list(votes)

    def _open(self, row: Row, form: Form, part: str | None) -> None:
        """Starts the tally of a form that has failed. If it worked before, that is its first vote."""
        if form.key in self.tallies or (form.subject and not row.name):
            return
        worked = self._last_worked.get(form.key)
        earlier = [Vote(session=worked.session, ts=worked.ts, saw=WORKED)] if worked else []
        self.tallies[form.key] = Tally(
            kind=row.kind or "tool", name=row.name or row.tool, part=part, votes=earlier
        )
        self._forms.setdefault(form.mark, {})[form.key] = form

    def _exempt(self, form: Form, trait: str) -> None:
        """From now on, a call with the trait that repaired a form is no vote on it."""
        tally = self.tallies[form.key]
        if trait not in tally.unless:
            tally.unless.append(trait)
            self._forms[form.mark][form.key] = Form.of(form.key, tally)

    def _sightings(self, row: Row) -> Iterator[tuple[str, str]]:
        """The key of each form of which a call shows something, with what it shows."""
        marks = [*row.needs, *row.proves, *row.traits.split(), row.blames or ""]
        if self._forms.keys().isdisjoint(marks):
            return
        for mark in dict.fromkeys(filter(self._forms.__contains__, marks)):
            for key, form in self._forms[mark].items():
                if (saw := form.seen_in(row)) in WEIGHTS:
                    yield key, saw

    def _votes(self, session: Sequence[Row], failed: dict[str, Row]) -> dict[str, Vote]:
        votes: dict[str, Vote] = {}
        for row in session:
            for key, saw in self._sightings(row):
                if key not in votes:
                    votes[key] = Vote(session=row.session, ts=row.ts, saw=saw)
                vote = votes[key]
                if WEIGHTS[saw] >= WEIGHTS[vote.saw]:
                    vote.saw, vote.ts = saw, max(vote.ts, row.ts)
                if saw == row.cls:
                    vote.failures += 1
                    vote.cause = row.cause
            if row.replaces in votes and not row.repairs:  # as the first release wrote it
                votes[row.replaces].instead = row.name
            for repair in row.repairs:
                if repair.of not in failed:
                    continue
                for key, saw in self._sightings(failed[repair.of]):
                    if saw == failed[repair.of].cls and key in votes:
                        votes[key].repairs.append(replace(repair, of=""))
        return votes
