"""Adds up the votes on a form of call, and decides whether they make a belief."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import dropwhile
from typing import NamedTuple

from navin.findings.agreement import Outcomes, agreed
from navin.findings.beliefs import Belief, ranked
from navin.findings.forms import DOUBT, WORKED, Form
from navin.findings.mistakes import Mistake
from navin.generated.calls.classes import USELESS
from navin.generated.world import belief as rule
from navin.generated.world import claim as claim_rule
from navin.generated.world import finding, ordinary, repair
from navin.generated.world.limits import VOTE_WINDOW
from navin.generated.world.records import Repair, Tally, Vote
from navin.generated.world.votes import BUILT_PATH
from navin.spec_support.evidence import Decision


class Claim(NamedTuple):
    """That a form of call fails in one way, with the answers that speak for that and against it."""

    cls: str
    in_favour: Sequence[str]
    against: Sequence[str]

    @classmethod
    def of(cls, failure: str) -> "Claim":
        if failure in USELESS:
            # A call that ran and failed did move the world, so it speaks against "useless".
            return cls(failure, in_favour=tuple(USELESS), against=(WORKED, "error"))
        # A useless call never ran, so it says nothing about "error".
        return cls(failure, in_favour=("error",), against=(WORKED,))


class Judge(NamedTuple):
    """Turns tallies of votes into beliefs. It holds the thresholds by which a project judges its mistakes."""

    threshold: Fraction  # the confidence from which a belief is held
    params: rule.Params = rule.DEFAULTS
    repair_params: repair.Params = repair.DEFAULTS
    finding_params: finding.Params = finding.DEFAULTS
    claim_params: claim_rule.Params = claim_rule.DEFAULTS
    ordinary_params: ordinary.Params = ordinary.DEFAULTS

    def beliefs(self, tallies: Mapping[str, Tally]) -> list[Belief]:
        beliefs = (self.belief(key, tally) for key, tally in tallies.items())
        return ranked(belief for belief in beliefs if belief)

    def belief(self, key: str, tally: Tally, without_session: str | None = None) -> Belief | None:
        """The A/B test leaves out a session's own vote, to see what the others could have told it."""
        votes = [vote for vote in tally.votes if vote.session != without_session]
        votes.sort(key=lambda vote: vote.ts)
        latest = [vote.saw for vote in votes[-VOTE_WINDOW:]]

        failures = Counter(saw for saw in latest if saw in USELESS or saw == "error")
        if failures.total() < self.params.min_sessions:
            return None
        [(commonest, _)] = failures.most_common(1)
        claim = Claim.of(commonest)

        decision = self._weigh(claim, latest, _comes_and_goes(tally, votes))
        failed = [vote for vote in votes if vote.saw in claim.in_favour]
        mistake = Mistake.of(_commonest_cause(failed, claim), claim.cls, tally.kind, tally.name, tally.part)
        if decision.verdict == "none" or not mistake.is_named:
            return None
        return Belief(
            form=Form.of(key, tally),
            mistake=mistake,
            cls=claim.cls,
            verdict=decision.verdict,
            confidence=float(decision.ratios["confidence"] or 0),
            calls=sum(vote.failures for vote in failed),
            sessions=len(failed),
            repairs=[] if mistake.cause.grouped else self._repairs(failed, votes, mistake.is_certain),
            last_failed=failed[-1].ts,
        )

    def _weigh(self, claim: Claim, answers: list[str], comes_and_goes: bool) -> Decision[rule.Verdict]:
        """Weighs one answer for each session, the oldest first.

        Things break, so successes before the first failure count as one small doubt, however many they are.
        Each success after it is a recovery, which the rule counts heavily against the claim.
        """
        first_failure = next(at for at, saw in enumerate(answers) if saw in claim.in_favour)
        before, since = answers[:first_failure], answers[first_failure:]
        decisive = [saw for saw in since if saw in claim.in_favour or saw in claim.against]
        return rule.judge(
            failed=sum(saw in claim.in_favour for saw in since),
            recoveries=sum(saw in claim.against for saw in since),
            doubts=since.count(DOUBT),
            worked_before=1 if any(saw in claim.against for saw in before) else 0,
            contradicted=decisive[-1] in claim.against,
            comes_and_goes=comes_and_goes,
            threshold=self.threshold,
            params=self.params,
        )

    def _repairs(self, failed: list[Vote], votes: list[Vote], missing: bool) -> list[Repair]:
        worked = sum(vote.saw == WORKED for vote in votes)
        by_session = [_repairs_of(vote) for vote in failed]
        outcomes = Outcomes(len(failed), worked, missing)
        return agreed(by_session, lambda changes: outcomes, self.repair_params, self.claim_params)


def _comes_and_goes(tally: Tally, votes: list[Vote]) -> bool:
    """Whether a path is a build's output, or has been there again after it was missed."""
    if tally.kind != "path":
        return False
    since = dropwhile(lambda vote: not vote.failures, votes)
    was_missing = any(vote.saw == "not_found" for vote in votes)
    return was_missing and (bool(BUILT_PATH.search(tally.name)) or any(vote.saw == WORKED for vote in since))


def _commonest_cause(failed: list[Vote], claim: Claim) -> str | None:
    causes = Counter(vote.cause for vote in failed if vote.cause and vote.saw == claim.cls)
    return max(causes, key=causes.__getitem__, default=None)


def _repairs_of(vote: Vote) -> list[Repair]:
    if vote.instead and not vote.repairs:  # the first release stored only the name that worked
        return [Repair(how="instead", new=vote.instead)]
    return vote.repairs
