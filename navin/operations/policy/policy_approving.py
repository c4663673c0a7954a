"""From eval logs to suggestions in one command. Its steps are first tried on a copy, so that a person sees the result."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from navin.errors import Refusal
from navin.fixes.changes import Review
from navin.learners.policy.rows import no_expectation
from navin.lifecycle import gate, switches
from navin.lifecycle.learner import AnyLearner
from navin.operations import Report
from navin.operations.agi import learning
from navin.operations.agi.switches import set_flag
from navin.operations.policy import eval_rows, evals, scratch
from navin.operations.world import approving, importing
from navin.runtime.project import Project
from navin.spec_support.numbers import counted
from navin.transcripts.reader import Progress, quiet

_UNCHANGED = "nothing was changed"


class Logs(NamedTuple):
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
    review: Review | None = None,
) -> Report:
    logs = Logs(paths, pass_mark, correct)
    for learner in project.learners.values():
        if fault := learner.flags.read().fault or learner.retune().fault:
            raise fault
        if learner.store.approval_is_tracked():
            raise Refusal("tracked_by_git", *switches.tracked_files_warning(learner))
    offer = _rehearsed(project, logs, progress) | {"reviewed": False}
    if not yes:
        progress("", 0, 0)
        if unasked := approving.ask(review, offer, "Take these steps, and give your agent suggestions?"):
            return unasked
    Steps(project, logs, progress, set_flag).take()
    return offer | set_flag(project.policy, "steer", "on") | {"reviewed": not yes}


def _rehearsed(project: Project, logs: Logs, progress: Progress) -> Report:
    with scratch.project(like=project) as copy:
        steps = Steps(copy, logs, progress, _set_in_copy)
        try:
            imported, trained = steps.take()
        except Refusal as refusal:
            reasons = [reason.replace(str(copy.folder), str(project.folder)) for reason in refusal.reasons]
            raise Refusal(refusal.code, *reasons, _UNCHANGED) from None
    if not trained["gate"]["open"]:
        backtest = project.policy.command(evals.command_for(["backtest"], logs.paths, logs.pass_mark))
        raise Refusal("gate_closed", *_why_closed(trained), f"{_UNCHANGED}; `{backtest}` says more")
    return {
        "steps": [*steps.taken, _step(project.policy, "set steer on", "Give your agent suggestions.")],
        "imported": {name: value for name, value in imported.items() if name not in trained},
        "is_new": trained["activated"],
        **{name: trained[name] for name in ("exam", "ab", "reward")},
    }


def _why_closed(trained: Report) -> list[str]:
    unused = [
        f"a checkpoint trained on these runs would not be used, because {why}"
        for why in trained["activation"]["reasons"]
    ]
    of_the_new = [] if trained["activated"] else [*unused, *trained["reasons"]]
    return [*of_the_new, *(trained["gate"]["reasons"] if trained["active"] else [])]


def _set_in_copy(learner: AnyLearner, flag: str, value: str) -> None:
    """Without the consent that this machine records for a real project."""
    switches.change(learner, flag, learner.flags.parse(flag, value))


def _step(learner: AnyLearner, words: str, does: str) -> Report:
    return {"command": learner.command(words), "does": does}


class Steps:
    """Each is a command that a person could run. One that is not needed is left out."""

    def __init__(
        self,
        project: Project,
        logs: Logs,
        progress: Progress,
        set_flag: Callable[[AnyLearner, str, str], object],
    ) -> None:
        self._world, self._policy = project.world, project.policy
        self._logs, self._progress, self._set = logs, progress, set_flag
        self.taken: list[Report] = []

    def take(self) -> tuple[Report, Report]:
        """Returns the reports of the import and of the training."""
        policy, (paths, pass_mark, correct) = self._policy, self._logs
        if policy.unmet_need():
            self._prepare_radar()
        do, flags = partial(self._do, policy), policy.flags.read().flags
        if not flags.enabled:
            do("on", "Switch the policy on.", lambda: self._set(policy, "enabled", "on"))
        if flags.battery:
            why = "Learn from your runs alone, and not from the bundled examples."
            do("set battery off", why, lambda: self._set(policy, "battery", "off"))
        words = evals.command_for(["import", *["--correct"] * correct], paths, pass_mark)
        imported = do(
            words, "Add the runs.", lambda: evals.add(policy, paths, pass_mark, correct, self._progress)
        )
        if imported["differing"] and not correct:
            runs = counted(imported["differing"], "run")
            raise Refusal(
                "other_rewards",
                f"the step log has the opposite reward for {runs}; --correct takes those of these logs",
            )
        if imported["stale"]:
            why = "Replace the frozen test set. Its scores cannot be compared with earlier ones."
            do("freeze --yes", why, lambda: learning.freeze(policy))
        return imported, do("train", "Train a checkpoint, and test it.", lambda: learning.train(policy))

    def _prepare_radar(self) -> None:
        world, paths, do = self._world, self._logs.paths, partial(self._do, self._world)
        # Logs that the policy cannot use are refused as such, and not for what the world model makes of them.
        eval_rows.read(
            evals.runs_in(self._policy, paths, self._logs.pass_mark, self._progress), [], no_expectation
        )
        if not world.flags.read().flags.enabled:
            why = "Switch on the world model, which the policy needs. It then records a connected agent's calls."
            do("on", why, lambda: self._set(world, "enabled", "on"))
        if gate.assess(world).needs_exam:
            do("run", "Test the world model again.", lambda: learning.run(world))
        if not self._policy.unmet_need():
            return
        try:
            words = evals.command_for(["import"], paths, None)
            do(words, "Add the calls of these runs.", lambda: importing.run(world, paths, self._progress))
            trained = do("train", "Train the world model, and test it.", lambda: learning.train(world))
            reasons = trained["reasons"]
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

    def _do(self, learner: AnyLearner, words: str, does: str, work: Callable[[], Any]) -> Any:
        self._progress(learner.command(words.partition(" ")[0]), 0, 1)
        self.taken.append(_step(learner, words, does))
        return work()
