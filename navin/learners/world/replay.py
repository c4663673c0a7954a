"""Replays sessions in order, each seen only by what earlier sessions taught."""

from collections.abc import Iterator, Sequence

from navin.findings.beliefs import Belief, ranked, warning_for
from navin.findings.judge import Judge
from navin.findings.stopping import Since, Timeline
from navin.findings.votes import VoteCounter, sessions_of
from navin.generated.world import standing
from navin.generated.world.records import Row
from navin.learners.mixer import Mixer
from navin.learners.mixing import Distribution
from navin.learners.world import advice, head, tables


class Replay:
    """Goes through a history as a live world model would have, learning after each session."""

    def __init__(
        self,
        judge: Judge,
        predicts: bool,
        mixer: Mixer | None = None,
        retires: standing.Params = standing.DEFAULTS,
    ) -> None:
        self.judge, self._standing, self._timeline = judge, retires, Timeline()
        self.counter = VoteCounter()
        self._mixer = (mixer or tables.mixer()) if predicts else None
        self._warnings: dict[str, Belief] = {}

    def steps(self, rows: Sequence[Row]) -> Iterator[tuple[Row, bool, Distribution]]:
        """Each row, whether a line of advice covered it, and its prediction if those were asked for."""
        for session in sessions_of(rows):
            shown = {
                belief.subject: belief
                for beliefs in advice.lines(ranked(filter(self._stands, self._warnings.values()))).values()
                for belief in beliefs
            }
            for row in session:
                p = head.predict(self._mixer, self._warnings, row) if self._mixer else {}
                yield row, warning_for(row, shown) is not None, p
            self._learn(session)

    def _stands(self, belief: Belief) -> bool:
        """A replay cannot know what has appeared, and its votes already hold what was contradicted."""
        return Since(belief.last_failed, self._timeline).belief_stands(self._standing)

    def _learn(self, session: Sequence[Row]) -> None:
        for row in session:
            self._timeline.add(row.session, row.ts)
        if self._mixer:
            self._mixer.learn(tables.lesson(session))
        for subject in self.counter.add(session):
            belief = self.judge.belief(subject, self.counter.tallies[subject])
            if belief and belief.warns:
                self._warnings[subject] = belief
            else:
                self._warnings.pop(subject, None)
