"""The child process that replays cases and trains. It prints one JSON document: its outcome, or a refusal."""

import argparse
import math
import sys
import time
from contextlib import ExitStack
from fractions import Fraction

import msgspec
import psutil

from navin.calls.call import Call
from navin.errors import Refusal
from navin.generated.lifecycle.terms import ACTOR_TERMS, Actor
from navin.generated.policy.limits import GRACE_SECONDS
from navin.generated.results.policy import CheckedCase
from navin.learners.policy.cases import Scripted
from navin.learners.policy.learner import Params, Policy
from navin.learners.policy.replay import checked
from navin.learners.policy.supervisor import TASKS, Task, note_failure, out_of_memory, out_of_time
from navin.lifecycle import exams, training
from navin.runtime.project import Project
from navin.storage import system

_limits = ExitStack()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m navin.policy.train_job", description=__doc__)
    parser.add_argument("-p", "--project", default=".")
    parser.add_argument("--task", choices=TASKS, default="train")
    parser.add_argument("--actor", choices=ACTOR_TERMS, default="human")
    parser.add_argument("--params", type=_params, help="the parameters of the rules, as JSON")
    given = parser.parse_args()
    policy = Project(given.project).policy.with_params(given.params)
    policy.before_writing = _limits.close  # a result that was earned within the budget is written whole
    try:
        report: dict[str, object] = {"ok": True, **_work(policy, given.task, given.actor)}
    except Refusal as refusal:
        report = {**refusal.report()}
    sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
    return 0 if report["ok"] else 1


def _params(text: str) -> Params:
    return msgspec.json.decode(text, type=Params, dec_hook=lambda _, number: Fraction(number))


def _work(policy: Policy, task: Task, actor: Actor) -> dict[str, object]:
    seconds = math.ceil(time.process_time() + policy.max_seconds)
    memory = psutil.Process().memory_info().vms + int(policy.params.budget.max_growth_mb * 2**20)
    try:
        with _limits:
            _limits.enter_context(system.deadline(policy.max_seconds))
            _limits.enter_context(system.native.resource_limits(seconds, GRACE_SECONDS, memory))
            if task == "train":
                return {"outcome": training.train(policy, actor)}
            if task == "check":
                cases = policy.cases(policy.flags.read().flags)
                return {"cases": [_tried(found) for found in cases if found.place]}
            exams.refreeze(policy)
            return {}
    except system.OutOfTime:
        refusal = out_of_time(policy)
    except MemoryError:
        refusal = out_of_memory(policy)
    except OSError as error:
        refusal = Refusal.of(error)
    note_failure(policy, task, actor, refusal)
    raise refusal


def _tried(found: Scripted) -> CheckedCase:
    """Replays one case, and reports how each of its checks went."""
    episode, checks = checked(found.case)
    calls = (event for event in episode.events if isinstance(event, Call))
    return {
        "id": episode.case,
        "suite": episode.suite,
        "split": episode.split,
        "place": found.place,
        "passed": episode.score == 1,
        "checks": [{"key": check.key, "wanted": check.wanted, "held": check.held} for check in checks],
        "failed_calls": [f"{call.tool}: {call.result}" for call in calls if call.is_error],
    }


if __name__ == "__main__":
    sys.exit(main())
