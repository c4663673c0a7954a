"""Accuracy and log-loss on the steps of passed runs, overall and by suite, and the A/B."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from navin.generated.mixer.settings import SCORE_PLACES
from navin.generated.policy import ab as ab_rule
from navin.generated.policy import exam, suite
from navin.generated.policy.head import SMOOTHING
from navin.generated.policy.records import Row
from navin.learners.mixing import Distribution, frequencies
from navin.learners.policy.adapter import Adapter
from navin.learners.policy.rows import situated
from navin.learners.policy.suggestions import Suggester
from navin.lifecycle.learner import Judged

Scores = dict[str, Any]


class Mark(NamedTuple):
    """How one step was predicted."""

    right: float  # a guess among n actions is right 1/n of the time
    p: float


def measure(marks: Iterable[Mark]) -> Scores:
    """
    >>> measure([Mark(1, 0.8), Mark(0, 0.2)])
    {'steps': 2, 'right': 1, 'accuracy': 0.5, 'log_loss': 0.916291}
    """
    marks = list(marks)
    right = round(math.fsum(mark.right for mark in marks))
    steps = max(len(marks), 1)
    return {
        "steps": len(marks),
        "right": right,
        "accuracy": round(right / steps, SCORE_PLACES),
        "log_loss": round(math.fsum(-math.log(mark.p) for mark in marks) / steps, SCORE_PLACES),
    }


def mark(adapter: Adapter, p: Distribution, action: str) -> Mark:
    return Mark(adapter.likeliest(p) == action, p[action])


def marks_of(adapter: Adapter, steps: Sequence[Row]) -> list[Mark]:
    others = adapter.unknown_among(steps)
    return [
        mark(adapter, adapter.predict(situation, others), row.action) for situation, row in situated(steps)
    ]


def majority_action(steps: Sequence[Row]) -> str:
    counts = Counter(row.action for row in steps)
    return max(sorted(counts), key=counts.__getitem__, default="")


def score(own: Sequence[Mark], steps: Sequence[Row]) -> Scores:
    """The baselines know the frequencies of these very steps, so no adapter can bring a weak one along."""
    counts = Counter(row.action for row in steps)
    majority = majority_action(steps)
    shares = frequencies(counts, list(counts), SMOOTHING)
    rivals = {
        "majority action": [Mark(row.action == majority, shares[row.action]) for row in steps],
        "uniform": [Mark(1 / len(counts), 1 / len(counts)) for _ in steps],
    }
    baselines = {name: measure(marks) for name, marks in rivals.items()}
    stronger = max(baselines, key=lambda name: (baselines[name]["right"], -baselines[name]["log_loss"]))
    places = defaultdict(list)
    for place, row in enumerate(steps):
        places[row.suite].append(place)
    suites = {
        name: {
            "head": measure(own[place] for place in in_suite),
            "baseline": measure(rivals[stronger][place] for place in in_suite),
        }
        for name, in_suite in sorted(places.items())
    }
    return {
        "rows": len(steps),
        "head": measure(own),
        "baseline": stronger,
        "baselines": baselines,
        "suites": suites,
    }


class Examiner(NamedTuple):
    """Judges an adapter's scores against a rival's, overall and in each suite."""

    overall: exam.Params
    by_suite: suite.Params

    def against_baseline(self, scores: Scores) -> Judged:
        rival = scores["baselines"][scores["baseline"]]
        decision = exam.judge(**_inputs(scores["head"], rival), params=self.overall)
        return Judged(
            decision, scores | self._suites(scores, lambda name: scores["suites"][name]["baseline"])
        )

    def against_serving(self, new: Scores, serving: Scores) -> Judged:
        decision = exam.judge(**_inputs(new["head"], serving["head"]), params=self.overall)
        suites = self._suites(new, lambda name: serving["suites"][name]["head"])
        return Judged(decision, {"serving": serving["head"]} | suites)

    def _suites(self, scores: Scores, rival_in: Callable[[str], Scores]) -> Scores:
        suites = {}
        for name, measured in scores["suites"].items():
            own = measured["head"]
            rival = rival_in(name)
            decision = suite.judge(**_inputs(own, rival), params=self.by_suite)
            suites[name] = {
                "head": own,
                "baseline": rival,
                "verdict": decision.verdict,
                "reasons": decision.reasons,
            }
        return {
            "suites": suites,
            "suites_down": [name for name in suites if suites[name]["verdict"] == "down"],
        }


def _inputs(own: Scores, rival: Scores) -> dict[str, Any]:
    return {
        "steps": own["steps"],
        "right": own["right"],
        "base_right": rival["right"],
        "loss": own["log_loss"],
        "base_loss": rival["log_loss"],
    }


def ab(suggester: Suggester, steps: Sequence[Row], params: ab_rule.Params) -> Judged:
    majority = majority_action(steps)
    covered = [
        (said.action, row.action)
        for situation, row in situated(steps)
        if (said := suggester.at(situation)).is_confident
    ]
    counts = {
        "steps": len(steps),
        "suggestions": len(covered),
        "right": sum(said == done for said, done in covered),
        "base_right": sum(majority == done for _, done in covered),
    }
    decision = ab_rule.judge(**counts, params=params)
    return Judged(decision, counts | decision.rates())
