"""What the votes on a form add up to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from navin.findings.agreement import agreed
from navin.findings.forms import DOUBT, WORKED, Form
from navin.findings.mistakes import Mistake
from navin.findings.wording import sentences
from navin.generated.calls.classes import USELESS
from navin.generated.world import belief as rule
from navin.generated.world import finding, repair
from navin.generated.world.limits import VOTE_WINDOW
from navin.generated.world.records import Repair, Row, Tally, Vote
from navin.storage.clock import timestamp


class Belief(NamedTuple):
    form: Form
    mistake: Mistake
    cls: str
    verdict: rule.Verdict
    confidence: float
    calls: int
    sessions: int
    repairs: list[Repair]
    last_failed: str

    @property
    def subject(self) -> str:
        """The key of its form, by which it is stored."""
        return self.form.key

    @property
    def warns(self) -> bool:
        """Whether advice could say it."""
        return self.verdict == "held" and self.cls in USELESS and not self.mistake.cause.needs_a_person

    @property
    def is_current(self) -> bool:
        """Whether it is worth a person's attention. Failing tests are ordinary work, unless they always fail."""
        return self.verdict == "held" or (self.verdict == "recurring" and self.cls in USELESS)

    def report(self) -> dict[str, Any]:
        return describe([self.mistake], self.repairs) | {
            "cls": self.cls,
            "verdict": self.verdict,
            "confidence": self.confidence,
            "calls": self.calls,
            "sessions": self.sessions,
            "last_failed": timestamp(self.last_failed) or "",  # a stored text, on its way to a model
        }


def describe(mistakes: list[Mistake], repairs: list[Repair]) -> dict[str, Any]:
    """The words of a belief's report."""
    first, (claim, fix) = mistakes[0], sentences(mistakes, repairs)
    name = (
        first.cause.id
        if first.cause.grouped
        else " ".join(filter(None, [first.name, first.part * first.blames_part]))
    )
    kind = "cause" if first.cause.grouped else first.cause.blames if first.blames_part else first.kind
    instead = next((found.new for found in repairs if found.how in ("instead", "replace")), None)
    return {
        "id": first.id,
        "key": f"{kind}:{name}",
        "kind": kind,
        "name": name,
        "instead": instead if fix and f"`{instead}`" in fix else None,
        "claim": claim,
        "fix": fix,
        "text": f"{claim} {fix}" if fix else claim,
    }


class Judge(NamedTuple):
    threshold: Fraction
    params: rule.Params = rule.DEFAULTS
    repair_params: repair.Params = repair.DEFAULTS
    finding_params: finding.Params = finding.DEFAULTS

    def belief(self, key: str, tally: Tally, without_session: str | None = None) -> Belief | None:
        votes = sorted(
            (vote for vote in tally.votes if vote.session != without_session), key=lambda vote: vote.ts
        )
        latest = [vote.saw for vote in votes[-VOTE_WINDOW:]]
        failures = Counter(saw for saw in latest if saw in (*USELESS, "error"))
        if failures.total() < self.params.min_sessions:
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
        failed = [vote for vote in votes if vote.saw in in_favour]
        causes = Counter(vote.cause for vote in failed if vote.cause and vote.saw == cls)
        mistake = Mistake.of(
            max(causes, key=causes.__getitem__, default=None), cls, tally.kind, tally.name, tally.part
        )
        if decision.verdict == "none" or not mistake.is_named:
            return None
        return Belief(
            form=Form.of(key, tally),
            mistake=mistake,
            cls=cls,
            verdict=decision.verdict,
            confidence=float(decision.ratios["confidence"] or 0),
            calls=sum(vote.failures for vote in failed),
            sessions=len(failed),
            repairs=[] if mistake.cause.grouped else self._repairs(failed, votes, mistake.is_certain),
            last_failed=failed[-1].ts,
        )

    def _repairs(self, failed: list[Vote], votes: list[Vote], missing: bool) -> list[Repair]:
        by_session = [
            vote.repairs or [Repair(how="instead", new=vote.instead)] * bool(vote.instead) for vote in failed
        ]
        counts = len(failed), sum(vote.saw == WORKED for vote in votes)
        return agreed(by_session, lambda changes: counts, missing, self.repair_params)

    def beliefs(self, tallies: Mapping[str, Tally]) -> list[Belief]:
        return ranked(filter(None, (self.belief(*entry) for entry in tallies.items())))


def ranked(beliefs: Iterable[Belief]) -> list[Belief]:
    """Useless calls first, by how many of them heeding would have spared."""
    return sorted(
        beliefs,
        key=lambda belief: (belief.cls not in USELESS, -belief.calls, belief.mistake.name, belief.mistake.id),
    )


def warning_for(row: Row, warnings: Mapping[str, Belief]) -> Belief | None:
    return next((belief for belief in warnings.values() if belief.form.covers(row)), None)
