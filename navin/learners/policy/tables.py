"""The adapter's tables: which features of a situation each one counts by."""

from collections.abc import Iterable, Sequence

from navin.generated.policy import head as spec
from navin.learners.mixing import Contexts, Tuning
from navin.learners.policy.actions import UNKNOWN
from navin.learners.policy.situation import Situation


def shape(actions: Sequence[str]) -> tuple[list[str], Tuning]:
    """The labels and the tuning of its mix."""
    return [*actions, UNKNOWN], Tuning.of(spec)


def read_radar(counted: Iterable[str]) -> bool:
    """Whether one of these tables counts by what the world model expected."""
    return any("expected" in spec.TABLES[name] for name in counted)


def contexts(situation: Situation) -> Contexts:
    """The situation's context in each table. A table that counts by an expectation has none without one."""
    third, second, last = ["", "", "", *situation.prev][-3:]
    last_action, _, last_cls = last.rpartition(":")
    features = {
        "intent": situation.intent,
        "opening": situation.opening,
        "last": last_action,
        "last_cls": last_cls,
        "second": second.rpartition(":")[0],
        "third": third.rpartition(":")[0],
        "last_tool": situation.last_tool,
        "taken": ",".join(situation.taken),
        "step": _roughly(situation.step),
        "turn_step": _roughly(situation.turn_step),
        "turn_start": "1" if situation.turn_step == 0 else "0",
        "repeats": _roughly(situation.repeats),
        "expected": situation.expected,
    }
    return [
        ";".join([features[name] for name in names])
        if situation.expected or "expected" not in names
        else None
        for names in spec.TABLES.values()
    ]


def _roughly(count: int) -> str:
    return str(count) if count <= spec.EXACT_COUNTS else f"<{2 ** count.bit_length()}"
