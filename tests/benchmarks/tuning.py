"""`python -m tests.benchmarks.tuning [FOLDER...]`: each corpus scored with settings that were chosen on the others alone.

It ends with the settings that all corpora together choose. The world head's spec holds those.
"""

import json
import math
import sys
from functools import cache
from itertools import product
from statistics import fmean, geometric_mean
from unittest.mock import patch

import msgspec

from navin.findings.judge import Judge
from navin.generated.calls.classes import CALL_CLASS_TERMS
from navin.generated.policy import head as policy_spec
from navin.generated.world import head as world_spec
from navin.generated.world.flags import Flags
from navin.learners.mixer import Mixer
from navin.learners.mixing import Tuning
from navin.learners.policy import folds
from navin.learners.policy.rows import no_expectation
from navin.learners.world.replay import Replay
from navin.operations.policy import eval_rows
from navin.transcripts.eval_runs import Runs
from navin.transcripts.reader import Reader
from tests.benchmarks import corpora
from tests.benchmarks.prediction import show_policy, show_world

# Only what training uses: another strength or smoothing would change what stored heads predict.
WORLD_GRID = {"half_life": (200, 1000), "weight_steps": (1, 6), "learning_rate": (0.015, 0.03)}
POLICY_GRID = {
    "INITIAL_WEIGHT": (0.1, 0.14, 0.2),
    "LEARNING_RATE": (0.01, 0.02, 0.04),
    "WEIGHT_STEPS": (1, 6),
}


def settings(grid):
    return [tuple(zip(grid, values, strict=True)) for values in product(*grid.values())]


def best(grid, loss, names):
    return min(settings(grid), key=lambda setting: geometric_mean(loss(name, setting) for name in names))


def others(names, left_out):
    return tuple(name for name in names if name != left_out)


def tune_world(scratch, folders):
    data = {name: corpora.calls_and_rows(folders[name]) for name in folders}

    def replay(name, setting, weights):
        mixer = Mixer(
            CALL_CLASS_TERMS, Tuning.of(world_spec)._replace(**dict(setting), initial_weights=weights)
        )
        steps = Replay(Judge(Flags().confidence_threshold), True, mixer).steps([row for _, row in data[name]])
        return list(steps), mixer

    @cache
    def from_equal_weights(name, setting):
        steps, mixer = replay(name, setting, {})
        loss = fmean(-math.log(p[row.cls]) for row, _, p in steps)
        return loss, [fmean(table.weights) for table in mixer.tables]

    def choose(names):
        setting = best(WORLD_GRID, lambda *run: from_equal_weights(*run)[0], names)
        learned = zip(*(from_equal_weights(name, setting)[1] for name in names), strict=True)
        return setting, {
            table: round(fmean(own), 2) for table, own in zip(world_spec.TABLES, learned, strict=True)
        }

    files = {}
    for name in folders:
        calls = {row.id: call for call, row in data[name]}
        files[name] = scratch / f"{name}.world.jsonl"
        with files[name].open("w") as file:
            for row, shown, p in replay(name, *choose(others(folders, name)))[0]:
                asked = {"session": row.session, "tool": calls[row.id].tool, "args": calls[row.id].args}
                print(json.dumps(asked | {"cls": row.cls, "p": p, "shown": shown}), file=file)
    show_world(files)
    print("chosen on all:", *map(dict, choose(folders)), "\n")


def tune_policy(scratch, folders):
    data = {
        name: eval_rows.read(Runs(Reader(scratch, [folders[name]]), None), [], no_expectation).rows
        for name in folders
    }

    def steps(name, setting):
        with patch.multiple(policy_spec, **dict(setting)):
            return [one.step for one in folds.predictions(data[name])]

    @cache
    def loss(name, setting):
        return fmean(-math.log(step.p[step.action]) for step in steps(name, setting) if step.reward)

    files = {}
    for name in folders:
        setting = best(POLICY_GRID, loss, others(folders, name))
        files[name] = scratch / f"{name}.policy.jsonl"
        files[name].write_bytes(msgspec.json.Encoder().encode_lines(steps(name, setting)))
    show_policy(files)
    print("chosen on all:", dict(best(POLICY_GRID, loss, folders)))


if __name__ == "__main__":
    if len(sys.argv) == 2:
        sys.exit("Name two folders or more, since each is scored with what the others chose.")
    with corpora.chosen(sys.argv[1:]) as logs:
        tune_world(logs.scratch, logs.world)
        if len(logs.policy) > 1:
            tune_policy(logs.scratch, logs.policy)
