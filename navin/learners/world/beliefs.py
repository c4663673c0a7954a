"""What the votes on a subject add up to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from navin.calls.names import is_readable
from navin.generated.calls.classes import USELESS
from navin.generated.world import belief as rule
from navin.generated.world.limits import VOTE_WINDOW
from navin.generated.world.messages import CLAIMS, PHRASES
from navin.generated.world.records import Row, Tally
from navin.learners.world.votes import DOUBT, WORKED
from navin.storage.clock import timestamp


class Belief(NamedTuple):
    subject: str
    kind: str
    name: str
    cls: str
    verdict: rule.Verdict
    confidence: float
    calls: int
    sessions: int
    instead: str | None
    last_failed: str

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"

    @property
    def warns(self) -> bool:
        """Whether advice could say it."""
        return self.verdict == "held" and self.cls in USELESS

    @property
    def is_current(self) -> bool:
        """Whether it is worth a person's attention. Failing tests are ordinary work, unless they always fail."""
        return self.verdict == "held" or (self.verdict == "recurring" and self.cls in USELESS)

    @property
    def claim(self) -> str:
        return CLAIMS.get(f"{self.cls} {self.kind}", CLAIMS[self.cls]).format(name=self.name)

    @property
    def text(self) -> str:
        instead = PHRASES["instead"].format(name=self.instead) if self.instead else ""
        return PHRASES["belief"].format(claim=self.claim, sessions=self.sessions, instead=instead)

    def report(self) -> dict[str, Any]:
        fields = {name: value for name, value in self._asdict().items() if name != "subject"}
        fields["last_failed"] = timestamp(self.last_failed) or ""  # a stored text, on its way to a model
        return {"key": self.key, **fields, "claim": self.claim, "text": self.text}


class Judge(NamedTuple):
    threshold: Fraction
    params: rule.Params = rule.DEFAULTS

    def belief(self, subject: str, tally: Tally, without_session: str | None = None) -> Belief | None:
        votes = sorted(
            (vote for vote in tally.votes if vote.session != without_session), key=lambda vote: vote.ts
        )
        latest = [vote.saw for vote in votes[-VOTE_WINDOW:]]
        failures = Counter(saw for saw in latest if saw in (*USELESS, "error"))
        # A stored name is checked again, since the files may have come from elsewhere.
        if failures.total() < self.params.min_sessions or not is_readable(tally.name):
            return None
        cls = failures.most_common(1)[0][0]
        # A call that ran and failed counts against "useless"; a useless call says nothing about "error".
        in_favour, against = (USELESS, (WORKED, "error")) if cls in USELESS else (("error",), (WORKED,))
        decisive = [saw for saw in latest if saw in in_favour or saw in against]
        first = next(at for at, saw in enumerate(latest) if saw in in_favour)
        decision = rule.judge(
            failed=sum(saw in in_favour for saw in latest),
            recoveries=sum(saw in against for saw in latest[first:]),
            doubts=latest[first:].count(DOUBT),
            worked_before=int(any(saw in against for saw in latest[:first])),
            contradicted=decisive[-1] in against,
            threshold=self.threshold,
            params=self.params,
        )
        if decision.verdict == "none":
            return None
        failed = [vote for vote in votes if vote.saw in in_favour]
        stand_ins = Counter(vote.instead for vote in failed if vote.instead and is_readable(vote.instead))
        return Belief(
            subject=subject,
            kind=tally.kind,
            name=tally.name,
            cls=cls,
            verdict=decision.verdict,
            confidence=float(decision.ratios["confidence"] or 0),
            calls=sum(vote.failures for vote in failed),
            sessions=len(failed),
            instead=stand_ins.most_common(1)[0][0] if stand_ins and cls == "not_found" else None,
            last_failed=failed[-1].ts,
        )

    def beliefs(self, tallies: Mapping[str, Tally]) -> list[Belief]:
        return ranked(filter(None, (self.belief(*entry) for entry in tallies.items())))


def ranked(beliefs: Iterable[Belief]) -> list[Belief]:
    """Useless calls first, by how many of them heeding would have spared."""
    return sorted(beliefs, key=lambda belief: (belief.cls not in USELESS, -belief.calls, belief.key))


def warning_for(row: Row, warnings: Mapping[str, Belief]) -> Belief | None:
    return next((warnings[subject] for subject in row.needs if subject in warnings), None)
