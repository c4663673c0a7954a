"""Each learner's exam and A/B as a table."""

from collections.abc import Iterator

from navin.cli import parts
from navin.operations import Report
from navin.spec_support.numbers import counted


def world_exam(scores: Report) -> Iterator[str]:
    measured = {"navin": scores["head"], **scores["baselines"]}
    rows = [
        (name, f"{m['log_loss']:.3f}", f"{m['wrong_rate']:.1%}", f"{m['ece']:.3f}")
        for name, m in measured.items()
    ]
    return parts.table(
        [
            f"on {counted(scores['rows'], 'unseen call')} (lower is better)",
            ">log-loss",
            ">wrong answers",
            ">calibration error",
        ],
        rows,
    )


def world_ab(scores: Report) -> Iterator[str]:
    arms = [
        ("A: without advice", scores["useless"], 0),
        ("B: following every warning", scores["useless"] - scores["spared"], scores["false_alarms"]),
    ]
    return parts.table(
        [f"on {counted(scores['rows'], 'unseen call')}", ">useless calls", ">false alarms"], arms
    )


def policy_exam(scores: Report, noun: str = "unseen step") -> Iterator[str]:
    def cells(measured: Report) -> tuple[str, str]:
        return f"{measured['accuracy']:.1%}", f"{measured['log_loss']:.3f}"

    rows = [(name, *cells(m), "") for name, m in {"navin": scores["head"], **scores["baselines"]}.items()]
    for name, suite in scores["suites"].items() if len(scores["suites"]) > 1 else ():
        against = f"{suite['verdict']}, against {' and '.join(cells(suite['baseline']))}"
        rows.append((f"navin on {name} ({suite['head']['steps']:,})", *cells(suite["head"]), against))
    return parts.table([f"on {counted(scores['rows'], noun)}", ">accuracy", ">log-loss", ""], rows)


def policy_ab(scores: Report) -> Iterator[str]:
    arms = [
        ("A: always the most common action", scores["base_right"]),
        ("B: the suggestion", scores["right"]),
    ]
    return parts.table(
        [
            f"on the {scores['suggestions']:,} of {counted(scores['steps'], 'step')} with a suggestion",
            ">right",
        ],
        arms,
    )


EXAM = {"world": world_exam, "policy": policy_exam}
AB = {"world": world_ab, "policy": policy_ab}
