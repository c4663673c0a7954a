"""Looking for a stale exam reads thousands of rows, so trainings and imports leave their finding for a quick status."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from navin.errors import Refusal
from navin.generated.lifecycle.records import Staleness
from navin.generated.lifecycle.storage import QUICK_STATUS_MB
from navin.lifecycle import gate
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner
from navin.storage.disk import write_atomic
from navin.storage.files import read_record


def look_and_keep(learner: AnyLearner) -> list[str]:
    assessment = gate.assess(learner)
    reasons = gate.staleness(learner, assessment)
    with suppress(OSError, Refusal), learner.store.lock("state"):
        if assessment.state.frozen and reasons != _kept(learner, assessment):
            found = Staleness(frozen=assessment.state.frozen.version, reasons=reasons)
            write_atomic(_path(learner), msgspec.json.encode(found) + b"\n")
    return reasons


def quickly(learner: AnyLearner, assessment: Assessment[Any]) -> list[str]:
    if learner.store.rows.size() <= QUICK_STATUS_MB * 2**20:
        return gate.staleness(learner, assessment)
    with suppress(Refusal):
        return _kept(learner, assessment) if assessment.flags.enabled and not assessment.faults else []
    return []


def _kept(learner: AnyLearner, assessment: Assessment[Any]) -> list[str]:
    try:
        kept = read_record(_path(learner), Staleness, "delete it")
    except OSError:
        return []
    except Refusal as refusal:
        if refusal.code == "newer_format":
            raise  # so that it is not replaced
        return []
    return kept.reasons if assessment.state.frozen and kept.frozen == assessment.state.frozen.version else []


def _path(learner: AnyLearner) -> Path:
    return learner.store.folder / "stale.json"
