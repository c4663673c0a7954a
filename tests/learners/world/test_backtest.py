import json

import pytest
from jsonschema import validate

from tests.support.calls import bash, history
from tests.support.places import ROOT
from tests.support.project import read_lines


def replayed(project, calls):
    rows = project.folder.with_name("rows.jsonl")
    project.world("backtest", project.log_of(calls), "--rows", rows)
    return read_lines(rows)


def test_the_report_fits_one_screen_and_writes_nothing(project):
    lines = project.world.text("backtest", project.log_of(history())).splitlines()
    assert lines[0] == "360 tool calls in 40 sessions"
    assert "40 calls (11.1%)" in lines[1]
    assert "40 40 `python` is not installed, or is not on the PATH." in [
        " ".join(line.split()) for line in lines
    ]
    assert {"the exam is up)", "the gate would open)"} < {line.partition(" (")[2] for line in lines}
    assert "navin agi world set advise on" in lines[-1]
    assert len(lines) <= 24
    assert project.files() == {}


def test_it_says_why_the_replay_has_false_alarms_that_the_gate_does_not_count(project):
    wrong = [bash("frob", "bash: frob: command not found", 127, session) for session in ("a", "b")]
    refuting = [bash("frob", session="c")] * 7
    log = project.log_of([*wrong, *refuting, *history()])
    lines = [" ".join(line.split()) for line in project.world.text("backtest", log).splitlines()]
    assert any(line.startswith("Replayed") and "7 false alarms (84% of its" in line for line in lines)
    assert any(line.startswith("- in the A/B test") and "100% of its" in line for line in lines)
    assert any(line.startswith("A/B test 0 a sample of") for line in lines)
    assert "replay 7 all 369 calls the earlier sessions alone" in lines


def test_with_nothing_to_learn_it_says_so(project):
    printed = project.world.text("backtest", project.log_of(history(lambda rng: [])))
    assert "No call keeps failing" in printed
    assert "0 calls from 0 sessions" in printed


def test_it_gives_the_verdicts_that_training_would(project):
    tried, trained = project.world("backtest", project.log_of(history())), project.learn(history())
    assert [tried[part]["scores"] for part in ("exam", "ab")] == [
        trained[part]["scores"] for part in ("exam", "ab")
    ]


def test_rows_go_by_session_start_and_advice_needs_earlier_sessions(project):
    calls = history(sessions=4)
    rows = replayed(project, calls[18:] + calls[:18])
    assert [(row["session"], row["args"]) for row in rows] == [
        (call["session"], call["args"]) for call in calls
    ]
    assert [row["shown"] for row in rows if row["cls"] == "not_found"] == [False, False, True, True]
    validate(rows[0], json.loads((ROOT / "schemas/world-backtest-row.schema.json").read_text()))


@pytest.mark.parametrize("at", range(45, 54))
def test_a_result_never_influences_its_own_prediction_or_an_earlier_one(project, at):
    calls = history(sessions=8)
    other = [
        *calls[:at],
        calls[at] | {"result": "Permission denied", "is_error": True, "exit_code": 1},
        *calls[at + 1 :],
    ]
    before, after = replayed(project, calls), replayed(project, other)
    assert before[at]["cls"] != after[at]["cls"]
    assert [(row["p"], row["shown"]) for row in before[: at + 1]] == [
        (row["p"], row["shown"]) for row in after[: at + 1]
    ]
    assert before[-1]["p"] != after[-1]["p"]


def test_rows_never_overwrite_a_transcript(project):
    log = project.log_of(history(sessions=1))
    assert "would overwrite" in project.world.refused("usage", "backtest", log, "--rows", log)
