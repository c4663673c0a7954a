"""A request names what the person saw, and says in the page's own words what came of it."""

import re

import pytest

from navin.generated.panel.conditions import CONDITIONS
from navin.panel.actions import ACTIONS
from tests.support.calls import history
from tests.support.episodes import routine
from tests.support.hooks import navin
from tests.support.panel import Panel
from tests.support.repositories import PYTHON, RENAMED, repository, worked_in

INSTRUCTIONS = "The linter reads lint.yml.\n"


@pytest.fixture
def finding(project):
    repository(project.folder, {"CLAUDE.md": INSTRUCTIONS, "lint.yaml": ""})
    worked_in(project.folder, *RENAMED)
    return navin(project, "scan")["findings"][0]["id"]


@pytest.mark.parametrize(
    ("action", "fields", "seen"),
    [
        ("world/rollback", {}, {"active": 1}),
        ("world/train", {}, {"newest": 1}),
        ("world/freeze", {}, {"frozen": None}),
        ("world/set", {"flag": "min_rows", "value": "50"}, {"flag min_rows": 41}),
        ("policy/unpublish", {"name": "gone"}, {"published gone": "0"}),
    ],
)
def test_a_request_made_on_another_state_changes_nothing(panel, project, action, fields, seen):
    project.learn(history())
    project.world("train")
    before = project.files()
    for route in ("ask", "do"):
        status, answer = panel.do(action, route, **fields, seen=seen, yes=True)
        assert (status, answer["error"]) == (409, "changed")
    assert project.files() == before


def test_the_same_request_twice_rolls_back_once(panel, project):
    project.learn(history())
    project.world("train")
    statuses = [panel.do("world/rollback", seen={"active": 2})[0] for _ in range(2)]
    assert (statuses, project.world("status")["active"]) == ([200, 409], 1)


@pytest.mark.parametrize("seen", ["{", "[]", 3, None])
def test_a_malformed_state_is_wrong_usage(panel, seen):
    assert panel.do("world/rollback", seen=seen)[0] == 400


def test_a_fix_is_written_only_with_the_diff_that_was_shown(panel, project, finding):
    file = project.folder / "CLAUDE.md"
    assert "+The linter reads lint.yaml." in panel.ask("project/apply", id=finding)[1]["html"]
    for agreed in ({}, {"agreed": "something else"}):
        assert panel.do("project/apply", id=finding, yes=True, **agreed)[1]["error"] == "changed"
    assert file.read_text() == INSTRUCTIONS
    assert panel.agree("project/apply", id=finding)[0] == 200
    assert "lint.yaml" in file.read_text()


def test_the_page_and_the_terminal_undo_each_others_fixes(panel, project, finding):
    file = project.folder / "CLAUDE.md"
    panel.agree("project/apply", id=finding)
    navin(project, "fix", "--undo", "--yes")
    assert file.read_text() == INSTRUCTIONS
    assert navin(project, "fix", "--yes", finding)["changes"]
    panel.agree("project/undo", id=finding)
    assert file.read_text() == INSTRUCTIONS


def test_asking_to_undo_a_reworded_line_changes_nothing(panel, project, finding):
    panel.agree("project/apply", id=finding)
    file = project.folder / "CLAUDE.md"
    file.write_text(file.read_text().replace("reads", "loads"))
    before = project.files()
    assert panel.ask("project/undo", id=finding)[1]["error"] == "nothing_written"
    assert project.files() == before


def test_a_typed_line_with_a_key_is_refused_and_not_kept(panel, project, finding):
    key = "ghp_" + "aB3dE5fG7h" * 4
    status, answer = panel.ask("project/apply", id=finding, line=f"Log in with {key}.")
    assert status == 400
    assert "looks like a key" in answer["reasons"][0]
    assert not project.home.exists()


def test_it_reads_the_transcripts_that_are_named(project):
    worked_in(project.folder, *RENAMED)
    with Panel(project, "--from", project.log_of(history())) as panel:
        shown = panel.part("project/findings")
    assert "python3" in shown
    assert "lint.yml" not in shown


def test_no_answer_to_the_page_names_a_command_line_option(panel, project):
    worked_in(project.folder, *PYTHON)
    said = []
    for start in (lambda: None, lambda: project.world("on"), project.start_policy):
        start()
        for action in (f"{owner}/{action}" for owner in ACTIONS for action in ACTIONS[owner]):
            said += panel.do(action, seen={})[1]["said"]
    assert [line for line in said if re.search(r"navin agi|(?<!\w)--[a-z]", line)] == []


@pytest.mark.parametrize("name", ["world", "policy"])
def test_each_clause_is_put_in_plain_words(panel, project, name):
    project.start_policy(battery="off")
    project.teach_policy(routine())
    shown = panel.part(f"{name}/tests")
    conditions = re.findall(
        r'<td class="wraps">(.*?)</td>\s*<td class="number">.*\s*.*\s*<td class="mark"', shown
    )
    assert len(conditions) == sum(key.startswith((name, "gate")) for key in CONDITIONS) - (name == "world")
    assert [text for text in conditions if re.search(r"_|&[lg]t;|==", text)] == []
