"""Bursts of retries with nothing lasting to learn must not open the gate."""

import pytest

from navin.generated.world.flags import Flags
from navin.learners.world.learner import World
from navin.lifecycle import dry_run
from tests.support.calls import bash, history, python_trap, read, rows_of


def invented_word(rng):
    return "".join(rng.choice("bdgklmnprst") + rng.choice("aeiou") for _ in range(3))


def invented_paths(rng):
    return [read(f"tmp/{invented_word(rng)}.cfg", exists=False)] * rng.randint(2, 8)


def invented_commands(rng):
    word = invented_word(rng)
    return [bash(f"{word} --go", f"bash: {word}: command not found", 127)] * rng.randint(2, 8)


def flaky_command(rng):
    burst = [bash("make deploy", "Command timed out after 2m", 124)] * rng.randint(2, 8)
    return burst if rng.random() < 0.5 else [bash("make deploy")]


def gates_opened(folder, trap, projects):
    histories = (history(trap, sessions=20 + seed % 5 * 10, seed=seed) for seed in range(projects))
    return sum(
        dry_run.run(World(folder), rows_of(calls), Flags()).tests["gate"]["open"] for calls in histories
    )


@pytest.mark.parametrize("trap", [invented_paths, invented_commands, flaky_command])
@pytest.mark.slow
def test_noise_opens_at_most_one_gate_in_a_hundred(tmp_path, trap):
    assert gates_opened(tmp_path, trap, 100) <= 1


def test_a_lasting_failure_opens_most(tmp_path):
    assert gates_opened(tmp_path, lambda rng: python_trap(rng)[:1] * rng.randint(2, 8), 10) >= 8
