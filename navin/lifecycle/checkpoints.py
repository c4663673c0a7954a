"""Numbered checkpoints on disk. Each is written once and never changed."""

import re
from pathlib import Path

import msgspec

from navin.errors import Refusal
from navin.generated.lifecycle.records import Checkpoint, State
from navin.generated.lifecycle.storage import KEPT_CHECKPOINTS
from navin.lifecycle.learner import AnyLearner
from navin.storage.clock import now
from navin.storage.disk import digest, write_atomic
from navin.storage.files import read_record, remove_drafts

_NAME = re.compile(r"[0-9]{6,12}\.json")


def numbers(learner: AnyLearner) -> list[int]:
    return sorted(
        int(path.stem) for path in learner.store.checkpoints.glob("*") if _NAME.fullmatch(path.name)
    )


def draft(learner: AnyLearner, state: State, head: bytes, rows: int) -> Checkpoint:
    """The next checkpoint. The caller holds the training lock, so its number stays free."""
    number = max([*numbers(learner), *state.history, state.active or 0, state.last_cut or 0]) + 1
    features = learner.feature_version
    return Checkpoint(
        number=number, ts=now(), rows=rows, features=features, digest=digest(head), head=msgspec.Raw(head)
    )


def save(learner: AnyLearner, checkpoint: Checkpoint) -> None:
    learner.store.checkpoints.mkdir(exist_ok=True)
    write_atomic(path_of(learner, checkpoint.number), msgspec.json.encode(checkpoint) + b"\n")


def load(learner: AnyLearner, number: int) -> Checkpoint:
    path = path_of(learner, number)
    repair = f"run `{learner.command('train')}` or `{learner.command('rollback')}`"
    try:
        checkpoint = read_record(path, Checkpoint, repair)
    except FileNotFoundError:
        raise Refusal.with_repair("damaged", f"{path} is missing", repair) from None
    if checkpoint.number != number or checkpoint.digest != digest(bytes(checkpoint.head)):
        raise Refusal.with_repair(
            "damaged", f"{path} is damaged (its content does not match its hash)", repair
        )
    if checkpoint.features != learner.feature_version:
        raise Refusal.with_repair(
            "damaged",
            f"{path} was trained by a navin with other features (version {checkpoint.features})",
            repair,
        )
    return checkpoint


def serving(learner: AnyLearner, state: State) -> Checkpoint:
    if state.active is None:
        raise Refusal("nothing_serves", f"no checkpoint is active; run `{learner.command('train')}`")
    return load(learner, state.active)


def prune(learner: AnyLearner, state: State) -> None:
    """The caller holds the training lock and the state's."""
    kept = {state.active, *state.history[-1:], state.last_cut}
    for number in numbers(learner)[:-KEPT_CHECKPOINTS]:
        if number not in kept:
            path_of(learner, number).unlink(missing_ok=True)
    remove_drafts(learner.store.checkpoints)
    remove_drafts(learner.store.folder)


def path_of(learner: AnyLearner, number: int) -> Path:
    return learner.store.checkpoints / f"{number:06}.json"
