"""Each session has its host and its model."""

import json

import pytest

from navin.findings.comparing import Agent
from navin.history.project import ProjectHistory
from tests.support import logs
from tests.support.places import ROOT
from tests.support.project import write_lines

CAPTURES = ROOT / "tests/integrations/hosts/captures"


def agents(project, path):
    return set(ProjectHistory(project.folder, [path]).agents.values())


def claude_calls(models, **marks):
    lines = []
    for number, model in enumerate(models):
        asked, answered = logs.claude_call(f"toolu_{model}_{number}")
        asked["message"]["model"] = model
        lines += [asked | marks, answered | marks]
    return lines


@pytest.mark.parametrize(
    ("host", "model"),
    [
        ("claude-code", "mock"),
        ("copilot-cli", "mock"),
        ("gemini-cli", "gemini-2.5-flash"),
        ("pi", "mock"),
    ],
)
def test_a_captured_transcript_names_its_model(project, host, model):
    path = CAPTURES / f"{host}.transcript.jsonl"
    assert agents(project, path) == {Agent(host, model)}


def test_codex_names_it_for_each_turn(project):
    turn = {"type": "turn_context", "payload": {"model": "large"}}
    lines = [logs.codex_start(), turn, *logs.codex_call("c1", "exec_command", {"cmd": "ls"}, "a.py")]
    assert agents(project, project.log_of(lines)) == {Agent("codex", "large")}


def test_opencode_names_it_for_each_message(project):
    export = json.loads((CAPTURES / "opencode.transcript.jsonl").read_text())
    for message in export["messages"]:
        message["info"] = {"modelID": "large"}
    assert agents(project, project.log_of([export])) == {Agent("opencode", "large")}


def test_the_model_with_most_calls_counts_and_a_subagents_does_not(project, tmp_path):
    write_lines(tmp_path / "logs/a.jsonl", claude_calls(["small", "large-20260101", "large-20260101"]))
    write_lines(tmp_path / "logs/b.jsonl", claude_calls(["tiny"] * 5, isSidechain=True, agentId="a1"))
    assert agents(project, tmp_path / "logs") == {Agent("claude-code", "large-20260101")}


def test_a_name_with_an_accounts_number_is_only_hashed(project):
    [agent] = agents(
        project, project.log_of(claude_calls(["arn:aws:bedrock:eu-west-1:123456789012:profile/a1"]))
    )
    assert agent.model
    assert "123456789012" not in agent.model
