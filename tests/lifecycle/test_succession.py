"""Which checkpoint takes over, and the way on after a cut."""

import json

import pytest

from navin.learners.world.learner import World
from navin.lifecycle.learner import Judged
from tests.benchmarks import chance
from tests.support.calls import bash, history
from tests.support.learners import DRIVERS, WorldDriver


def follow_next(driver):
    followed = []
    while command := (status := driver.cli("status"))["next"]:
        assert command not in followed
        followed.append(command)
        driver.cli.run(*command.split()[3:])
    assert status["live"] or status["waiting"] in driver.cli.text("status")
    return status


@pytest.fixture(params=DRIVERS, ids=lambda driver: driver.name)
def live(request, project):
    driver = request.param(project)
    driver.start()
    driver.teach()
    assert follow_next(driver)["live"]
    return driver


@pytest.mark.parametrize(
    ("loss", "earlier", "verdict"),
    [(1.02, [], "flat"), (1.021, [], "down"), (1.0, [0.98], "down"), (0.9, [0.95], "up")],
)
def test_a_checkpoint_may_lie_two_percent_above_the_best_that_has_served(tmp_path, loss, earlier, verdict):
    new, serving = (Judged(None, {"rows": 99, "head": {"log_loss": own, "wrong": 5}}) for own in (loss, 1.0))
    assert World(tmp_path).compare(new, serving, earlier).verdict == verdict


def test_the_best_that_has_served_counts_until_it_is_withdrawn(project):
    def versus_best():
        return project.world("train")["versus_serving"]["scores"]["best_log_loss"]

    first = project.learn(history())["scores"]["head"]["log_loss"]
    (project.home / "specs").mkdir()
    (project.home / "specs/world.yaml").write_text("succession: {tolerance: 50%}")
    project.world(
        "import", project.log_of(history(lambda rng: [bash("git status", "boom", 1)], 5, seed=1, first=40))
    )
    worse = project.world("train")
    assert worse["activated"]
    assert worse["scores"]["head"]["log_loss"] > first
    assert versus_best() == first
    for _ in range(3):
        project.world("rollback")
    project.world("train")
    assert versus_best() > first


def test_after_a_cut_with_nothing_new_to_learn_the_way_on_ends_in_plain_words(live):
    live.cli("set", "log", "off")
    live.act(10, as_advised=False)
    assert follow_next(live)["waiting"].startswith("more ")


def test_a_cut_passes_over_a_twin(project):
    driver = WorldDriver(project)
    project.go_live(history())
    assert project.world("train")["active"] == 2
    driver.act(10, as_advised=False)
    assert project.world("status")["active"] is None


def test_a_twin_that_an_earlier_release_left_active_keeps_nothing_back(project):
    project.go_live(history())
    path = project.world.folder / "active.json"
    state = json.loads(path.read_text())
    cut = {"cut_digests": [state["exam"]["binding"]["digest"]], "withdrawals": 1, "approved": False}
    path.write_text(json.dumps(state | cut))
    project.world(
        "import", project.log_of(history(lambda rng: [bash("git status", "boom", 1)], 9, seed=1, first=40))
    )
    report = project.world("train")
    assert (report["active"], report["versus_serving"]) == (2, None)


def test_after_a_rollback_to_nothing_next_trains(live):
    live.cli("rollback")
    assert follow_next(live)["live"]


@pytest.mark.parametrize("sessions", [0, 3, 40])
def test_a_project_with_too_little_is_told_to_wait(project, sessions):
    project.world("on")
    project.observe(history(lambda rng: [], sessions))
    assert follow_next(WorldDriver(project))["waiting"] == "more sessions are needed"


def test_the_sequential_test_cuts_a_bad_checkpoint_and_not_an_unlucky_one(live):
    (live.project.home / "specs").mkdir()
    (live.project.home / f"specs/{live.name}.yaml").write_text("cut: {min_odds: 100}")
    live.cli("run")
    unlucky = {"world": 3, "policy": 5}[live.name]  # of ten, which the rolling precision would cut
    live.act(10 - unlucky, as_advised=True)
    live.act(unlucky, as_advised=False)
    assert live.cli("status")["live"]
    live.act(15, as_advised=False)
    assert "times likelier" in live.cli("status")["notes"][0]


@pytest.mark.slow
def test_the_sequential_test_lets_a_sound_checkpoint_live_longer(tmp_path):
    rolling, sequential = (
        chance.median_life(chance.with_odds(World(tmp_path), odds), 0.9, 50) for odds in (0, 100)
    )
    assert sequential > 3 * rolling
