"""Looking for a stale exam reads thousands of rows, so trainings and imports leave their finding for a quick status."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from navin.errors import Refusal
from navin.generated.lifecycle.records import Staleness
from navin.generated.lifecycle.storage import QUICK_STATUS_MB
from navin.lifecycle import gate
from navin.lifecycle.files import read_record, write_atomic
from navin.lifecycle.gate import Standing
from navin.lifecycle.learner import AnyLearner


def look_and_keep(learner: AnyLearner) -> list[str]:
    standing = gate.assess(learner)
    reasons = gate.staleness(learner, standing)
    with suppress(OSError, Refusal), learner.store.lock("state"):
        if standing.state.frozen and reasons != _kept(learner, standing):
            found = Staleness(frozen=standing.state.frozen.version, reasons=reasons)
            write_atomic(_path(learner), msgspec.json.encode(found) + b"\n")
    return reasons


def quickly(learner: AnyLearner, standing: Standing[Any]) -> list[str]:
    if learner.store.rows.size() <= QUICK_STATUS_MB * 2**20:
        return gate.staleness(learner, standing)
    with suppress(Refusal):
        return _kept(learner, standing) if standing.flags.enabled and not standing.faults else []
    return []


def _kept(learner: AnyLearner, standing: Standing[Any]) -> list[str]:
    try:
        kept = read_record(_path(learner), Staleness, "delete it")
    except OSError:
        return []
    except Refusal as refusal:
        if refusal.code == "newer_format":
            raise  # so that it is not replaced
        return []
    return kept.reasons if standing.state.frozen and kept.frozen == standing.state.frozen.version else []


def _path(learner: AnyLearner) -> Path:
    return learner.store.folder / "stale.json"
