import json
import re
import shutil
import tomllib

import pytest

from navin.generated.host_list import HOSTS
from navin.operations import opening
from navin.operations.hosts import connecting
from tests.support import logs
from tests.support.calls import history
from tests.support.hooks import Host, navin
from tests.support.project import Project, run, write_lines

EACH_HOST = pytest.mark.parametrize("host", HOSTS)
WITH_PLUGINS = [name for name, host in HOSTS.items() if host.hook_file.endswith(".js")]
THEIRS = {"model": "é", "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]}}
TOML = '# Ours.\nmodel = "big"  # for now\n\n[mcp_servers.docs]\ncommand = "docs"\n'


def write(project, name, text):
    (path := project.folder / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


@EACH_HOST
def test_connecting_turns_nothing_on_and_disconnecting_leaves_nothing(project, host):
    assert "entry.py" in run("connect", host, "--dry-run", "-p", project.folder).stdout
    assert project.files() == {}
    assert navin(project, "connect", host.upper())["changes"]
    connected = project.files()
    assert navin(project, "connect", host)["changes"] == []
    assert project.files() == connected
    assert not project.home.exists()
    assert navin(project, "disconnect", host, "--dry-run")["changes"]
    assert project.files() == connected
    navin(project, "disconnect", host)
    assert [*project.folder.iterdir()] == []


@pytest.mark.parametrize("host", [name for name in HOSTS if name not in WITH_PLUGINS])
def test_the_settings_of_others_survive_as_they_were_saved(project, host):
    text = "\ufeff" + json.dumps(THEIRS, indent=4, ensure_ascii=False).replace("\n", "\r\n") + "\r\n"
    path = write(project, HOSTS[host].hook_file, text)
    path.chmod(0o600)
    mode = path.stat().st_mode
    write(project, ".mcp.json", json.dumps({"mcpServers": {"docs": {"command": "docs"}}}, indent=2) + "\n")
    toml = write(project, ".codex/config.toml", TOML)
    before = project.files()
    navin(project, "connect", host)
    assert json.loads(path.read_bytes())["hooks"]["Stop"][0] == THEIRS["hooks"]["Stop"][0]
    assert path.stat().st_mode == mode
    assert toml.read_text().startswith(TOML)
    navin(project, "disconnect", host)
    assert project.files() == before


@pytest.mark.parametrize(
    "text",
    [
        'mcp_servers = { docs = { command = "d" } }\n',
        'mcp_servers.docs.command = "d"\nmodel = "m"',
        TOML + "[features]\n# Keep.\na = true\n",
        "# Only this.\n",
    ],
)
def test_every_way_to_write_toml_stays_valid(project, text):
    path = write(project, ".codex/config.toml", text)
    navin(project, "connect", "codex")
    after = tomllib.loads(path.read_text())
    before = tomllib.loads(text)
    assert after["mcp_servers"].pop("navin")["args"][-1] == str(project.folder)
    assert after == {"mcp_servers": {}} | before
    navin(project, "disconnect", "codex")
    assert tomllib.loads(path.read_text()) == before
    assert path.read_text().count("#") == text.count("#")


def test_a_comment_after_navins_table_survives(project):
    navin(project, "connect", "codex")
    path = project.folder / ".codex/config.toml"
    path.write_text(path.read_text() + "\n# About features.\n[features]\na = true\n")
    navin(project, "disconnect", "codex")
    assert path.read_text().strip() == "# About features.\n[features]\na = true"


@pytest.mark.parametrize(
    ("host", "name", "text", "says"),
    [
        ("claude-code", ".claude/settings.local.json", '{"a": 1,}', "line 1"),
        ("claude-code", ".mcp.json", "[]", "not a JSON object"),
        ("claude-code", ".mcp.json", '{"mcpServers": []}', "`mcpServers` is not an object"),
        ("codex", ".codex/hooks.json", '{"hooks": {"Stop": {}}}', "`hooks.Stop` is not a list"),
        ("codex", ".codex/hooks.json", '{"a": 1, "a": 2}', "given twice"),
        ("codex", ".codex/config.toml", "a = \n", "line 1"),
        ("claude-code", ".claude/settings.local.json", "// ours\n{}", "may not have comments"),
        ("gemini-cli", ".gemini/settings.json", '// ours\n{"a": 1,}', "line 2"),
        *((name, HOSTS[name].hook_file, "export default 1;", "did not write") for name in WITH_PLUGINS),
    ],
)
def test_a_file_that_does_not_parse_is_refused_and_nothing_is_written(project, host, name, text, says):
    write(project, name, text)
    refused = navin(project, "connect", host, "--learn")
    assert refused["status"] == 1
    assert refused["error"] == "bad_settings"
    assert says in refused["reasons"][0]
    assert project.files() == {name: text.encode()}


@pytest.mark.parametrize("host", WITH_PLUGINS)
def test_an_older_plug_in_is_noticed_and_renewed_and_line_ends_are_not(on, host):
    Host(on, host)
    path = on.folder / HOSTS[host].hook_file
    current = path.read_bytes()
    path.write_bytes(b"\xef\xbb\xbf" + current.replace(b"\n", b"\r\n"))
    assert navin(on, "connect", host)["changes"] == []
    path.write_bytes(current.replace(b"safely", b"carefully"))
    assert "older navin" in navin(on, "doctor")["problems"][0]["problem"]
    assert len(navin(on, "connect", host)["changes"]) == 1
    assert path.read_bytes() == current


def test_it_is_for_this_project_only(project, home):
    assert navin(Project(home), "connect", "codex")["error"] == "usage"
    (project.folder / ".claude").symlink_to(home)
    assert navin(project, "connect", "claude-code")["error"] == "unsafe_path"
    assert [*home.iterdir()] == []
    assert "`codex`" in navin(project, "connect", "codx")["reasons"][0]


def test_no_mcp_leaves_the_server_out(project):
    navin(project, "connect", "claude-code", "--no-mcp")
    assert list(project.files()) == [".claude/settings.local.json"]


@pytest.mark.parametrize("host", ["claude-code", "codex"])
def test_logging_is_not_waited_for(project, host):
    [group] = Host(project, host).hooks["PostToolUse"]
    logging, speaking = group["hooks"]
    assert logging["async"]
    assert "async" not in speaking


def test_learning_is_one_confirmed_step(project, home):
    lines = []
    for number, call in enumerate(history()):
        place = {"session": call["session"], "cwd": str(project.folder)}
        lines.append(logs.claude_use(str(number), call["tool"], call["args"], **place))
        lines.append(logs.claude_result(str(number), call["result"], is_error=call["is_error"], **place))
    write_lines(
        home / ".claude/projects" / re.sub("[^a-zA-Z0-9]", "-", str(project.folder)) / "a.jsonl", lines
    )
    opened = opening.project(project.folder)
    assert connecting.connect(opened, "codex", ask=lambda question: False)["learned"] is None
    report = connecting.connect(opened, "codex", ask=lambda question: True)
    assert report["learned"]["checkpoint"] == 1
    assert report["world"]["gate"]["open"]
    assert report["world"]["advise"] is False


def test_learning_with_no_past_still_switches_on(project):
    assert "nothing to train on yet" in run("connect", "codex", "--learn", "-p", project.folder).stdout
    assert project.world("status")["enabled"]


def test_the_doctor_runs_the_hook_without_adding_a_row(claude):
    report = navin(claude.project, "doctor")
    assert report["status"] == 0
    assert report["hosts"]["claude-code"]["hook_works"]
    assert report["world"]["rows"] == 0
    assert "no event" in report["problems"][0]["problem"]
    claude.bash("ls", 1)
    assert navin(claude.project, "doctor")["problems"] == []
    assert "last event PostToolUse" in run("doctor", "-p", claude.project.folder).stdout


def test_the_doctor_tries_the_hook_with_the_flags_off_and_creates_nothing(project):
    Host(project)
    assert navin(project, "doctor")["hosts"]["claude-code"]["hook_works"]
    assert not project.home.exists()


def test_the_doctor_finds_a_hook_that_cannot_write(claude):
    (claude.project.world.folder / "trajectories.jsonl").mkdir()
    report = navin(claude.project, "doctor")
    assert report["status"] == 1, report
    assert report.get("error") == "unhealthy", report


def test_the_doctor_finds_a_moved_project_and_runs_no_command_but_navins(claude, tmp_path):
    moved = Project(tmp_path / "moved")
    shutil.copytree(claude.project.folder, moved.folder, dirs_exist_ok=True)
    path = moved.folder / HOSTS["claude-code"].hook_file
    path.write_text(path.read_text().replace("{ test", f"touch {tmp_path}/ran; {{ test"))
    report = navin(moved, "doctor")
    assert report["status"] == 1
    assert {problem["fix"] for problem in report["problems"]} == {"navin connect claude-code"}
    navin(moved, "connect", "claude-code")
    assert navin(moved, "doctor")["status"] == 0
    assert not (tmp_path / "ran").exists()
