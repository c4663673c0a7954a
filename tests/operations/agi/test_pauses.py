"""A change that pauses live advice says so before and after, and training never does it."""

from functools import partial

import pytest
from msgspec.structs import replace

from navin.operations import opening
from navin.operations.agi import pauses
from tests.support.calls import bash, history, read
from tests.support.episodes import routine
from tests.support.hooks import Host


def one_offs(rng):
    return [read(f"tmp/{rng.random()}.cfg", exists=False) for _ in range(12)]


@pytest.fixture
def live(project):
    project.go_live(history())
    return project


def test_a_freeze_that_would_close_the_gate(live):
    live.world("import", live.log_of(history(one_offs, seed=1, first=40)))
    assert live.world("status")["stale"] == []
    assert "will pause your agent's advice, because" in live.world.refused("confirmation_needed", "freeze")
    host, done = Host(live), live.world.run("freeze", "--yes")
    assert "will pause" in done.stderr
    assert "paused until the gate reopens" in done.stdout
    first, second = (host.send("UserPromptSubmit", prompt="Go.") for _ in range(2))
    assert "`advise` is paused" in first["systemMessage"]
    assert second == {}
    assert live.world("status")["paused"]


@pytest.mark.parametrize("command", ["rollback", "set confidence_threshold 0.9"])
def test_other_changes_that_pause(live, command):
    done = live.world.run(*command.split())
    assert "will pause your agent's advice" in done.stderr
    assert "paused" in done.stdout


@pytest.mark.parametrize(
    "command", ["freeze --yes", "train", "set confidence_threshold 0.8", "set trial on", "off"]
)
def test_changes_that_do_not(live, command):
    assert "pause" not in live.world.run(*command.split()).output


@pytest.mark.parametrize("command", ["off", "rollback", "set enabled off"])
def test_the_world_model_pauses_the_policy_too(project, command):
    project.start_policy(battery="off")
    project.teach_policy(routine())
    project.policy("set", "steer", "on")
    done = project.world.run(*command.split())
    assert "pause your agent's suggestions" in done.stderr
    assert "suggestions are paused" in done.stdout


def test_a_training_that_would_close_the_gate_is_kept_back(project):
    """Most of the A/B test's evidence is about a mistake that has just been mended."""

    def calls(rng):
        pnpm = [bash("pnpm install", "bash: pnpm: command not found", 127)] if rng.random() < 0.2 else []
        return [bash("python app.py", "bash: python: command not found", 127), *pnpm]

    project.go_live(history(calls))
    (project.home / "specs").mkdir()
    (project.home / "specs/world.yaml").write_text("succession: {tolerance: 50%}")
    project.world("import", project.log_of(history(lambda rng: [bash("python app.py")], 3, seed=1, first=40)))
    report = project.world("train")
    assert report["active"] == 1
    assert "would pause the advice" in report["activation"]["reasons"][0]
    assert project.advice().startswith("navin: `pnpm`")


def test_forcing_a_checkpoint_warns_only_if_it_would_fail_its_tests(project, monkeypatch):
    project.start_policy(battery="off")
    project.teach_policy(routine())
    project.policy("set", "steer", "on")
    project.policy("train")
    policy = opening.policy(project.folder)
    assert (pauses.before_force(policy, None), pauses.before_force(policy, 99)) == ([], [])
    stricter = replace(policy.params.ab, min_suggestions=1000)
    ab = type(policy).ab
    monkeypatch.setattr(policy, "ab", partial(ab, policy.with_params(policy.params._replace(ab=stricter))))
    assert "will pause your agent's suggestions" in pauses.before_force(policy, 2)[0]
