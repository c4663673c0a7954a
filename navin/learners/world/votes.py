"""Each session's one vote on each subject, however often it retried."""

from collections.abc import Iterable, Sequence

from navin.generated.calls.classes import USELESS
from navin.generated.world.records import Row, Tally, Vote

WORKED, DOUBT = "worked", "doubt"

# Within a session, any sign that the subject is there outweighs its failures.
_WEIGHT = {DOUBT: 0, **dict.fromkeys(USELESS, 1), "error": 2, WORKED: 3}


def sessions_of(rows: Iterable[Row]) -> list[list[Row]]:
    """In order of their start."""
    sessions: dict[str, list[Row]] = {}
    for row in rows:
        sessions.setdefault(row.session, []).append(row)
    return sorted(sessions.values(), key=lambda session: min(row.ts for row in session))


def sightings(row: Row) -> dict[str, str]:
    """What one call showed of each subject. An answer behind a hidden status proves nothing: it is a doubt."""
    seen = dict.fromkeys(row.needs, DOUBT) if row.cls in ("ok", "changed") else {}
    seen |= dict.fromkeys(row.proves, WORKED)
    return seen | {row.blames: row.cls} if row.blames and row.cls in _WEIGHT else seen


class VoteCounter:
    """Tallies of the named subjects that have failed."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.tallies: dict[str, Tally] = {}
        self._last_worked: dict[str, Vote] = {}
        for session in sessions_of(rows):
            self.add(session)

    def add(self, session: Sequence[Row]) -> list[str]:
        """Returns the subjects whose tally changed."""
        votes = _votes(session)
        for row in session:
            if row.blames and row.kind and row.name and row.blames not in self.tallies:
                earlier = [self._last_worked.pop(row.blames)] if row.blames in self._last_worked else []
                self.tallies[row.blames] = Tally(kind=row.kind, name=row.name, votes=earlier)
        for subject, vote in votes.items():
            if subject in self.tallies:
                self.tallies[subject].votes.append(vote)
            elif vote.saw == WORKED:
                self._last_worked[subject] = vote
        return [subject for subject in votes if subject in self.tallies]


def _votes(session: Sequence[Row]) -> dict[str, Vote]:
    votes: dict[str, Vote] = {}
    for row in session:
        for subject, saw in sightings(row).items():
            vote = votes.get(subject) or votes.setdefault(
                subject, Vote(session=row.session, ts=row.ts, saw=saw)
            )
            if _WEIGHT[saw] >= _WEIGHT[vote.saw]:
                vote.saw, vote.ts = saw, max(vote.ts, row.ts)
            vote.failures += subject == row.blames
        if row.replaces in votes:
            votes[row.replaces].instead = row.name
    return votes
