"""Replays what real hosts sent, captured by `tests/end_to_end/run -k each_call --capture-hosts`."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from navin.generated.host_list import HOSTS
from navin.integrations.hooks.files import HookFiles
from navin.integrations.hooks.handler import Handler
from navin.integrations.hosts.registry import part
from tests.support import logs
from tests.support.hooks import Host
from tests.support.places import ROOT, data
from tests.support.project import read_lines, write_lines

pytestmark = pytest.mark.slow

CAPTURES = ROOT / "tests/integrations/hosts/captures"
NO_FROB = "zsh:1: command not found: frob"
SAME = ("id", "session", "key", "cls", "heldout", "name")


def replay(host, events, transcript, by_commands=False):
    """Starting the hooks' real commands takes far longer than handling their events here."""
    for event in events:
        # At a first prompt, the transcript has none of what follows.
        path = "" if "prompt" in event and "stop_hook_active" not in event else str(transcript)
        fields = event | {"transcript_path": path}
        parsed = part(HOSTS[host.name], "events").HostEvent(HOSTS[host.name], fields)
        if by_commands:
            host.feed(parsed.name, json.dumps(fields).encode())
        else:
            Handler(HookFiles(str(host.project.folder)), "all", parsed).handle()
    assert host.errors() == []


def rows(project, fields=SAME):
    return sorted(
        ([row.get(name) for name in fields] for row in project.world("log", "-n", 99)["rows"]), key=str
    )


def assert_same_as_an_import(project, transcript, fields=SAME):
    hooked = rows(project, fields)
    assert project.world("import", transcript)["added"] == 0
    (project.world.folder / "trajectories.jsonl").unlink()
    project.world("import", transcript)
    assert hooked == rows(project, fields) != []


@pytest.mark.parametrize("by_commands", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", HOSTS)
def test_hooks_give_the_rows_of_an_import(on, name, by_commands):
    transcript = CAPTURES / f"{name}.transcript.jsonl"
    replay(Host(on, name), read_lines(CAPTURES / f"{name}.events.jsonl"), transcript, by_commands)
    assert {"ok", "empty", "changed", "error", "not_found", "denied"} <= {row[3] for row in rows(on)}
    assert_same_as_an_import(on, transcript)


@pytest.mark.parametrize("run", ["claude-code-1", "codex-1", "codex-2", "gemini-cli-1"])
def test_public_captures_give_the_rows_of_an_import(on, run):
    transcript = data(f"hosts/{run}.transcript.jsonl")
    replay(
        Host(on, run[:-2]),
        [line["input"] for line in read_lines(data(f"hosts/{run}.hooks.jsonl"))],
        transcript,
    )
    assert_same_as_an_import(on, transcript, SAME[:-1])  # cut transcripts lack the folder that names need


@pytest.mark.parametrize("name", HOSTS)
def test_a_transcript_that_was_out_of_reach_adds_only_what_had_no_event(on, name, tmp_path):
    transcript = CAPTURES / f"{name}.transcript.jsonl"
    events = read_lines(CAPTURES / f"{name}.events.jsonl")
    replay(Host(on, name), events, tmp_path / "nowhere")
    before = rows(on)
    imported = on.world("import", transcript)
    assert imported["known"] == len(before) >= 7


@pytest.mark.parametrize("name", [name for name, host in HOSTS.items() if not host.hook_file.endswith(".js")])
def test_a_conversation_that_is_resumed_adds_nothing_twice(on, name):
    host = Host(on, name)
    transcript = CAPTURES / f"{name}.transcript.jsonl"
    last = read_lines(CAPTURES / f"{name}.events.jsonl")[-1:]
    replay(host, last, transcript)
    before = rows(on)
    shutil.rmtree(on.world.folder / "hooks")
    replay(host, last, transcript)
    assert rows(on) == before != []


def test_codex_waits_for_a_line_that_is_still_being_written(on, tmp_path):
    host = Host(on, "codex")
    whole = (CAPTURES / "codex.transcript.jsonl").read_bytes()
    stop = read_lines(CAPTURES / "codex.events.jsonl")[-1]
    post = {"hook_event_name": "PostToolUse", "session_id": stop["session_id"], "cwd": stop["cwd"]}
    for end in range(0, len(whole), 2500):
        (tmp_path / "log").write_bytes(whole[:end])
        replay(host, [post], tmp_path / "log")
    (tmp_path / "log").write_bytes(whole)
    replay(host, [stop], tmp_path / "log")
    assert_same_as_an_import(on, tmp_path / "log")


def test_parallel_and_repeated_events_give_one_row_each(claude):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: claude.bash("ls", number // 2), range(16)))
    assert claude.project.world("status")["rows"] == 8


def test_a_sub_folder_and_a_change_of_folder_keep_their_paths(claude):
    sub = str(claude.project.folder / "sub")
    missing = "Exit code 1\ncat: a.txt: No such file or directory"
    claude.prompt()
    claude.bash("cd sub && cat a.txt", 1, missing, cwd=sub)
    claude.bash("cat a.txt", 2, missing, cwd=sub)
    assert [row["name"] for row in claude.project.world("log")["rows"]] == ["sub/a.txt"] * 2


def test_what_worked_instead_is_seen_across_hooks(claude):
    claude.bash("python a.py", 1, "Exit code 127\nbash: python: command not found")
    claude.bash("python3 a.py", 2)
    last = claude.project.world("log")["rows"][-1]
    assert last["name"] == "python3"
    assert last["previous_cls"] == "not_found"
    assert "replaces" in last


def test_a_persons_no_leaves_no_row(claude):
    refusals = ["not now, thanks", "<tool_use_error>Sibling tool call errored</tool_use_error>"]
    calls = [
        {"tool_name": "Bash", "tool_input": {}, "tool_use_id": said, "tool_response": said}
        for said in refusals
    ]
    claude.send("PostToolBatch", tool_calls=calls)
    claude.bash("sleep 9", 1, "Interrupted", is_interrupt=True)
    assert claude.project.world("status")["rows"] == 0


@pytest.mark.parametrize(
    "fields",
    [
        {
            "timestamp": "2026-01-05T10:00:00Z",
            "tool_result": {"text_result_for_llm": "frob: command not found"},
        },
        {"conversation_id": "c", "tool_use_id": "1", "tool_output": '{"exitCode": 127}'},
    ],
    ids=["copilot-cli", "cursor"],
)
def test_an_event_that_another_agent_sent_leaves_no_row(claude, fields):
    claude.send("PostToolUse", tool_name="Bash", tool_input={"command": "frob"}, **fields)
    claude.bash("ls", 2, timestamp="2026-01-05T10:00:00Z", permission_mode="default")
    assert [row["key"] for row in claude.project.world("log")["rows"]] == ["exec|ls"]


def test_a_failure_that_is_reported_as_a_success_is_a_failure(claude):
    results = [
        ("WebFetch", {"url": "https://example.com/a"}, {"code": 403, "result": "Sign in."}),
        ("WebFetch", {"url": "https://example.com/b"}, {"code": 200, "result": "About HTTP 404"}),
        ("Grep", {"pattern": "a"}, {"filenames": [], "numFiles": 0, "timedOut": True}),
        ("Grep", {"pattern": "b"}, {"filenames": [], "timedOut": True, "stoppedByMessage": True}),
    ]
    for number, (tool, args, response) in enumerate(results):
        claude.send(
            "PostToolUse", tool_name=tool, tool_input=args, tool_response=response, tool_use_id=str(number)
        )
    assert [row["cls"] for row in claude.project.world("log")["rows"]] == ["denied", "ok", "timeout"]


def test_a_scripts_call_without_a_record_gets_one_row(on, tmp_path):
    host = Host(on, "codex")
    transcript = tmp_path / "log"
    script = logs.codex_script("c1", 'text((await tools.exec_command({cmd: "frob"})).output)', NO_FROB)
    write_lines(transcript, [logs.codex_start(cwd=str(on.folder)), script[0]])
    call = {
        "tool_name": "Bash",
        "tool_input": {"command": "frob"},
        "tool_response": NO_FROB,
        "tool_use_id": "exec-1",
    }
    replay(host, [host.event("PostToolUse", "x1", **call)], transcript)
    write_lines(transcript, [logs.codex_start(cwd=str(on.folder)), *script])
    replay(host, [host.event("Stop", "x1")], transcript)
    assert [row[3] for row in rows(on)] == ["not_found"]
    assert_same_as_an_import(on, transcript)


def test_no_secret_reaches_a_file(claude):
    secret = "ghp_" + "a1B2c3D4" * 4
    claude.prompt(f"Use {secret}")
    claude.bash(
        f"cd {secret}; cat {secret}",
        secret,
        f"cat: {secret}: No such file",
        cwd=f"{claude.project.folder}/{secret}",
    )
    claude.send("Stop", last_assistant_message=secret)
    claude.feed("PostToolUse", f'{{"{secret}'.encode())
    assert claude.project.world("status")["rows"] == 1
    assert [name for name, content in claude.project.files().items() if secret.encode() in content] == []
