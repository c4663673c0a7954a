"""The adapter's tables: which features of a trail each one counts by."""

from collections.abc import Sequence

from navin.generated.heads.records import Counts
from navin.generated.policy import head as spec
from navin.heads.mixer import Contexts, Mixer, Tuning
from navin.policy.actions import UNKNOWN
from navin.policy.trail import Trail


def mixer(actions: Sequence[str], stored: Counts | None = None) -> Mixer:
    return Mixer([*actions, UNKNOWN], Tuning.of(spec), stored)


def contexts(trail: Trail) -> Contexts:
    third, second, last = (answer.rpartition(":") for answer in ["", "", "", *trail.prev][-3:])
    features = {
        "intent": trail.intent,
        "opening": trail.opening,
        "last": last[0],
        "last_cls": last[2],
        "second": second[0],
        "third": third[0],
        "last_tool": trail.last_tool,
        "taken": ",".join(trail.taken),
        "step": _roughly(trail.step),
        "turn_step": _roughly(trail.turn_step),
        "turn_start": str(int(trail.turn_step == 0)),
        "repeats": _roughly(trail.repeats),
    }
    return [";".join(features[name] for name in names) for names in spec.TABLES.values()]


def _roughly(count: int) -> str:
    return str(count) if count <= spec.EXACT_COUNTS else f"<{2 ** count.bit_length()}"
