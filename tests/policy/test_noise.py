"""Runs of random actions must not open the gate."""

import pytest

from navin.generated.policy.flags import Flags
from navin.integrations.reading.eval_runs import Runs
from navin.integrations.reading.reader import Reader
from navin.learners.policy.rows import no_expectation
from navin.lifecycle import dry_run
from navin.operations import eval_rows, opening
from tests.support.episodes import noise, routine


def tried(project, episodes):
    rows = eval_rows.read(Runs(Reader(project.folder, [project.log_of(episodes)]), None), [], no_expectation)
    return dry_run.run(opening.policy(project.folder), rows, Flags())


@pytest.mark.parametrize("actions", [2, 6])
@pytest.mark.slow
def test_random_actions_open_at_most_one_gate_in_a_hundred(project, actions):
    reports = [tried(project, noise(seed, actions)) for seed in range(100)]
    assert sum(report["exam"] is not None for report in reports) > 75
    assert sum(report["gate"]["open"] for report in reports) <= 1


def test_a_routine_opens_it(project):
    assert tried(project, routine())["gate"]["open"]
