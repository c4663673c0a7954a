"""An adapter beside copies that learned the same runs with shuffled rewards, and so can only imitate."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from navin.generated.mixer.settings import SCORE_PLACES
from navin.generated.policy import reward
from navin.generated.policy.flags import Flags
from navin.generated.policy.records import Estimate, Estimates, RewardCheck, Row
from navin.generated.policy.statistics import MAX_COPIES, MIN_COPIES, STEPS_FOR_COPIES
from navin.generated.results.learners import Reward
from navin.learners.policy import intervals, scoring
from navin.learners.policy.adapter import Adapter
from navin.learners.policy.learner import Policy
from navin.learners.policy.rows import passed, situated

Sums = dict[str, dict[str, float]]  # by case


def is_quick(training: Sequence[Row]) -> bool:
    return len(passed(training)) * MIN_COPIES <= STEPS_FOR_COPIES


def compare(
    policy: Policy, flags: Flags, trained: Adapter, training: Sequence[Row] | None, heldout: Sequence[Row]
) -> RewardCheck:
    """Scores an adapter beside its shuffled copies. Without its `training` rows, only its own figures are given."""
    steps = passed(heldout)
    own = _sums(policy, flags, trained, steps)
    check = RewardCheck(basis="", cases=len(own), steps=len(steps), own=_estimates([own]))
    if training is None:
        return check
    check.failed_runs = len({row.episode for row in training if not row.reward})
    if not check.failed_runs:
        return replace(check, shuffled=check.own)
    copies = [
        _sums(policy, flags, Adapter(policy.fit(rows, lambda: None)), steps) for rows in _shuffles(training)
    ]
    gains = [
        (math.fsum(copy[case]["loss"] for copy in copies) / len(copies) - sums["loss"], sums["steps"])
        for case, sums in own.items()
    ]
    leads = [round(_loss(copy) - _loss(own), SCORE_PLACES) for copy in copies]
    return replace(
        check,
        shuffled=_estimates(copies),
        gain=intervals.of_ratio(gains, least=-math.inf),
        copies=len(copies),
        better=sum(lead > 0 for lead in leads),
        worse=sum(lead < 0 for lead in leads),
    )


def report(check: RewardCheck) -> Reward:
    gain = check.gain or Estimate(value=0)
    decision = reward.judge(
        has_runs=check.failed_runs is not None,
        failed=check.failed_runs or 0,
        cases=check.cases,
        low=gain.low or 0,
        high=gain.high or 0,
        copies=check.copies,
        better=check.better,
        worse=check.worse,
    )
    return {
        "verdict": decision.verdict,
        "reasons": decision.reasons,
        "cases": check.cases,
        "steps": check.steps,
        "own": check.own,
        "failed_runs": check.failed_runs,
        "shuffled": check.shuffled,
        "gain": check.gain,
        "copies": check.copies,
        "better": check.better,
        "worse": check.worse,
    }


def _shuffles(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """Copies of the rows with the runs' rewards shuffled.

    They are seeded, so that the same runs give the same answer.
    """
    rewards = dict(sorted({row.episode: row.reward for row in rows}.items()))
    affordable = STEPS_FOR_COPIES // max(len(passed(rows)), 1)
    for seed in range(min(max(affordable, MIN_COPIES), MAX_COPIES)):
        shuffled = random.Random(seed).sample(list(rewards.values()), len(rewards))
        dealt = dict(zip(rewards, shuffled, strict=True))
        yield [replace(row, reward=dealt[row.episode]) for row in rows]


def _sums(policy: Policy, flags: Flags, adapter: Adapter, steps: Sequence[Row]) -> Sums:
    suggester = policy.suggester(adapter, flags)
    sums: Sums = defaultdict(lambda: defaultdict(float))
    for (situation, row), mark in zip(situated(steps), scoring.marks_of(adapter, steps), strict=True):
        said = suggester.at(situation)
        case = sums[row.fingerprint]
        case["steps"] += 1
        case["right"] += mark.right
        case["loss"] -= math.log(mark.p)
        if said.is_confident:
            case["suggestions"] += 1
            if said.action == row.action:
                case["followed"] += 1
    return sums


def _loss(sums: Sums) -> float:
    return math.fsum(case["loss"] for case in sums.values())


def _estimates(adapters: Sequence[Sums]) -> Estimates:
    def parts(top: str, bottom: str) -> list[tuple[float, float]]:
        return [
            (sum(sums[case][top] for sums in adapters), sum(sums[case][bottom] for sums in adapters))
            for case in adapters[0]
        ]

    followed = parts("followed", "suggestions")
    return Estimates(
        accuracy=intervals.of_ratio(parts("right", "steps"), most=1),
        log_loss=intervals.of_ratio(parts("loss", "steps")),
        precision=intervals.of_ratio(followed, most=1) if any(made for _, made in followed) else None,
    )
