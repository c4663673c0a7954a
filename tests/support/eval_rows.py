"""The rows of eval runs, with rewards and patterns that chance decides."""

import random

from msgspec.structs import replace

from navin.learners.policy.contrasts import Search
from navin.learners.policy.rows import no_expectation
from navin.operations.policy import eval_rows
from navin.transcripts.eval_runs import Runs
from navin.transcripts.reader import Reader

PLANTED = "planted"


def read(path):
    return eval_rows.read(Runs(Reader(path.parent, [path]), None), [], no_expectation)


def runs_of(rows):
    runs = {}
    for row in rows:
        runs.setdefault(row.episode, []).append(row)
    return list(runs.values())


def shuffled(rows, seed):
    runs = runs_of(rows)
    rewards = random.Random(seed).sample([run[0].reward for run in runs], len(runs))
    return [replace(row, reward=reward) for run, reward in zip(runs, rewards, strict=True) for row in run]


def planted(rows, seed, runs_in_a_case):
    """Of 200 of the runs, 100 fail. One more action stands somewhere in 70 of those, and in 30 of the others."""
    rng = random.Random(seed)
    found = []
    has_it = [rng.sample(range(100), count) for count in (70, 30)]
    for number, run in enumerate(rng.sample(runs_of(rows), 200)):
        place, reward = divmod(number, 2)
        steps = list(run)
        if place in has_it[reward]:
            steps.insert(rng.randrange(len(run)), replace(run[0], action=PLANTED, obs="ok"))
        found += [replace(row, reward=reward, fingerprint=str(number // runs_in_a_case)) for row in steps]
    return found


def contrasts(rows):
    return Search(rows).report({row.episode: {} for row in rows})["contrasts"]


def is_found(rows):
    return any(one["actions"] == [PLANTED] and one["goes_with"] == "failing" for one in contrasts(rows))
