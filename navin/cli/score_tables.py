"""Each learner's exam and A/B as a table. A result holds its scores as they are stored, so each table types them."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import convert

from navin.cli import parts
from navin.generated.policy import records as policy
from navin.generated.world import records as world
from navin.spec_support.numbers import counted

Table = Callable[[dict[str, Any]], Iterator[str]]


def world_exam(stored: dict[str, Any]) -> Iterator[str]:
    scores = convert(stored, world.ExamScores)
    rows = [
        (name, f"{measures.log_loss:.3f}", f"{measures.wrong_rate:.1%}", f"{measures.ece:.3f}")
        for name, measures in {"navin": scores.head, **scores.baselines}.items()
    ]
    caption = f"on {counted(scores.rows, 'unseen call')} (lower is better)"
    return parts.table([caption, ">log-loss", ">wrong answers", ">calibration error"], rows)


def world_ab(stored: dict[str, Any]) -> Iterator[str]:
    scores = convert(stored, world.AbScores)
    arms = [
        ("A: without advice", scores.useless, 0),
        ("B: following every warning", scores.useless - scores.spared, scores.false_alarms),
    ]
    return parts.table([f"on {counted(scores.rows, 'unseen call')}", ">useless calls", ">false alarms"], arms)


def policy_exam(stored: dict[str, Any], noun: str = "unseen step") -> Iterator[str]:
    def cells(measures: policy.Measures) -> tuple[str, str]:
        return f"{measures.accuracy:.1%}", f"{measures.log_loss:.3f}"

    scores = convert(stored, policy.ExamScores)
    rows = [
        (name, *cells(measures), "") for name, measures in {"navin": scores.head, **scores.baselines}.items()
    ]
    if len(scores.suites) > 1:
        for name, suite in scores.suites.items():
            against = f"{suite.verdict}, against {' and '.join(cells(suite.baseline))}"
            rows.append((f"navin on {name} ({suite.head.steps:,})", *cells(suite.head), against))
    return parts.table([f"on {counted(scores.rows, noun)}", ">accuracy", ">log-loss", ""], rows)


def policy_ab(stored: dict[str, Any]) -> Iterator[str]:
    scores = convert(stored, policy.AbScores)
    arms = [("A: always the most common action", scores.base_right), ("B: the suggestion", scores.right)]
    caption = f"on the {scores.suggestions:,} of {counted(scores.steps, 'step')} with a suggestion"
    return parts.table([caption, ">right"], arms)


EXAM: dict[str, Table] = {"world": world_exam, "policy": policy_exam}
AB: dict[str, Table] = {"world": world_ab, "policy": policy_ab}
