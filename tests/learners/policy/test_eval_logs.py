import json
import zipfile

import pytest
from jsonschema import validate

from tests.support.calls import history
from tests.support.episodes import FIX, episode, messages, routine
from tests.support.places import ROOT
from tests.support.project import read_lines, run, write_lines


def write(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document, indent=1))
    return path


def tau(folder):
    return write(folder / "a.json", [{"task_id": 3, "reward": 1.0, "traj": messages(["Grep"]), "trial": 0}])


def tau2(folder):
    talk = [
        {"role": "assistant", "content": "Hi! How can I help?"},
        {"role": "user", "content": FIX},
        {"role": "user", "content": None, "tool_calls": [{"id": "u", "name": "reboot", "requestor": "user"}]},
        {"role": "tool", "id": "u", "content": "rebooted", "requestor": "user"},
        {"role": "assistant", "tool_calls": [{"id": "a", "name": "Grep", "arguments": {}}]},
        {"role": "tool", "id": "a", "content": "text", "requestor": "assistant", "error": False},
        {"role": "assistant", "content": "Done."},
    ]
    return write(
        folder / "a.json",
        {
            "info": {},
            "tasks": [],
            "simulations": [{"task_id": "3", "reward_info": {"reward": 1}, "messages": talk}],
        },
    )


def simulation(**changes):
    asked = {"id": "a", "name": "Grep", "arguments": {}, "requestor": "assistant"}
    ticks = [
        {"agent_chunk": {"content": "Hi!"}},
        {"user_chunk": {"content": "Fi"}},
        {"user_chunk": {"content": "x the bug"}, "agent_chunk": {"content": "Yes."}},
        {"user_chunk": {"content": " in the parser."}, "user_tool_calls": [{"id": "u", "name": "reboot"}]},
        {"agent_chunk": {"content": None}, "agent_tool_calls": [asked]},
        {"agent_tool_results": [{"id": "a", "role": "tool", "content": "text"}]},
        {"agent_chunk": {"content": "Done."}},
    ]
    ending = {"termination_reason": "user_stop", "reward_info": {"reward": 1}}
    return (
        {"id": "s1", "task_id": "3", "start_time": "2026-01-05T09:30:00", "messages": None, "ticks": ticks}
        | ending
        | changes
    )


def tau2_folder(folder, simulations=None):
    simulations = simulations or [simulation()]
    for one in simulations:
        write(folder / f"run/simulations/{one['id']}.json", one)
    index = [{"id": one["id"]} for one in simulations]
    info = {"environment_info": {"domain_name": "shop"}}
    return write(folder / "run/results.json", {"info": info, "tasks": [], "simulation_index": index})


def inspect_parts():
    talk = [
        {"role": "user", "content": "attachment://k"},
        {
            "role": "assistant",
            "content": "",
            "tool_calls": [{"id": "a", "function": "Grep", "arguments": {}}],
        },
        {"role": "tool", "tool_call_id": "a", "content": [{"type": "text", "text": "text"}]},
        {"role": "assistant", "content": [{"type": "text", "text": "Done."}]},
    ]
    sample = {"id": 3, "messages": talk, "scores": {"match": {"value": "C"}}, "attachments": {"k": FIX}}
    return {"version": 2, "eval": {"task": "parser"}}, sample


def inspect_json(folder):
    header, sample = inspect_parts()
    return write(folder / "a.json", header | {"samples": [sample]})


def inspect_archive(folder):
    with zipfile.ZipFile(folder / "a.eval", "w") as archive:
        for name, part in zip(["header.json", "samples/3_epoch_1.json"], inspect_parts(), strict=True):
            archive.writestr(name, json.dumps(part))
    return folder / "a.eval"


def mini_swe_agent(folder, report=None):
    talk = [
        {"role": "user", "content": FIX},
        {"role": "assistant", "content": "```bash\ngrep -r parse .\n```"},
        {"role": "user", "content": "<returncode>0</returncode><output>text</output>"},
        {"role": "assistant", "content": "```bash\necho COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT\n```"},
        {"role": "user", "content": ""},
    ]
    write(folder / "t-3/report.json", {"t-3": {"resolved": True}} if report is None else report)
    return write(
        folder / "t-3/t-3.traj.json",
        {"trajectory_format": "mini-swe-agent-1", "instance_id": "t-3", "messages": talk},
    )


def plain(folder):
    return write_lines(folder / "a.jsonl", [episode(3, ["Grep"])])


@pytest.mark.parametrize(
    "log", [tau, tau2, tau2_folder, inspect_json, inspect_archive, mini_swe_agent, plain]
)
def test_each_format_gives_the_same_steps_and_feeds_the_world_too(project, tmp_path, log):
    path = log(tmp_path)
    rows = tmp_path / "rows.jsonl"
    assert "2 steps in 1 run" in project.policy.text("backtest", path, "--rows", rows)
    assert [(row["intent"], row["prev"], row["action"], row["reward"]) for row in read_lines(rows)] == [
        ("fix", [], "grep", 1),
        ("fix", ["grep:ok"], "stop", 1),
    ]
    assert not project.home.exists()
    project.world("on")
    assert project.world("import", path)["added"] > 0
    assert project.world("import", path)["added"] == 0


def test_a_swe_bench_summary_gives_the_reward(project, tmp_path):
    mini_swe_agent(tmp_path / "runs", report={})
    write(tmp_path / "runs/model.json", {"resolved_ids": [], "unresolved_ids": ["t-3"]})
    report = project.policy("backtest", tmp_path / "runs")
    assert (report["episodes"], report["passed"]) == (1, 0)


def test_a_log_with_no_pass_or_fail_is_refused_by_name(own, tmp_path):
    good = own.log_of(routine())
    for bad in (own.log_of(history()), own.log_of([episode("a", reward=None)]), mini_swe_agent(tmp_path, {})):
        assert f"{bad}: it cannot be used" in own.policy.refused("no_reward", "import", good, bad)
    assert own.policy("status")["rows"] == 0


def test_a_partial_score_needs_a_pass_mark(own):
    log = own.log_of([episode("a"), episode("b", reward=0.8), episode("c", reward=0.79)])
    assert f"{log}:2: a score of 0.8" in own.policy.refused("partial_score", "import", log)
    own.policy.refused("usage", "import", log, "--pass-mark", "nan")
    assert own.policy("import", log, "--pass-mark", "0.8")["passed"] == 2


def test_twice_adds_nothing_and_a_case_keeps_its_side_as_logs_are_added(own):
    def sides():
        return {(row["case"], row["split"]) for row in own.policy("log", "-n", 9999)["rows"]}

    first = own.log_of([episode(number) for number in range(50)])
    assert [own.policy("import", first)["added"] for _ in range(2)] == [200, 0]
    before = sides()
    own.policy("import", own.log_of([episode(number, ["LS"]) for number in range(80, -1, -1)]))
    assert before < sides()
    assert len(sides()) == 81
    assert {side for _, side in before} == {"train", "heldout"}

    name = min(name for name, side in before if side == "heldout")
    moved = own.policy("import", own.log_of([episode(name, ["Glob"], split="train")]))
    assert moved["added"] == 0
    assert "is `heldout` already" in moved["skipped"][0]["why"]


def test_an_import_past_the_row_cap_adds_nothing(own, monkeypatch):
    monkeypatch.setattr("navin.operations.policy.eval_rows.MAX_IMPORT_ROWS", 159)
    assert "more than 159 steps" in own.policy.refused("over_budget", "import", own.log_of(routine()))
    assert own.policy("status")["rows"] == 0


def test_imported_cases_do_not_count_against_the_case_cap(own):
    assert own.teach_policy(routine(cases=500))["activated"]


def test_an_import_that_the_frozen_split_lacks_prints_the_commands_that_mend_it(on):
    on.policy("train")
    said = on.policy.text("import", on.log_of(routine()))
    assert "the frozen set lacks 10 held-out cases" in said
    commands = [
        line.partition("navin agi policy ")[2].partition(" -p ")[0] for line in said.splitlines()[-3:]
    ]
    assert commands == ["set battery off", "freeze --yes", "train"]
    trained = [on.policy(*command.split()) for command in commands][-1]
    assert (trained["active"], trained["stale"], list(trained["scores"]["suites"])) == (2, [], ["default"])


def test_a_backtest_predicts_each_case_from_the_other_folds(project, tmp_path):
    log = project.log_of([*routine(), episode("odd", ["zebra"] * 9), episode("odd", ["zebra"], 0)])
    path = tmp_path / "rows"
    assert "policy approve" in project.policy.text("backtest", log, "--rows", path)
    rows = read_lines(path)
    validate(rows[0], json.loads((ROOT / "schemas/policy-backtest-row.schema.json").read_text()))
    assert ({row["fold"] for row in rows}, len({(row["case"], row["fold"]) for row in rows})) == (
        set(range(5)),
        41,
    )
    assert all(sum(row["p"].values()) == pytest.approx(1) for row in rows)
    assert max(row["p"]["zebra"] for row in rows if row["case"] == "odd") < 0.05
    project.policy.refused("usage", "backtest", log, "--rows", log)


def test_an_episode_with_a_misspelt_role_is_skipped_and_named(project):
    odd = episode("b") | {"messages": [{"role": "asistant", "content": "Done."}]}
    report = project.policy("backtest", project.log_of([episode("a"), odd]))
    assert report["episodes"] == 1
    assert "did you mean `assistant`?" in report["skipped"][0]["why"]


@pytest.mark.parametrize("log", [tau, tau2, tau2_folder, inspect_json, mini_swe_agent, plain])
def test_a_log_as_windows_saves_it(project, tmp_path, log):
    path = log(tmp_path)
    for file in tmp_path.rglob("*.json*"):
        file.write_text("\ufeff" + file.read_text(), encoding="utf-8", newline="\r\n")
    assert project.policy("backtest", path)["steps"] == 2


@pytest.mark.parametrize("named", ["", "results.json", "simulations", "simulations/s1.json"])
def test_a_tau2_folder_gives_the_same_case_whichever_part_is_named(own, tmp_path, named):
    report = own.policy("import", tau2_folder(tmp_path).parent / named)
    assert (report["episodes"], report["replayed"], report["skipped"]) == (1, 0, [])
    assert {row["case"] for row in own.policy("log")["rows"]} == {"shop/3"}


def test_runs_that_are_left_out_are_counted_as_runs(project, tmp_path):
    broken = simulation(id="s2", termination_reason="infrastructure_error", reward_info={"reward": 0})
    others = [simulation(id="s3", reward_info=None), simulation(id="s4", ticks=[]), simulation(id="s5")]
    index = tau2_folder(tmp_path, [simulation(), broken, *others])
    (index.parent / "simulations/s5.json").unlink()
    report = project.policy("backtest", index)
    assert (report["episodes"], report["skipped_runs"], report["skipped_files"]) == (1, 4, 0)
    assert "skipped     4 runs" in project.policy.text("backtest", index)


def test_an_invalidated_sample_gives_no_reward(project, tmp_path):
    header, sample = inspect_parts()
    invalid = sample | {"id": 4, "invalidation": {"author": "a reviewer", "reason": "it saw the answer"}}
    log = write(tmp_path / "a.json", header | {"samples": [sample | {"invalidation": None}, invalid]})
    report = project.policy("backtest", log)
    assert (report["episodes"], report["skipped_runs"]) == (1, 1)
    assert report["skipped"][0]["why"] == "a run of parser/4 was invalidated"
    write(log, header | {"samples": [invalid]})
    assert "was invalidated" in project.policy.refused("no_reward", "backtest", log)


def test_scan_finds_the_mistakes_of_eval_runs_and_points_to_the_backtest(project):
    tools = [
        ("Bash", {"command": "python a.py"}, "Error: python: command not found"),
        ("Bash", {"command": "python3 a.py"}),
    ]
    said = run(
        "scan", project.log_of(routine(tools=tools, cases=5, reward=None)), "-p", project.folder
    ).stdout
    assert "Use `python3` instead." in said
    assert "navin agi policy backtest " in said
