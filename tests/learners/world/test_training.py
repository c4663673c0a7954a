import pytest

from navin.errors import Refusal
from navin.findings.thresholds import Params
from navin.generated.world import budget
from navin.learners.world.learner import World
from navin.lifecycle import activations, training
from tests.support.calls import bash, history, rows_of
from tests.support.learners import WorldDriver


def test_a_burst_of_retries_is_never_on_both_sides():
    rows = rows_of(history(lambda rng: [bash("make x")] * 5, sessions=300))
    sides = {(row.session, row.key, row.heldout) for row in rows}
    assert len(sides) == len({(row.session, row.key) for row in rows})
    assert 0.17 < sum(heldout for *_, heldout in sides) / len(sides) < 0.23


@pytest.mark.parametrize(
    ("sessions", "says"), [(4, "needs 40 rows"), (8, "needs 30 rows that training never sees")]
)
def test_the_first_freeze_waits_for_enough_rows(project, sessions, says):
    project.world("on")
    project.world("import", project.log_of(history(sessions=sessions)))
    assert says in project.world.refused("too_few_rows", "train")
    assert project.world("status")["frozen"] is None


def test_with_nothing_to_learn_the_run_is_done_and_nothing_serves(project):
    report = project.learn([bash("ls", session=str(number)) for number in range(400)])
    assert report["ok"]
    assert report["verdict"] != "up"
    assert report["active"] is None
    assert report["scores"]["baseline"] == "majority class"


def test_a_checkpoint_that_is_down_against_the_serving_one_is_kept_back(project):
    project.learn(history())
    drifted = history(lambda rng: [bash("git status", "boom", 1)] * 9, sessions=20, seed=1, first=40)
    project.world("import", project.log_of(drifted))
    reports = [project.world("train") for _ in range(2)]
    assert [(report["versus_serving"]["verdict"], report["active"]) for report in reports] == [
        ("down", 1)
    ] * 2
    assert project.world("status")["stale"] == []  # a new set would allow no new advice


def test_status_tells_when_a_new_freeze_would_hold_enough_evidence(project):
    assert not project.learn(history(lambda rng: []))["gate"]["open"]
    project.world("import", project.log_of(history(seed=1, first=40)))
    assert not project.world("train")["gate"]["open"]
    status = project.world("status")
    assert "enough to decide" in status["stale"][0]
    assert status["next"] == "navin agi world approve --yes"
    assert project.world("freeze", "--yes")["next"] == "navin agi world train"
    project.world("set", "train", "on")
    assert project.world("run")["gate"]["open"]


@pytest.mark.parametrize(
    ("limit", "says"),
    [
        ({"max_seconds": 0}, "longer than its limit"),
        ({"max_rows": 100}, "100 rows"),
        ({"max_growth_mb": 32}, "memory grew"),
    ],
)
def test_over_budget_only_the_journal_gains_a_line(project, monkeypatch, limit, says):
    class Hungry(World):
        def fit(self, rows, check_budget):
            self.hoard = b"x" * 2**26
            return super().fit(rows, check_budget)

    project.world("on")
    project.world("import", project.log_of(history()))
    before = project.files()
    with pytest.raises(Refusal, match=says):
        training.train(Hungry(project.folder).with_params(Params(budget=budget.Params(**limit))), "human")
    after = project.files()
    assert [name for name in after if after[name] != before.get(name)] == [".navin/world/journal.jsonl"]
    assert project.world.events()[-1] == "train_failed"


def test_a_trainer_that_finishes_after_a_withdrawal_does_not_undo_it(project):
    class Overtaken(World):
        def fit(self, rows, check_budget):
            activations.rollback(self)
            return super().fit(rows, check_budget)

    project.learn(history())
    assert training.train(Overtaken(project.folder), "human").activation["verdict"] == "keep"
    assert project.world("status")["active"] is None


def test_old_checkpoints_are_pruned(project, monkeypatch):
    monkeypatch.setattr("navin.lifecycle.checkpoints.KEPT_CHECKPOINTS", 2)
    project.go_live(history())
    WorldDriver(project).act(10, as_advised=False)
    for _ in range(4):
        project.world("train")
    kept = project.world("checkpoints")["checkpoints"]
    assert [(entry["number"], entry["cut"]) for entry in kept] == [(1, True), (4, False), (5, False)]


def test_run_trains_once_enough_new_rows_have_arrived(project):
    project.learn(history())
    project.world("set", "train", "on")
    project.world("import", project.log_of(history(sessions=22, seed=1, first=40)))
    assert project.world("run")["reasons"] == ["198 of 200 new rows have arrived"]
    project.observe([bash("ls")] * 2)
    assert project.world("run")["checkpoint"] == 2
