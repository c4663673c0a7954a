"""From eval logs to suggestions in one command.

Its steps are first tried on a copy, so that a person sees the result.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from navin.errors import Refusal
from navin.generated.results.learners import Trained
from navin.generated.results.policy import AddedRuns, ApprovedSteering, PlannedStep, Steering, SteeringOffer
from navin.learners.policy.rows import no_expectation
from navin.lifecycle import gate, switches
from navin.lifecycle.learner import AnyLearner
from navin.operations.agi import learning
from navin.operations.agi.switches import set_flag
from navin.operations.policy import eval_rows, evals, scratch
from navin.operations.world import importing
from navin.questions import Review, nobody_to_ask, require_yes
from navin.runtime.project import Project
from navin.spec_support.numbers import counted
from navin.transcripts.reader import Progress, quiet

_UNCHANGED = "nothing was changed"


class Logs(NamedTuple):
    """The eval logs to learn from, and how to read their scores."""

    paths: Sequence[Path]
    pass_mark: float | None
    correct: bool


def run(
    project: Project,
    paths: Sequence[Path],
    pass_mark: float | None = None,
    correct: bool = False,
    progress: Progress = quiet,
    yes: bool = False,
    review: Review[SteeringOffer] | None = None,
) -> SteeringOffer | ApprovedSteering:
    logs = Logs(paths, pass_mark, correct)
    for learner in project.learners.values():
        if fault := learner.flags.read().fault or learner.retune().fault:
            raise fault
        if learner.store.approval_is_tracked():
            raise Refusal("tracked_by_git", *switches.tracked_files_warning(learner))
    steering, trained = _rehearsed(project, logs, progress)
    offer: SteeringOffer = {
        **nobody_to_ask().report(),
        **steering,
        "exam": trained["exam"],
        "ab": trained["ab"],
        "reward": trained["reward"],
    }
    if not yes:
        progress("", 0, 0)
        if review is None:
            return offer
        require_yes(review, offer, "Take these steps, and give your agent suggestions?")
    Steps(project, logs, progress, set_flag).take()
    return {**steering, **set_flag(project.policy, "steer", "on"), "reviewed": not yes}


def _rehearsed(project: Project, logs: Logs, progress: Progress) -> tuple[Steering, Trained]:
    """Takes the steps on a copy. Returns them, and the training that they ended with."""
    with scratch.project(like=project) as copy:
        steps = Steps(copy, logs, progress, _set_in_copy)
        try:
            added, trained = steps.take()
        except Refusal as refusal:
            reasons = [reason.replace(str(copy.folder), str(project.folder)) for reason in refusal.reasons]
            raise Refusal(refusal.code, *reasons, _UNCHANGED) from None
    if not trained["gate"]["open"]:
        backtest = project.policy.command(evals.command_for(["backtest"], logs.paths, logs.pass_mark))
        raise Refusal("gate_closed", *_why_closed(trained), f"{_UNCHANGED}; `{backtest}` says more")
    steering: Steering = {
        "steps": [*steps.taken, _step(project.policy, "set steer on", "Give your agent suggestions.")],
        "imported": added,
        "is_new": trained["activated"],
        "reviewed": False,
    }
    return steering, trained


def _why_closed(trained: Trained) -> list[str]:
    reasons = []
    if not trained["activated"]:
        unused = "a checkpoint trained on these runs would not be used, because"
        reasons += [f"{unused} {why}" for why in trained["activation"]["reasons"]]
        reasons += trained["reasons"]
    if trained["active"]:
        reasons += trained["gate"]["reasons"]
    return reasons


def _set_in_copy(learner: AnyLearner, flag: str, value: str) -> None:
    """Sets a flag without the consent that this machine records for a real project."""
    switches.change(learner, flag, learner.flags.parse(flag, value))


def _step(learner: AnyLearner, words: str, does: str) -> PlannedStep:
    return {"command": learner.command(words), "does": does}


class Steps:
    """The way from eval logs to a tested checkpoint. Each step is a command, and is left out if it is not needed."""

    def __init__(
        self,
        project: Project,
        logs: Logs,
        progress: Progress,
        set_flag: Callable[[AnyLearner, str, str], object],
    ) -> None:
        self._world, self._policy = project.world, project.policy
        self._logs, self._progress, self._set = logs, progress, set_flag
        self.taken: list[PlannedStep] = []

    def take(self) -> tuple[AddedRuns, Trained]:
        policy = self._policy
        paths, pass_mark, correct = self._logs
        if policy.unmet_need():
            self._prepare_radar()
        flags = policy.flags.read().flags
        if not flags.enabled:
            self._begin(policy, "on", "Switch the policy on.")
            self._set(policy, "enabled", "on")
        if flags.battery:
            self._begin(
                policy, "set battery off", "Learn from your runs alone, and not from the bundled examples."
            )
            self._set(policy, "battery", "off")

        words = ["import", "--correct"] if correct else ["import"]
        self._begin(policy, evals.command_for(words, paths, pass_mark), "Add the runs.")
        added, stale = evals.add_runs(policy, paths, pass_mark, correct, self._progress)
        if added["differing"] and not correct:
            runs = counted(added["differing"], "run")
            raise Refusal(
                "other_rewards",
                f"the step log has the opposite reward for {runs}; --correct takes those of these logs",
            )
        if stale:
            why = "Replace the frozen test set. Its scores cannot be compared with earlier ones."
            self._begin(policy, "freeze --yes", why)
            learning.freeze(policy)
        self._begin(policy, "train", "Train a checkpoint, and test it.")
        return added, learning.train(policy)

    def _prepare_radar(self) -> None:
        world, paths = self._world, self._logs.paths
        # Logs that the policy cannot use are refused as such, and not for what the world model makes of them.
        eval_rows.read(
            evals.runs_in(self._policy, paths, self._logs.pass_mark, self._progress), [], no_expectation
        )
        if not world.flags.read().flags.enabled:
            why = "Switch on the world model, which the policy needs. It then records a connected agent's calls."
            self._begin(world, "on", why)
            self._set(world, "enabled", "on")
        if gate.assess(world).needs_exam:
            self._begin(world, "run", "Test the world model again.")
            learning.run(world)
        if not self._policy.unmet_need():
            return
        try:
            self._begin(world, evals.command_for(["import"], paths, None), "Add the calls of these runs.")
            importing.run(world, paths, self._progress)
            self._begin(world, "train", "Train the world model, and test it.")
            reasons = learning.train(world)["reasons"]
        except Refusal as refusal:
            if refusal.code not in ("no_calls", "too_few_rows"):
                raise
            reasons = refusal.reasons[:1]
        if self._policy.unmet_need():
            raise Refusal(
                "radar_down",
                f"the calls of these runs give no world model that passes its exam: {'; '.join(reasons)}",
                f"add more runs, or this project's own sessions with `{world.command('on')}` and `{world.command('import')}`",
            )

    def _begin(self, learner: AnyLearner, words: str, does: str) -> None:
        self._progress(learner.command(words.partition(" ")[0]), 0, 1)
        self.taken.append(_step(learner, words, does))
