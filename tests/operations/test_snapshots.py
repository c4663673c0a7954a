"""The text and the JSON of `scan`, `fix`, `effect` and `status`, locked for one project."""

import json
import time
from itertools import count

import pytest

from navin.cli import console
from tests.support import repositories
from tests.support.calls import bash, history, read
from tests.support.places import posix_only
from tests.support.project import Project, run
from tests.support.repositories import PATTERN, PYTHON, RENAMED, missing, once_had, repository, worked_in

pytestmark = posix_only("zsh")

START = 1_767_600_000
RULES = "# Rules\n\nThe linter's settings are in `lint.yml`.\n\nRun `python app.py` to start.\n"
UNPROVEN = [bash("ship --fast", "error: unknown option '--fast'", 2), bash("ship")]
DENIED = [bash("cat /etc/shadow", "cat: /etc/shadow: Permission denied", 1)]
MISTAKES = [*PYTHON, *RENAMED, *PATTERN, *missing("docs/old.md"), *UNPROVEN, *DENIED]


@pytest.fixture
def repo(tmp_path, monkeypatch):
    """Twelve sessions made six mistakes. The clock stands just after the last of them."""
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.setattr(repositories, "_numbers", count())
    monkeypatch.setattr(time, "time_ns", lambda: (START + 5000) * 10**9)
    folder = repository(tmp_path / "app", {"CLAUDE.md": RULES, "lint.yaml": ""})
    once_had(folder, "docs/old.md")
    monkeypatch.chdir(folder)
    worked_in(folder, *MISTAKES, sessions=12)
    return folder


@pytest.fixture
def locked(snapshot, repo, home):
    def without_paths(text):
        slug = next(home.glob(".claude/projects/*")).name
        return text.replace(slug, "app").replace(str(repo), "/app").replace(str(home), "/home")

    def check(*words, forms=("text", "json"), typed=(), when=None):
        name = " ".join(words) if when is None else f"{' '.join(words)}, {when}"
        if "text" in forms:
            result = run(*words, typed=typed)
            assert f"{without_paths(result.output)}exit {result.exit_code}" == snapshot(name=name)
        if "json" in forms:
            result = run(*words, "--json", typed=typed)
            document = json.dumps(json.loads(result.stdout), indent=1, sort_keys=True)
            assert without_paths(document) == snapshot(name=f"{name}, as JSON")

    return check


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(console, "_has_terminal", lambda: True)


def later_sessions(repo, *calls):
    worked_in(repo, read("README.md"), *calls, sessions=30, start=START + 10_000)


def test_scan(locked):
    locked("scan")
    locked("scan", "-n", "2", forms=["text"])
    locked("scan", "--all")
    locked("scan", "--show", "missing-program")
    locked("scan", "--show", "nonsense")


def test_scan_after_fixes_and_a_mistake_that_has_ended(locked, repo):
    run("fix", "--yes")
    (repo / "docs").mkdir(exist_ok=True)
    (repo / "docs/old.md").touch()
    locked("scan")
    locked("fix", "--dry-run")


def test_fix_without_a_terminal(locked):
    locked("fix")
    locked("fix", "--dry-run", forms=["text"])
    locked("fix", "--global", "--dry-run")
    locked("fix", "--global", "--yes")


@pytest.mark.parametrize("form", ["text", "json"])
def test_fix_with_yes(locked, form):
    locked("fix", "--yes", forms=[form])
    locked("fix", "--yes", "missing-program", forms=[form])
    locked("fix", "--undo", "--dry-run", forms=[form])
    locked("fix", "--undo", "--yes", forms=[form])


@pytest.mark.parametrize("form", ["text", "json"])
def test_fix_at_a_terminal(locked, terminal, form):
    locked("fix", forms=[form], typed=["y", "n", "y", "e", "<!--", "e", "My own line.", "y", "v", "q"])
    locked("scan", forms=[form])
    locked("fix", "--undo", forms=[form], typed=["y"])


def test_effect(locked, repo):
    locked("effect", when="before any fix")
    run("fix", "--yes")
    locked("effect", when="just after a fix")
    later_sessions(repo, *PATTERN)
    locked("effect")


def test_status(locked, repo):
    locked("status")
    run("fix", "--yes")
    later_sessions(repo, *PATTERN)
    locked("status", when="after a fix")


def test_status_with_advice(locked, repo):
    Project(repo).go_live(history())
    run("connect", "claude-code")
    locked("status", forms=["text"])
    locked("effect")
