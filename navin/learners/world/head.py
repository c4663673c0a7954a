"""The world head: the mixed tables, and the beliefs that a rare class needs."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

import msgspec

from navin.calls.features import UNKNOWN
from navin.errors import Refusal
from navin.findings.beliefs import Belief, warning_for
from navin.findings.judge import Judge
from navin.findings.votes import VoteCounter, sessions_of
from navin.generated.calls.classes import CALL_CLASS_TERMS, USELESS
from navin.generated.mixer.records import Counts
from navin.generated.world.head import SMOOTHING
from navin.generated.world.records import Row, StoredHead
from navin.learners.mixer import Mixer
from navin.learners.mixing import Distribution, frequencies
from navin.learners.world import tables
from navin.storage.files import UNDECODABLE

_ROUNDING = 1e-12  # so that lifted shares never add up to just under the confidence


def fit(rows: Sequence[Row], check_budget: Callable[[], None]) -> bytes:
    mixer, counter = tables.mixer(), VoteCounter()
    for session in sessions_of(rows):
        counter.add(session)
        mixer.learn(tables.lesson(session), check_budget)
    return msgspec.json.encode(StoredHead(tallies=counter.tallies, counts=mixer.encoded()))


class Head:
    """What a checkpoint of the world model holds: count tables, and the votes behind its beliefs."""

    def __init__(self, content: bytes) -> None:
        self._stored = msgspec.json.decode(content, type=StoredHead)
        self.tallies = self._stored.tallies

    @cached_property
    def mixer(self) -> Mixer:
        try:
            return tables.mixer(msgspec.json.decode(self._stored.counts, type=Counts))
        except (ValueError, *UNDECODABLE) as error:
            raise Refusal("damaged", f"the checkpoint's counts are damaged ({error}); train again") from None

    def warnings(self, judge: Judge) -> dict[str, Belief]:
        return {belief.subject: belief for belief in judge.beliefs(self.tallies) if belief.warns}


def predict(mixer: Mixer, warnings: Mapping[str, Belief], row: Row) -> Distribution:
    """Smoothing buries rare classes, so a warning lifts the useless ones to its own confidence."""
    p = mixer.predict(tables.contexts(row))
    belief = warning_for(row, warnings)
    useless = sum(p[cls] for cls in USELESS)
    worked_in_session = row.call_last not in ("", UNKNOWN, *USELESS)
    if belief is None or worked_in_session or useless >= belief.confidence:
        return p
    kept = (1 - belief.confidence - _ROUNDING) / (1 - useless)
    lifted = {cls: share * kept for cls, share in p.items()}
    lifted[belief.cls] += 1 - kept
    return lifted


def without_old_failures(mixer: Mixer, p: Distribution) -> Distribution:
    """The counts still hold the failures behind a belief that has ended, so the useless classes fall to their usual share."""
    usual = frequencies(mixer.seen, CALL_CLASS_TERMS, SMOOTHING)
    useless = {cls: min(p[cls], usual[cls]) for cls in USELESS}
    scale = (1 - sum(useless.values())) / sum(share for cls, share in p.items() if cls not in useless)
    return {cls: useless.get(cls, share * scale) for cls, share in p.items()}
