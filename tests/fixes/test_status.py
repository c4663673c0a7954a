import sys

import pytest

from tests.fixes.conftest import NO_SETTING, navin, reviewed
from tests.support.calls import history
from tests.support.project import Project, run
from tests.support.repositories import PYTHON, missing, worked_in


def test_it_gives_one_next_step_at_a_time(repo):
    worked_in(repo, *missing("docs/old.md"))
    steps = []
    for _ in range(3):
        steps.append(step := navin("status")["next"])
        extra = {"fix": ["--yes"], "connect": ["claude-code"]}.get(step.split()[1], [])
        assert navin(*step.split()[1:], *extra)["ok"]
    assert steps == ["navin fix", "navin connect --user", "navin agi world on"]
    screen = run("status").stdout
    assert "1 line in CLAUDE.md" in screen
    assert "they work" in screen
    assert screen.count("\n") < 24


def test_advice_that_reaches_nobody_is_not_said_to(repo, monkeypatch):
    Project(repo).go_live(history())

    def claims():
        said = run("status").stdout, run("agi", "status").stdout, run("agi", "world", "status").stdout
        return ["navin: `python`" in said[0], *("gets advice" in text for text in said[1:])]

    assert claims() == [False] * 3
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", str(repo / "deleted/python"))
        navin("connect", "codex")
    assert (claims(), navin("status")["next"]) == ([False] * 3, "navin connect codex")
    navin("connect", "codex")
    assert claims() == [True] * 3


def test_a_broken_file_is_named_and_is_no_traceback(repo):
    (repo / ".navin/specs").mkdir(parents=True)
    (repo / ".navin/specs/world.yaml").write_text("][")
    assert "world.yaml" in run("status").stdout


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("scna", "scan"),
        ("FIX", "fix"),
        ("world", "agi world"),
        ("agi world stauts", "agi world status"),
    ],
)
def test_a_mistyped_command_suggests_the_right_one(typed, meant):
    result = run(*typed.split())
    assert result.exit_code == 2
    assert f" {meant}`?" in " ".join(result.output.split())


def test_it_shows_a_typed_and_a_mended_line_as_the_agent_reads_them(repo):
    (repo / "CLAUDE.md").write_text("- Run `PORT=3001 python app.py`.\n")
    worked_in(repo, *PYTHON)
    reviewed(*NO_SETTING, "yes")
    worked_in(repo, *missing("docs/old.md"))
    reviewed("Use `MODE=quick make docs`.", "yes")
    assert [(line["action"], line["text"]) for line in navin("status")["lines"]] == [
        ("add", "Use `MODE=quick make docs`."),
        ("mend", "Run `PORT=3001 python3 app.py`."),
    ]
