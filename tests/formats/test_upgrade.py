"""A project is made and connected by an earlier release, and then the package is replaced by today's."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from typing import NamedTuple

import pytest

from tests.faults.documents import places
from tests.support.calls import history
from tests.support.episodes import FIX, routine
from tests.support.hooks import Host
from tests.support.places import ROOT, unpack
from tests.support.project import Project, read_lines
from tests.support.repositories import PATTERN, RENAMED, repository, worked_in

FIRST, WITH_FIXES = "db1cc66", "5019a71"
HOSTS_OF = {
    FIRST: ["claude-code", "codex", "gemini-cli"],
    WITH_FIXES: ["claude-code", "codex", "copilot-cli", "gemini-cli", "opencode", "pi"],
}
RULES = "# Rules\n\nThe linter reads lint.yml.\n"
# Runs many commands in one process, and prints the JSON of each on a line.
COMMANDS = """
import functools, json, sys, navin, typer.testing
from navin.generated.cli import navin as command_line
typer.testing._get_command = functools.cache(typer.main.get_command)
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
    """A copy of the package as a release had it, which an upgrade replaces in place."""

    def __init__(self, folder, release):
        self.folder = folder
        archive = subprocess.run(
            ["git", "archive", release, "navin", "schemas"], cwd=ROOT, capture_output=True
        )
        if archive.returncode:
            pytest.skip(f"this checkout's history lacks {release}")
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


class Upgrade(NamedTuple):
    """A project that a release made, and the answers of many commands on it before and after the upgrade."""

    release: str
    installed: Installation
    project: Project
    before: dict
    after: dict


def commands_to_compare(release, calls, runs):
    shared = ["status", "log", "journal", "exam", "ab", "run", "train", "checkpoints", "scoreboard"]
    shared += ["freeze --yes"]
    world = [f"backtest {calls}", f"import {calls}", "predict Bash", "beliefs --render", "set min_rows 41"]
    world += ["freeze"]
    policy = [
        f"backtest {runs}",
        f"import {runs}",
        "next Fix",
        "cases new",
        "cases check",
        "force --number 2",
    ]
    policy += ["publish --yes --name a", "published", "adopt a", "unpublish a"]
    commands = []
    if release == WITH_FIXES:
        commands += ["status", "scan", "effect", "fix --dry-run", "fix --undo --yes"]
    commands += ["agi status", "spec show", "spec check", "spec explain world.ab", "spec init"]
    commands += [
        "spec diff --set world.ab.min_spared=100%",
        "connect codex --dry-run",
        "disconnect codex",
        "doctor",
    ]
    commands += [f"agi policy {words}" for words in (*shared, *policy, "rollback", "off", "on")]
    commands += [f"agi world {words}" for words in (*shared, *world, "rollback", "off", "on")]
    return commands


def make_and_upgrade(folder, release):
    installed = Installation(folder / "site", release)
    project = Project(folder / "project")
    calls = project.log_of(history())
    runs = project.log_of(routine())
    world = ["on", "set train off", f"import {calls}", "train", "set advise on"]
    policy = ["on", "set train off", "set battery off", f"import {runs}", "train", "set steer on"]
    steps = [f"agi world {words}" for words in world] + [f"agi policy {words}" for words in policy]
    steps += [f"connect {name}" for name in HOSTS_OF[release]]
    if release == WITH_FIXES:
        repository(project.folder, {"CLAUDE.md": RULES, "lint.yaml": ""})
        worked_in(project.folder, *RENAMED, *PATTERN)
        steps += ["scan"]
    made = installed.run(project, *steps)
    if release == WITH_FIXES:
        named = [found["id"] for found in made["scan"]["findings"] if "python" not in found["text"]]
        made |= installed.run(project, f"fix --yes {' '.join(named)}")
    assert [command for command, report in made.items() if not report["ok"]] == []

    def answers(name):
        copy = Project(shutil.copytree(project.folder, folder / name))
        if release == WITH_FIXES:
            worked_in(copy.folder, *RENAMED, *PATTERN)
        [api] = installed.python("-c", API, copy.folder, FIX)
        return {"api": api} | installed.run(copy, *commands_to_compare(release, calls, runs))

    before = answers("before")
    installed.upgrade()
    return Upgrade(release, installed, project, before, answers("after"))


@pytest.fixture(params=HOSTS_OF)
def upgrade(request, tmp_path):
    return make_and_upgrade(tmp_path, request.param)


def keys(document):
    return {tuple("*" if isinstance(key, int) else key for key in path) for path in places(document)}


def assert_the_json_lost_nothing(before, after):
    for command in before:
        assert keys(before[command]) - keys(after[command]) == set(), command
        if command != "api":
            assert after[command]["ok"] == before[command]["ok"], command
    now, then = after["api"][0], before["api"][0]
    # The first two hold a line of advice, whose wording has changed and whose names have not.
    assert [text.split("`")[1::2] for text in now[:2]] == [text.split("`")[1::2] for text in then[:2]]
    assert now[2:] == then[2:]


def assert_the_hooks_advise_and_record(upgrade):
    entry = str(upgrade.installed.folder / "navin/hook/entry.py")
    for name in HOSTS_OF[upgrade.release]:
        host = Host(upgrade.project, name, connect=False)
        assert all(entry in line for line in host.commands(host.event_at("call")))
        own_fields = {"sessionId": name} if name == "copilot-cli" else {}
        said = host.hears(host.event_at("prompt"), name, prompt=FIX, **own_fields)
        assert "Use `python3` instead" in said, name
        assert "`grep`" in said, name
    claude = Host(upgrade.project, connect=False)
    assert "`read_file`" in claude.bash("rg parse", 1, session="claude-code")
    assert read_lines(upgrade.project.world.folder / "trajectories.jsonl")[-1]["key"] == "exec|rg"


def assert_the_doctor_is_content(upgrade):
    doctor = upgrade.installed.run(upgrade.project, "doctor")["doctor"]
    assert doctor["ok"]
    assert doctor["problems"] == []
    assert doctor["errors"] == []
    assert doctor["world"]["live"]
    assert doctor["policy"]["live"]
    assert [name for name, found in doctor["hosts"].items() if found["hook_works"]] == HOSTS_OF[
        upgrade.release
    ]
    assert (upgrade.project.world.folder / ".gitignore").exists()


def assert_the_fixes_stand_and_can_be_undone(upgrade):
    rules = upgrade.project.folder / "CLAUDE.md"
    personal = upgrade.project.folder / "CLAUDE.local.md"
    assert "The linter reads lint.yaml." in rules.read_text(encoding="utf-8")
    assert "Quote patterns" in personal.read_text(encoding="utf-8")
    reports = upgrade.installed.run(upgrade.project, "effect", "fix --undo --yes")
    fixed = [fix["id"] for fix in upgrade.before["effect"]["fixes"]]
    assert [fix["id"] for fix in reports["effect"]["fixes"]] == fixed != []
    assert rules.read_text(encoding="utf-8") == RULES
    assert not personal.exists()


def assert_the_documented_paths_remain(installed, project):
    [report] = installed.python("-m", "navin.policy.train_job", "--project", project.folder)
    assert report["outcome"]["exam"]["verdict"] == "up"
    assert (installed.folder / "navin/policy/exams/battery.json").exists()
    imports = [
        f"from navin.frameworks.{name} import Navin" for name in ("langchain", "openai_agents", "pydantic_ai")
    ]
    installed.python("-c", "; ".join(imports))


@pytest.mark.slow
def test_an_upgrade_breaks_nothing(upgrade):
    assert_the_json_lost_nothing(upgrade.before, upgrade.after)
    assert_the_hooks_advise_and_record(upgrade)
    if upgrade.release == FIRST:  # its hooks still run, but `doctor` does not know their wording
        problems = upgrade.installed.run(upgrade.project, "doctor")["doctor"]["problems"]
        fixes = [f"connect {name}" for name in HOSTS_OF[FIRST]]
        assert [problem["fix"] for problem in problems] == [f"navin {words}" for words in fixes]
        upgrade.installed.run(upgrade.project, *fixes)
    assert_the_doctor_is_content(upgrade)
    if upgrade.release == WITH_FIXES:
        assert_the_fixes_stand_and_can_be_undone(upgrade)
    assert_the_documented_paths_remain(upgrade.installed, upgrade.project)
