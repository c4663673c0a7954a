"""The simulation, on a few projects each. `python -m tests.benchmarks.long_run` takes a hundred."""

import pytest

from tests.learners.world.test_noise import flaky_command, invented_commands, invented_paths
from tests.support import studies
from tests.support.places import corpus
from tests.support.simulation import HALF_HEEDS, HEEDS, IGNORES

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("obeys", [True, False])
@pytest.mark.parametrize("heeding", [HEEDS, HALF_HEEDS, IGNORES])
def test_no_line_stays_false_and_no_true_one_is_lost(tmp_path, heeding, obeys):
    year = studies.a_year(tmp_path / "project", 0, heeding, obeys)
    assert year.false_for <= 31
    assert year.lost == 0
    assert year.cuts == 0
    assert year.notices == 1
    assert year.status["live"]


@pytest.mark.parametrize("trap", [invented_paths, invented_commands, flaky_command])
def test_obeying_every_notice_opens_no_gate_on_noise(tmp_path, trap):
    assert not any(studies.opens_on_noise(tmp_path / str(seed), seed, trap) for seed in range(10))


def test_a_real_project_needs_one_notice_and_one_command(tmp_path):
    first, life = studies.first_advice(tmp_path / "project", corpus("context-evaluator", tmp_path))
    advised = next(at for at, said in enumerate(life.heard, 1) if said)
    assert (len(life.notices), life.commands) == (1, ["navin agi world approve"])
    assert first < advised <= first + 5
    assert "`rtk bun`" in life.heard[-1]


@pytest.mark.parametrize(("heeding", "helps"), [(HEEDS, True), (IGNORES, False)])
def test_a_trial_tells_an_agent_that_heeds_from_one_that_does_not(tmp_path, heeding, helps):
    found = [studies.trial_helps_after(tmp_path / str(seed), seed, heeding, 80) for seed in range(2)]
    assert list(map(bool, found)) == [helps] * 2


@pytest.mark.parametrize("study", [studies.heeded_fix, studies.ignored_fix, studies.fix_after_a_burst])
def test_before_and_after_does_too(tmp_path, study):
    assert [bool(study(tmp_path / str(seed), seed)) for seed in range(2)] == [study is studies.heeded_fix] * 2
