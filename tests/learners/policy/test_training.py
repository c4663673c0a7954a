import json

import pytest
from msgspec.structs import replace

from navin.errors import Refusal
from navin.learners.policy import adapter, cases
from navin.learners.policy.learner import Policy
from navin.lifecycle import training
from navin.operations import opening
from tests.support.episodes import case, routine, step
from tests.support.learners import PolicyDriver

pytestmark = pytest.mark.slow


def test_the_battery_alone_opens_the_gate_and_a_second_training_is_flat(on):
    first = on.policy("train")
    assert (first["verdict"], first["scores"]["suites_down"], first["ab"]["verdict"]) == ("up", [], "gain")
    assert list(first["scores"]["suites"]) == ["browser", "code", "desk"]
    second = on.policy("train")
    assert (second["verdict"], second["active"], second["rows"]) == ("flat", 1, first["rows"])
    assert on.policy("freeze", "--yes")["version"] == first["exam"]["binding"]["frozen"]
    assert "learned only the bundled example cases" in on.policy.text("set", "steer", "on")


def test_the_warning_goes_once_an_adapter_knows_more(on):
    on.teach_policy(routine())
    assert on.policy("set", "steer", "on")["notes"] == []


def test_a_row_has_the_state_the_action_and_the_reward(on):
    on.policy("train")
    row = on.policy("log", "-n", 1000)["rows"][2]
    expected = {
        "source": "eval",
        "case": "code-01",
        "intent": "fix",
        "prev": ["grep:ok", "read_file:ok"],
        "action": "edit_file",
        "akey": "edit_file|.py",
        "obs": "changed",
        "s3": "changed",
        "reward": 1,
        "terminal": False,
    }
    assert {name: row[name] for name in expected} == expected


def test_with_log_off_it_trains_and_keeps_no_trajectory(on):
    on.policy("set", "log", "off")
    trained = on.policy("train")
    assert trained["activated"]
    assert trained["rows"] == 0


@pytest.mark.parametrize("change", [{"source": "chat"}, {"reward": 0.5}, {"reward": float("nan")}])
def test_the_writer_refuses_all_but_eval_rows_with_a_reward_of_0_or_1(own, change):
    own.policy("import", own.log_of(routine(cases=1)))
    journal = opening.policy(own.folder).store.rows
    rows = list(journal)
    with pytest.raises(Refusal, match="only the steps of eval runs"):
        journal.append([rows[0], replace(rows[0], **change)])
    assert list(journal) == rows


def test_a_line_that_was_slipped_into_the_journal_teaches_nothing(own):
    learned = own.teach_policy(routine())["trained_rows"]
    row = own.policy("log")["rows"][-1]
    with (own.policy.folder / "trajectories.jsonl").open("a") as file:
        for number, change in enumerate([{"source": "chat"}, {"reward": 5}, {"like": True}]):
            file.write(json.dumps(row | change | {"id": str(number)}) + "\n")
    assert own.policy("train")["trained_rows"] == learned


def test_no_table_reads_what_gives_the_action_away(own):
    own.policy("import", own.log_of(routine()))
    rows = list(opening.policy(own.folder).store.rows)
    blinded = [replace(row, s3=None, akey="", obs="error", terminal=False) for row in reversed(rows)]
    assert any(row.s3 for row in rows)
    assert adapter.fit(rows) == adapter.fit(blinded)


def test_cases_that_change_during_a_training_fail_it(on):
    class Meddled(Policy):
        """A policy whose cases change while it trains."""

        def fit(self, rows, check_budget):
            on.write_cases(case())
            return super().fit(rows, check_budget)

    with pytest.raises(Refusal, match="changed during the run"):
        training.train(Meddled(on.folder, opening.policy(on.folder).radar), "human")
    assert (on.policy("checkpoints")["checkpoints"], on.policy("status")["rows"]) == ([], 0)


def test_a_battery_that_changes_during_a_training_fails_it(on, tmp_path, monkeypatch):
    class Meddled(Policy):
        """A policy whose battery changes while it trains."""

        def fit(self, rows, check_budget):
            (tmp_path / "battery.json").write_text(cases.BATTERY.read_text().replace("quantity", "amount"))
            monkeypatch.setattr(cases, "BATTERY", tmp_path / "battery.json")
            return super().fit(rows, check_budget)

    with pytest.raises(Refusal, match="tampered"):
        training.train(Meddled(on.folder, opening.policy(on.folder).radar), "human")


def test_copies_of_a_case_count_once_and_a_copy_of_a_heldout_one_not_at_all(on):
    learned = on.policy("train")["trained_rows"]
    on.write_cases(*(case(f"copy-{number}", prompt="Explain it.") for number in range(5)))
    assert on.policy("train")["trained_rows"] == learned + 2
    on.write_cases(case("a", prompt="Explain it."), case("b", prompt="Explain it.", split="heldout"))
    on.policy("freeze", "--yes")
    assert on.policy("train")["trained_rows"] == learned


def test_a_learned_case_that_moves_to_the_frozen_split_closes_the_gate(on):
    on.write_cases(case())
    on.policy("train")
    on.write_cases(case(split="heldout"))
    assert "lacks 1 held-out case" in on.policy("status")["stale"][0]
    frozen = on.policy("freeze", "--yes")
    assert frozen["gate"]["open"] is False
    assert frozen["next"] == "navin agi policy train"
    assert "mine-1" in on.policy.refused("overlap", "exam")
    assert on.policy("train")["versus_serving"] is None


def test_a_suite_that_is_down_keeps_n_and_cannot_be_forced(own):
    small = {"name": "mail", "suite": "small", "prompt": "Reply to the mail."}
    large = {"suite": "large", "tools": ["Grep", "Read", "Edit"]}
    heldout = routine(cases=40, split="heldout", **large) + routine(
        cases=1, tools=["read_mail"], split="heldout", **small
    )
    own.teach_policy(
        heldout
        + routine(100, 3, ["Grep", "Glob"], split="train")
        + routine(100, 3, ["read_mail"], split="train", **small)
    )
    after = own.teach_policy(
        routine(200, 30, split="train", **large) + routine(200, 30, ["send_mail"], split="train", **small)
    )
    assert (after["versus_serving"]["verdict"], after["active"]) == ("up", 1)
    assert after["activation"]["reasons"] == ["it does worse in a suite of cases: small"]
    assert "small" in own.policy.refused("not_eligible", "force")


def test_a_flat_adapter_can_be_forced_and_rolled_back(steering):
    steering.policy("train")
    assert steering.policy("force")["active"] == 2
    assert "forced" in steering.policy.events()
    assert steering.policy("rollback")["active"] == 1
    steering.policy.refused("unknown_adapter", "force", "--number", 9)
    steering.policy.refused("not_eligible", "force", "--number", 1)


def test_force_never_opens_a_gate(steering):
    PolicyDriver(steering).act(10, as_advised=False)
    forced = steering.policy("force")
    assert forced["active"] == 1
    assert forced["gate"]["open"] is False


def test_force_leaves_a_gate_closed_that_a_rollback_closed(on):
    for command in (["train"], ["set", "steer", "on"], ["train"]):
        on.policy(*command)
    assert on.policy("force", "--number", 2)["live"]
    on.policy("rollback")
    forced = on.policy("force", "--number", 2)
    assert forced["active"] == 2
    assert forced["gate"]["open"] is False
    assert forced["live"] is False
    assert on.tools() == {}
    assert on.policy("run")["live"]


def test_a_down_or_tampered_adapter_cannot_be_forced(steering):
    assert (
        steering.teach_policy(routine(cases=200, tools=["LS", "LS"], name="x", split="train"))["verdict"]
        == "down"
    )
    steering.policy.refused("not_eligible", "force")
    (steering.policy.folder / "heldout.jsonl").write_text("")
    steering.policy.refused("tampered", "force")


def test_the_first_freeze_waits_for_passed_steps(own):
    own.policy("import", own.log_of(routine(reward=0)))
    own.policy.refused("too_few_rows", "train")


def test_no_text_of_a_run_is_stored(on):
    secret = "ghp_" + "a1B2c3D4" * 4
    on.write_cases(
        case(secret, [step("write_file", path=f"{secret}.txt", content=secret)], prompt=f"Fix {secret}")
    )
    on.teach_policy(
        routine(tools=[("Bash", {"command": f"curl -H '{secret}' x"}), (secret, {})], suite=secret)
    )
    assert [name for name, content in on.files().items() if secret.encode() in content] == [
        ".navin/policy/cases.jsonl"
    ]


def test_the_list_of_checkpoints_compares_them_on_one_frozen_set_only(project):
    project.start_policy(battery="off")
    project.teach_policy(routine())
    project.teach_policy(routine(name="other", cases=200, tools=["LS", "Write"], split="train"))
    assert project.policy("checkpoints")["exams"]["2"]["versus"] == {"checkpoint": 1, "verdict": "down"}
    assert "worse than 1" in project.policy.text("checkpoints")
    project.policy("import", project.log_of(routine(first=40)))
    project.policy("freeze", "--yes")
    assert list(project.policy("checkpoints")["exams"]) == ["1"]


def test_after_an_import_the_next_steps_lead_to_a_training_on_it(project):
    project.start_policy()
    project.policy("train")
    project.policy("import", project.log_of(routine(split="train")))
    assert project.policy("status")["next"] == "navin agi policy set battery off"
    project.policy("set", "battery", "off")
    assert project.policy("status")["next"].startswith(("navin agi policy freeze", "navin agi policy train"))
