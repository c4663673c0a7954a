"""What the rewards add, and rewards that were stored wrongly."""

import json
import random

import pytest
from jsonschema import validate

from navin.learners.policy import intervals
from tests.support.episodes import ROUTINE, episode, routine, two_ways
from tests.support.places import ROOT

SAME = "cannot be told apart from a copy trained on shuffled rewards"


def imitation():
    """Passed and failed runs do the same."""
    return routine() + routine(reward=0, final="Done!")


def test_an_interval_over_cases_holds_the_truth_although_a_cases_steps_are_alike():
    rng = random.Random(0)

    def holds():
        sizes = [rng.randint(20, 80) for _ in range(9)]
        found = intervals.of_ratio([(size * rng.uniform(0.2, 0.8), size) for size in sizes])
        return found.low <= 0.5 <= found.high

    assert 930 <= sum(holds() for _ in range(1000)) <= 975
    assert intervals.of_ratio([(1, 2), (0, 0)]).low is None


@pytest.mark.parametrize(
    ("runs", "verdict"), [(two_ways(), "helps"), (imitation(), "same"), (routine(), "same")]
)
def test_the_backtest_the_training_and_the_status_agree(own, runs, verdict):
    expected = own.policy("backtest", own.log_of(runs))["reward"]
    assert own.teach_policy(runs)["reward"] == own.policy("status")["reward"] == expected
    assert (expected["verdict"], expected["cases"]) == (verdict, 10)
    assert expected["own"]["log_loss"]["value"] == own.policy("status")["exam"]["scores"]["head"]["log_loss"]
    stored = json.loads((own.policy.folder / "reward.json").read_text())
    validate(stored, json.loads((ROOT / "schemas/reward.schema.json").read_text()))

    assert (SAME in " ".join(own.policy.text("status").split())) == (verdict == "same")
    switched = own.policy.run("set", "steer", "on")
    assert (switched.exit_code, SAME in switched.stderr) == (0, verdict == "same")


def test_rewards_that_contradict_the_held_out_runs_are_said_to_harm(project):
    swapped = [run | {"reward": 1 - run["reward"]} if run["split"] == "train" else run for run in two_ways()]
    assert project.policy("backtest", project.log_of(swapped))["reward"]["verdict"] == "harms"


def test_it_is_measured_again_on_the_runs_that_the_checkpoint_learned(own):
    first = own.teach_policy(two_ways())["reward"]
    own.policy("import", own.log_of(routine(tools=["Glob"], reward=0)[1:4]))
    (own.policy.folder / "reward.json").write_text("{")
    assert own.policy("status")["reward"] is None
    assert "`navin agi policy exam` measures" in own.policy.text("status")
    assert own.policy("exam")["reward"] == first
    assert own.policy("freeze", "--yes")["reward"] == first


def test_without_its_runs_a_checkpoint_has_only_its_own_intervals(on):
    on.policy("set", "log", "off")
    reward = on.policy("train")["reward"]
    assert (reward["verdict"], reward["shuffled"]) == ("unknown", None)
    assert reward["own"]["accuracy"]["low"] < reward["own"]["accuracy"]["value"]


def partial():
    return routine(reward=0.9) + routine(tools=["LS", "Write"], reward=0.6)


@pytest.mark.parametrize("command", ["backtest", "import", "approve"])
def test_a_pass_mark_that_no_run_reaches_is_refused(own, command):
    said = own.policy.refused("unreached_mark", command, own.log_of(partial()), "--pass-mark", 80)
    assert "the best score is 0.9; for 80%, give 0.8" in said
    assert own.policy("status")["rows"] == 0


def test_stored_rewards_that_differ_are_reported_and_corrected_beside_the_frozen_set(own):
    def stored():
        return {(row["id"], row["split"]): row["reward"] for row in own.policy("log", "-n", 999)["rows"]}

    log = own.log_of(partial())
    frozen = own.policy.folder / "heldout.jsonl"
    own.policy("import", log, "--pass-mark", 0.5)
    own.policy("train")
    before = stored()
    examined = frozen.read_bytes()

    again = own.policy("import", log, "--pass-mark", 0.8)
    assert (again["added"], again["differing"], again["corrected"], stored()) == (0, 40, 0, before)
    assert "40 runs that were stored with the opposite" in own.policy.text("import", log, "--pass-mark", 0.8)
    own.policy.refused("other_rewards", "approve", log, "--pass-mark", 0.8, "--yes")
    assert again["next"].startswith("navin agi policy import --correct ")

    corrected = own.policy("import", log, "--pass-mark", 0.8, "--correct")
    assert (corrected["corrected"], stored().keys(), frozen.read_bytes()) == (40, before.keys(), examined)
    assert sum(stored().values()) == 40 * (len(ROUTINE) + 1)
    assert corrected["stale"] == ["the frozen set holds 10 runs whose reward you have corrected since"]
    after = [own.policy(*command.split()[3:]) for command in corrected["commands"]][-1]
    assert (after["active"], after["stale"], after["reward"]["verdict"]) == (2, [], "helps")
    assert "rewards_corrected" in own.policy.events()


def test_a_run_that_was_scored_again_is_not_stored_as_both_passed_and_failed(own):
    own.policy("import", own.log_of([episode("a", reward=0), episode("b", reward=0)]))
    rescored = own.log_of([episode("a"), episode("b", reward=0), episode("b")])
    reports = [own.policy("import", rescored, *words) for words in ([], ["--correct"], [])]
    assert [(one["added"], one["differing"]) for one in reports] == [(4, 1), (0, 1), (0, 0)]
    assert {row["reward"] for row in own.policy("log")["rows"] if row["case"] == "a"} == {1}
