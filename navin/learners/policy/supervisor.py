"""Runs the training child, and answers for it when it cannot."""

import sys
import tempfile
from typing import Literal, get_args

import msgspec

from navin.errors import Refusal
from navin.generated.lifecycle.terms import Actor, RefusalCode
from navin.generated.policy.limits import GRACE_SECONDS
from navin.generated.results.policy import CheckedCase
from navin.learners.policy.learner import Policy
from navin.lifecycle import training
from navin.lifecycle.candidates import Outcome
from navin.storage.files import UNDECODABLE
from navin.storage.system import children

Task = Literal["train", "freeze", "check"]
TASKS = get_args(Task)


class _Report(msgspec.Struct):
    """What the training child prints when it ends."""

    ok: bool
    outcome: Outcome | None = None
    cases: list[CheckedCase] = msgspec.field(default_factory=list)
    error: RefusalCode = "crashed"
    reasons: list[str] = []


def run(policy: Policy, task: Task, actor: Actor) -> Outcome | None:
    policy.require_rules()
    if task == "train":
        policy.require_working()
    policy.store.prepare()
    with policy.store.lock("train"):
        pass  # waiting for another run is not charged to this one
    try:
        report = _child(policy, task, actor)
    except Refusal as refusal:
        note_failure(policy, task, actor, refusal)
        raise
    if not report.ok:
        raise Refusal(report.error, *report.reasons)
    return report.outcome


def try_cases(policy: Policy) -> list[CheckedCase]:
    """Runs the project's own cases under the same ceilings. It needs no flag and writes nothing."""
    report = _child(policy, "check", "human")
    if not report.ok:
        raise Refusal(report.error, *report.reasons)
    return report.cases


def _child(policy: Policy, task: Task, actor: Actor) -> _Report:
    params = msgspec.json.encode(policy.params, enc_hook=str).decode()
    options = {"project": policy.project, "task": task, "actor": actor, "params": params}
    # The workspaces lie in a folder of this process, so a killed child leaves none behind.
    with tempfile.TemporaryDirectory(prefix="navin-train-") as scratch:
        words = ["navin.policy.train_job", *(f"--{name}={value}" for name, value in options.items())]
        try:
            child = children.run_module(words, timeout=policy.max_seconds + GRACE_SECONDS, TMPDIR=scratch)
        except TimeoutError:
            raise out_of_time(policy) from None
    try:
        return msgspec.json.decode(child.stdout, type=_Report)
    except UNDECODABLE:
        raise Refusal("crashed", f"the training process {children.how_it_ended(child)}") from None


def out_of_time(policy: Policy) -> Refusal:
    return Refusal("over_budget", *policy.judge_budget(sys.maxsize, 0, 0).reasons)


def out_of_memory(policy: Policy) -> Refusal:
    return Refusal("over_budget", *policy.judge_budget(0, sys.maxsize, 0).reasons)


def note_failure(policy: Policy, task: Task, actor: Actor, refusal: Refusal) -> None:
    if task == "train":
        training.note_failure(policy, actor, refusal)
    elif task == "freeze":
        policy.store.note("freeze_failed", actor, f"{refusal.code}: {refusal}")
