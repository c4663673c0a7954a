"""What the policy would learn from eval logs, and what sets their passed runs apart.

It writes nothing in the project.
"""

import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import msgspec

from navin.errors import Refusal
from navin.generated.policy.records import Row
from navin.generated.results.learners import Tested
from navin.generated.results.policy import PolicyBacktest
from navin.learners.policy import contrasts, folds, scoring, shuffling
from navin.learners.policy.learner import Policy
from navin.learners.policy.rows import no_expectation
from navin.lifecycle import dry_run, switches, training
from navin.operations.policy import eval_rows, evals, scratch
from navin.operations.world import importing
from navin.operations.world.backtest import refuse_overwriting
from navin.runtime.project import Project
from navin.transcripts.reader import Progress, quiet


def run(
    project: Project,
    paths: Sequence[Path],
    pass_mark: float | None = None,
    rows_file: Path | None = None,
    progress: Progress = quiet,
) -> PolicyBacktest:
    refuse_overwriting(rows_file)
    flags = project.policy.flags.read().flags
    runs = evals.runs_in(project.policy, paths, pass_mark, progress)
    reading = eval_rows.read(runs, [], no_expectation)
    rows = reading.rows
    with _with_radar(project.policy, paths, progress) as policy:
        eval_rows.foresee(reading, policy.radar.expectation())
        crossed, without_radar = _cross_validated(policy, rows, rows_file, progress)
        progress("Examining", 0, 1)
        tried = dry_run.run(policy, rows, flags)
        reward = None
        if tried.head is not None:
            reward = shuffling.report(
                shuffling.compare(policy, flags, tried.head, tried.training, tried.heldout)
            )
        radar, useless = policy.radar.judge(), policy.useless_actions()
    progress("Comparing", 0, 1)
    more_calls = [] if radar.verdict == "up" else ["on", "import"]
    approve = policy.command(evals.command_for(["approve", "--yes"], paths, pass_mark))
    return {
        "ok": True,
        "project": str(policy.project),
        **eval_rows.census(rows),
        **runs.report(),
        "folds": crossed,
        "radar": {
            "up": radar.verdict == "up",
            "from": "project" if policy is project.policy else "logs",
            "log_loss_without": without_radar,
            "useless": sorted(useless.keys() & {row.action for row in rows}),
        },
        "reward": reward,
        **tried.tests,
        **contrasts.Search(rows).report(reading.places, policy.params.contrast),
        "next": [*map(project.world.command, more_calls), approve] if tried.tests["gate"]["open"] else [],
    }


@contextmanager
def _with_radar(policy: Policy, paths: Sequence[Path], progress: Progress) -> Iterator[Policy]:
    """The policy, with the project's world model if that has passed its exam, or else with the one that these logs give."""
    if policy.unmet_need() is None:
        yield policy
        return
    with scratch.project() as trial:
        switches.change(trial.world, "enabled", True)
        with suppress(Refusal):  # too few calls; the report says that the radar is down
            importing.run(trial.world, paths, progress)
            progress("Training the world model", 0, 1)
            training.train(trial.world, "human")
        other = copy.copy(policy)
        other.radar = trial.policy.radar
        yield other


def _cross_validated(
    policy: Policy, rows: list[Row], rows_file: Path | None, progress: Progress
) -> tuple[Tested, float]:
    """The result over the folds, and the log-loss of the same adapters when told nothing of the world model."""
    marks, blind, steps = [], [], []
    with rows_file.open("wb") if rows_file else nullcontext() as output:
        progress("Fitting", 0, 1)
        for done, one in enumerate(folds.predictions(rows)):
            progress("Replaying", done, len(rows))
            if policy.is_examined(one.row):
                marks.append(one.mark)
                blind.append(one.without_radar)
                steps.append(one.row)
            if output:
                output.write(msgspec.json.encode(one.step) + b"\n")
    judged = policy.examiner.against_baseline(scoring.score(marks, steps))
    return judged.report(), scoring.measure(blind)["log_loss"]
