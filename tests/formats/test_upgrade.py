"""A project is made and connected by the first release, and then the package is replaced by today's."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile

import pytest

from tests.faults.documents import places
from tests.support.calls import history
from tests.support.episodes import FIX, routine
from tests.support.hooks import Host
from tests.support.places import ROOT, unpack
from tests.support.project import Project, read_lines

FIRST_HOSTS = ["claude-code", "codex", "gemini-cli"]  # those that the first release had
RELEASE = "db1cc66"
# Runs many commands in one process, and prints the JSON of each on a line.
COMMANDS = """
import json, sys, navin, typer.testing
from navin.generated.cli import navin as command_line
assert navin.__file__.startswith(sys.argv[1])
for words in json.load(sys.stdin):
    print(json.dumps(json.loads(typer.testing.CliRunner().invoke(command_line, words).stdout)))
"""
API = """
import json, sys, navin
with navin.open(project_dir=sys.argv[1]) as project:
    session = project.session(id="s", keeps_context=True)
    said = [session.begin_turn(prompt=sys.argv[2]), session.advice()]
    said += [session.observe(tool="Grep", args={}, result="a", is_error=False, exit_code=0, ms=1, cwd=".", episode="e")]
    session.end_turn(final_text="Done.")
    project.flush()
    predict, suggest = project.tools()
    said += [[tool.name, tool.description, tool.parameters] for tool in project.live_tools()]
    print(json.dumps([said, predict(tool="Bash", args={"command": "python a.py"}), suggest(prompt=sys.argv[2], prev=[])]))
"""


class Installation:
    def __init__(self, folder):
        self.folder = folder
        archive = subprocess.run(
            ["git", "archive", RELEASE, "navin", "schemas"], cwd=ROOT, capture_output=True
        )
        if archive.returncode:
            pytest.skip(f"this checkout's history lacks {RELEASE}")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            unpack(files, folder)

    def upgrade(self):
        for name in ("navin", "schemas"):
            shutil.rmtree(self.folder / name)
            shutil.copytree(ROOT / name, self.folder / name)

    def python(self, *words, given=""):
        environment = os.environ | {"PYTHONPATH": str(self.folder)}
        command = [sys.executable, "-P", *map(str, words)]
        done = subprocess.run(command, input=given, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def run(self, project, *commands):
        words = [[*command.split(), "-p", str(project.folder), "--json"] for command in commands]
        return dict(
            zip(commands, self.python("-c", COMMANDS, self.folder, given=json.dumps(words)), strict=True)
        )


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """The installation, a project that it made, and its answers before and after the upgrade."""
    folder = tmp_path_factory.mktemp("upgrade")
    installed, project = Installation(folder / "site"), Project(folder / "project")
    calls, runs = project.log_of(history()), project.log_of(routine())
    made = installed.run(
        project,
        *(
            f"agi world {words}"
            for words in ("on", "set train off", f"import {calls}", "train", "set advise on")
        ),
        *(f"agi policy {words}" for words in ("on", "set train off", "set battery off", f"import {runs}")),
        *("agi policy train", "agi policy set steer on", *(f"connect {name}" for name in FIRST_HOSTS)),
    )
    assert [command for command, report in made.items() if not report["ok"]] == []

    shared = (
        "status",
        "log",
        "journal",
        "exam",
        "ab",
        "run",
        "train",
        "checkpoints",
        "scoreboard",
        "freeze --yes",
    )
    world = (
        f"backtest {calls}",
        f"import {calls}",
        "predict Bash",
        "beliefs --render",
        "set min_rows 41",
        "freeze",
    )
    policy = f"backtest {runs}", f"import {runs}", "next Fix", "cases new", "cases check", "force --number 2"
    policy += "publish --yes --name a", "published", "adopt a", "unpublish a"
    commands = [
        *("agi status", "spec show", "spec check", "spec explain world.ab", "spec init"),
        *(
            "spec diff --set world.ab.min_spared=100%",
            "connect codex --dry-run",
            "disconnect codex",
            "doctor",
        ),
        *(f"agi policy {words}" for words in (*shared, *policy, "rollback", "off", "on")),
        *(f"agi world {words}" for words in (*shared, *world, "rollback", "off", "on")),
    ]

    def answers(name):
        copy = Project(shutil.copytree(project.folder, folder / name))
        [api] = installed.python("-c", API, copy.folder, FIX)
        return {"api": api} | installed.run(copy, *commands)

    before = answers("before")
    installed.upgrade()
    return installed, project, before, answers("after")


def keys(document):
    return {tuple("*" if isinstance(key, int) else key for key in path) for path in places(document)}


def test_an_upgrade_breaks_nothing(upgraded):
    installed, project, before, after = upgraded
    assert {
        command: lost for command in before if (lost := keys(before[command]) - keys(after[command]))
    } == {}
    assert [
        command for command in before if command != "api" and before[command]["ok"] != after[command]["ok"]
    ] == []
    now, then = after["api"][0], before["api"][0]
    # The first two hold a line of advice, whose wording has changed and whose names have not.
    assert [text.split("`")[1::2] for text in now[:2]] == [text.split("`")[1::2] for text in then[:2]]
    assert now[2:] == then[2:]

    for name in FIRST_HOSTS:
        host = Host(project, name, connect=False)
        assert all(
            str(installed.folder / "navin/hook/entry.py") in line
            for line in host.commands(host.event_at("call"))
        )
        said = host.prompt(FIX, name)
        assert "Use `python3` instead" in said
        assert "`grep`" in said
    claude = Host(project, connect=False)
    assert "`read_file`" in claude.bash("rg parse", 1, session="claude-code")
    assert read_lines(project.world.folder / "trajectories.jsonl")[-1]["key"] == "exec|rg"

    doctor = installed.run(project, "doctor")["doctor"]
    assert doctor["ok"]
    assert doctor["errors"] == []
    assert doctor["world"]["live"]
    assert doctor["policy"]["live"]
    assert [name for name, found in doctor["hosts"].items() if found["hook_works"]] == FIRST_HOSTS
    assert (project.world.folder / ".gitignore").exists()

    [report] = installed.python("-m", "navin.policy.train_job", "--project", project.folder)
    assert report["outcome"]["exam"]["verdict"] == "up"
    assert (installed.folder / "navin/policy/exams/battery.json").exists()
    imports = [
        f"from navin.frameworks.{name} import Navin" for name in ("langchain", "openai_agents", "pydantic_ai")
    ]
    installed.python("-c", "; ".join(imports))
