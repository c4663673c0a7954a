"""Run by `tests/end_to_end/run`."""

import json
import os
import shutil

import pytest

from navin.integrations.hosts.installers import installer_of
from navin.learners.world.learner import World
from navin.operations import fix, folders
from navin.questions import Answer
from tests.end_to_end.real_hosts import ClaudeCode, Codex, CopilotCli, GeminiCli, OpenCode, Pi, write
from tests.support.calls import bash, history, read
from tests.support.episodes import FIX, routine
from tests.support.hooks import navin
from tests.support.places import ROOT
from tests.support.project import Project, read_lines
from tests.support.repositories import commit, git, worktree

pytestmark = pytest.mark.skipif(
    "NAVIN_TEST_HOSTS" not in os.environ, reason="tests/end_to_end/run starts these"
)

NO_FROB = bash("frob a", "bash: frob: command not found", 127)
ADVICE = "navin: `frob` is not installed"
SHARED_LINE = "Do not use the path `docs/setup.md`"
PERSONAL_LINE = "`frob` is not on the PATH"
OURS = ("navin:", "world_predict", "policy_next", "mcp__navin")
CONTEXT = ("ts", "ms", "previous_key", "previous_cls", "key_last")


@pytest.fixture(params=[ClaudeCode, Codex, GeminiCli, OpenCode, CopilotCli, Pi], ids=lambda host: host.name)
def host(request, tmp_path, home, model):
    name = "project" if request.config.getoption("--capture-hosts") else "it's my prøject"
    return request.param(Project(tmp_path / name), home, model)


def go_live(project):
    project.go_live(history(lambda rng: [NO_FROB]))


def rows_and_imported(project):
    """The hooks' rows, and those that an import gives in their place."""
    hooked = project.world("log", "-n", 99)["rows"]
    assert project.world("import")["added"] == 0
    assert navin(project, "doctor")["problems"] == []
    for name in ("trajectories.jsonl", "imported.jsonl"):
        (project.world.folder / name).unlink(missing_ok=True)
    project.world("import")
    both = hooked, project.world("log", "-n", 99)["rows"]
    return [{row["id"]: row | dict.fromkeys(CONTEXT) for row in rows} for rows in both]


def test_with_the_flags_off_nothing_is_heard_or_kept(host):
    requests = host.converse(host.shell("seq 100000"))
    assert not any(word in request for request in requests for word in OURS)
    assert not host.project.home.exists()


def test_each_call_gives_the_row_that_an_import_gives(host, request):
    host.project.world("on")
    calls = [
        (host.shell("echo hi"), "ok"),
        (host.shell("frob a"), "not_found"),
        (host.shell("sh -c 'echo boom; exit 3'"), "error"),
        (host.shell("git push origin main"), "denied"),
        (("Nope", {}), "not_found"),
        *host.own_calls(),
    ]
    with host.recording_events():
        host.converse([host.shell("echo one"), host.shell("true")], *(call for call, _ in calls))
    hooked, imported = rows_and_imported(host.project)
    assert sorted(row["cls"] for row in hooked.values()) == sorted(
        ["ok", "empty", *(cls for _, cls in calls)]
    )
    assert hooked == imported
    if request.config.getoption("--capture-hosts"):
        host.save_capture(ROOT / os.environ["NAVIN_TEST_CAPTURES"])


def classes_of_both(project):
    hooked, imported = rows_and_imported(project)
    assert hooked == imported
    return sorted(row["cls"] for row in hooked.values())


@pytest.mark.parametrize(
    ("kind", "tool", "args"),
    [
        (ClaudeCode, "Agent", {"subagent_type": "general-purpose", "run_in_background": False}),
        (OpenCode, "task", {"subagent_type": "general"}),
        (CopilotCli, "task", {"agent_type": "general-purpose", "name": "look", "mode": "sync"}),
    ],
    ids=["claude-code", "opencode", "copilot-cli"],
)
def test_a_subagents_calls_have_rows(project, home, model, kind, tool, args):
    host = kind(project, home, model)
    project.world("on")
    host.converse(
        (tool, {"description": "Look", "prompt": "Look."} | args),
        host.shell("frob a"),
        {},
        host.shell("sleep 2"),
    )
    assert classes_of_both(project) == ["empty", "not_found", "ok"]
    assert len({row["session"] for row in project.world("log")["rows"]}) == 1


@pytest.mark.parametrize("kind", [Codex], ids=["codex"])
def test_a_scripts_slow_and_refused_commands_have_rows(project, home, model, kind):
    host = kind(project, home, model)
    settings = home / ".codex/config.toml"
    write(settings, settings.read_text() + "[features]\ncode_mode = true\n")
    project.world("on")
    host.converse(
        (
            "exec",
            '// @exec: {"yield_time_ms": 300}\nawait tools.exec_command({cmd: "sleep 1; cat gone.txt"})',
        ),
        ("wait", {"cell_id": "1", "yield_time_ms": 5000}),
        ("exec", 'text(await tools.exec_command({cmd: "sleep 1; frob b", yield_time_ms: 250}))'),
        host.shell("sleep 2"),
        ("exec", 'text(await tools.exec_command({cmd: "git push"}))'),
    )
    assert classes_of_both(project) == ["denied", "empty", "not_found", "not_found", "ok"]
    assert "gone.txt" in [row.get("name") for row in project.world("log")["rows"]]


@pytest.mark.parametrize("kind", [Pi], ids=["pi"])
def test_the_calls_inside_a_script_have_rows(project, home, model, kind):
    host = kind(project, home, model)
    project.world("on")
    host.converse(
        ("codemode", {"code": 'await tools.bash({command: "frob a"}); await tools.read({path: "sub/a.txt"})'})
    )
    assert classes_of_both(project) == ["not_found", "ok", "ok"]


@pytest.mark.parametrize("kind", [CopilotCli], ids=["copilot-cli"])
def test_a_host_that_also_runs_anothers_hooks_is_heard_once(project, home, model, kind):
    host = kind(project, home, model)
    assert navin(project, "connect", "claude-code")["ok"]
    go_live(project)
    before = project.world("status")["rows"]
    assert host.converse(host.shell("frob a"))[-1].count(ADVICE) == 1
    [last] = project.world("log", "-n", 1)["rows"]
    assert project.world("status")["rows"] - before == 1
    assert last["cls"] == "not_found"
    assert navin(project, "doctor")["hosts"]["claude-code"]["last_event"] is None


@pytest.mark.parametrize("kind", [OpenCode, Pi], ids=["opencode", "pi"])
@pytest.mark.parametrize("command", ["exit 2", "echo '{broken'", "echo null", "sleep 60"])
def test_a_plug_in_whose_command_goes_wrong_fails_no_call(project, home, model, kind, command):
    host = kind(project, home, model)
    installer = installer_of(host.name, project.folder, project.folder)
    for [group] in installer.hook_file.document["hooks"].values():
        group["hooks"][0] |= {"command": command, "timeout": 0.5}
    installer.hook_file.save(installer.hook_file.content(""))
    assert "4242" in host.converse(host.shell("echo $((4241 + 1))"))[-1]


@pytest.mark.parametrize("kind", [ClaudeCode, GeminiCli], ids=["claude-code", "gemini-cli"])
def test_its_spans_are_read(project, home, model, kind):
    host = kind(project, home, model)
    switches = "CLAUDE_CODE_ENABLE_TELEMETRY CLAUDE_CODE_ENHANCED_TELEMETRY_BETA OTEL_LOG_TOOL_DETAILS OTEL_LOG_TOOL_CONTENT"
    to_mock = {"OTEL_EXPORTER_OTLP_PROTOCOL": "http/json", "OTEL_EXPORTER_OTLP_ENDPOINT": model.url}
    spans = home / "spans.json"
    if kind is ClaudeCode:
        host.environment |= dict.fromkeys(switches.split(), "1") | to_mock | {"OTEL_TRACES_EXPORTER": "otlp"}
    else:
        settings = json.loads((path := home / ".gemini/settings.json").read_text())
        write(
            path,
            json.dumps(settings | {"telemetry": {"enabled": True, "traces": True, "outfile": str(spans)}}),
        )
    missing = next(call for call, cls in host.own_calls() if cls == "not_found")
    host.converse(host.shell("echo hi"), host.shell("false"), missing)
    if model.traces:
        write(spans, "\n".join(model.traces))
    project.world("on")
    assert project.world("import", spans)["skipped"] == []
    assert [(row["key"].partition("|.")[0], row["cls"]) for row in project.world("log")["rows"]] == [
        ("exec|echo", "ok"),
        ("exec|false", "error"),
        ("read_file", "not_found"),
    ]


def test_advice_and_the_tool_arrive_and_leave_with_a_cut(host, tmp_path):
    go_live(host.project)
    # Codex does not wait for a server to start.
    waits = [host.shell("sleep 1.5")] * 2
    first, _, second, third = host.converse(
        *waits, (host.predict, {"tool": "bash", "args": {"command": "frob b"}})
    )
    assert first.count(ADVICE) == 1
    assert host.predict.partition("/")[0] in second
    assert "p_useless" in third
    assert host.converse(resume=True)[-1].count(ADVICE) == 1

    (programs := tmp_path / "bin").mkdir()
    (programs / "frob").symlink_to(shutil.which("echo"))
    host.project.observe([bash("frob a"), NO_FROB] * 9)
    host.converse(host.shell(f"PATH={programs} frob a"))
    assert "advise_cut" in host.project.world.events()
    assert not any(word in request for request in host.converse() for word in OURS)


def test_a_warning_without_room_arrives_when_its_call_fails(host):
    others = [read(f"{name}.cfg", exists=False) for name in "abc" * 2]
    host.project.go_live(history(lambda rng: [*others, NO_FROB]))
    *_, before, after = host.converse(host.shell("echo a"), host.shell("frob a"))
    assert before.count(ADVICE) == 0
    assert after.count(ADVICE) == 1


def test_a_trial_draws_once_for_a_conversation_and_finds_its_calls(host):
    go_live(host.project)
    host.project.world("set", "trial", "on")
    host.converse(host.shell("frob a"))
    last = host.converse(resume=True)[-1]
    [draw] = read_lines(host.project.world.folder / "trial.jsonl")
    side = navin(host.project, "effect")["trial"]["withheld" if draw["withheld"] else "advised"]
    assert (ADVICE in last) == (not draw["withheld"])
    assert side["sessions"] == 1
    assert side["mistakes"] == 1


def test_advice_returns_after_a_compaction(host):
    go_live(host.project)
    host.converse(*(host.shell(f"seq {number}000") for number in range(1, 5)))
    host.converse({"calls": [host.shell("echo full")], "tokens": 990_000}, resume=True)
    last = host.converse(resume=True)[-1]
    assert last.count(ADVICE) == 1
    assert "seq 1000" not in last


def test_steer_arrives_before_each_step(host):
    host.project.start_policy(battery="off")
    host.project.teach_policy(routine())
    host.project.policy("set", "steer", "on")
    first, second = host.converse(host.shell("grep -r hello sub"), prompt=FIX)
    assert "with `grep`" in first
    assert "with `read_file`" not in first
    assert "with `read_file`" in second


def test_no_row_is_lost_when_the_host_exits_after_many_calls_at_once(host):
    host.project.world("on")
    host.converse([host.shell(f"echo {number}") for number in range(40)])
    assert host.project.world("status")["rows"] == 40


def test_training_follows_a_turn(host):
    host.project.world("on")
    host.project.world("import", host.project.log_of(history()))
    host.converse()
    with World(host.project.folder).store.lock("runner"):
        assert host.project.world("status")["gate"]["open"]


def mistakes_are_made(host):
    """The missing file was once in the repository, so that its line may be shared."""
    (host.folder / "docs").mkdir()
    (host.folder / "docs/setup.md").write_text("Run it.\n")
    git(host.folder, "add", "docs")
    git(host.folder, "commit", "-m", "Describe the set-up")
    git(host.folder, "rm", "docs/setup.md")
    git(host.folder, "commit", "-m", "Drop the set-up")
    for _ in range(3):
        host.converse(host.shell("frob a"), host.shell("cat docs/setup.md"))


@pytest.mark.parametrize("layout", ["no instructions", "AGENTS.md", "links", "long"])
def test_the_lines_that_fix_writes_reach_the_model(host, layout):
    own = "Be brief.\n"
    if layout == "long":
        own += "A long line of the rules.\n" * 2000
    if layout != "no instructions":
        (host.folder / "AGENTS.md").write_text(own)
    if layout == "links":
        for name in ("CLAUDE.md", "GEMINI.md"):
            (host.folder / name).symlink_to("AGENTS.md")
    mistakes_are_made(host)
    before = host.converse()[0]
    assert sorted(file["audience"] for file in navin(host.project, "fix", "--yes")["files"]) == [
        "personal",
        "shared",
    ]
    after = host.converse()[0]
    assert after.count(SHARED_LINE) == 1
    assert after.count(PERSONAL_LINE) == 1
    assert ("Be brief." in after) == ("Be brief." in before)
    navin(host.project, "fix", "--undo", "--yes")
    assert "Mistakes to avoid" not in host.converse()[0]


def test_a_global_line_reaches_the_model(host):
    mistakes_are_made(host)
    fix.run(folders.found(host.folder), everywhere=True, review=lambda offer, question: Answer("yes"))
    request = host.converse()[0]
    assert request.count(PERSONAL_LINE) == 1
    assert SHARED_LINE not in request


@pytest.mark.parametrize("own_hooks_too", [False, True])
def test_the_users_hooks_and_server_work_in_a_sub_folder_and_a_worktree(host, tmp_path, own_hooks_too):
    if not own_hooks_too:
        navin(host.project, "disconnect", host.name)
    assert navin(host.project, "connect", host.name, "--user")["ok"]
    commit(host.folder)
    go_live(host.project)
    before = host.project.world("status")["rows"]
    for folder in (host.folder, host.folder / "sub", worktree(host.folder, tmp_path / "feature")):
        host.folder = folder
        *requests, last = host.converse(
            host.shell("sleep 3"), (host.predict, {"tool": "bash", "args": {"command": "frob b"}})
        )
        assert requests[0].count(ADVICE) == 1
        assert "p_useless" in last
    assert host.project.world("status")["rows"] - before == 6
    assert host.project.world("import")["added"] == 0
