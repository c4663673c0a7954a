"""Adds the runs of eval logs to the step log."""

from collections.abc import Sequence
from itertools import chain
from math import isfinite
from pathlib import Path

from navin.errors import Refusal
from navin.generated.results.policy import AddedRuns, ImportedRuns
from navin.learners.policy.learner import Policy
from navin.lifecycle import frozen, staleness
from navin.operations.agi.status import afterwards
from navin.operations.policy import eval_rows
from navin.runtime.importing import add_steps, correct_rewards, with_other_reward
from navin.spec_support.numbers import counted
from navin.storage.system import typed
from navin.transcripts.eval_runs import Runs
from navin.transcripts.reader import Progress, Reader, quiet


def add(
    policy: Policy,
    paths: Sequence[Path],
    pass_mark: float | None = None,
    correct: bool = False,
    progress: Progress = quiet,
) -> ImportedRuns:
    added, stale = add_runs(policy, paths, pass_mark, correct, progress)
    result: ImportedRuns = {**afterwards(policy), **added, "stale": stale}
    if added["commands"]:
        result["next"] = added["commands"][0]
    return result


def add_runs(
    policy: Policy, paths: Sequence[Path], pass_mark: float | None, correct: bool, progress: Progress
) -> tuple[AddedRuns, list[str]]:
    """Returns what was added, and why the frozen set is stale now, if it is."""
    flags, store = policy.enabled_flags(), policy.store
    runs = runs_in(policy, paths, pass_mark, progress)
    store.prepare()
    with store.lock("import"):
        header = store.state().frozen
        known = chain(store.rows, frozen.load(policy, header) if header else [])
        rows = eval_rows.read(runs, known, policy.radar.expectation()).rows
        addition = add_steps(policy, rows)
        differing = with_other_reward(policy, rows) if addition.added < len(rows) else []
        if correct and differing:
            correct_rewards(policy, differing)
    disputed = len({row.episode for row in differing})
    corrected = disputed if correct else 0
    if addition.added:
        store.note("imported", "human", f"{addition.added} steps")
    if corrected:
        store.note("rewards_corrected", "human", counted(corrected, "run"))
    stale = staleness.look_and_keep(policy)

    steps = []
    if disputed and not correct:
        steps.append(command_for(["import", "--correct"], paths, pass_mark))
    elif addition.added or corrected or stale:
        if flags.battery and addition.added:
            steps.append("set battery off")
        if stale:
            steps.append("freeze --yes")
        steps.append("train")
    added: AddedRuns = {
        **addition.report(len(rows)),
        "differing": disputed,
        "corrected": corrected,
        **eval_rows.census(rows),
        **runs.report(),
        "commands": [policy.command(step) for step in steps],
    }
    return added, stale


def command_for(words: list[str], paths: Sequence[Path], pass_mark: float | None) -> str:
    mark = [] if pass_mark is None else ["--pass-mark", repr(pass_mark)]
    return typed.join([*words, *map(str, paths), *mark])


def runs_in(policy: Policy, paths: Sequence[Path], pass_mark: float | None, progress: Progress) -> Runs:
    if not paths:
        raise Refusal("usage", "name an eval log, or a folder of them")
    if pass_mark is not None and not isfinite(pass_mark):
        raise Refusal("usage", "--pass-mark is a number, such as 0.8")
    return Runs(Reader(policy.project, paths, progress), pass_mark)
