"""A finding's buttons are those that lead somewhere: its setting, its line, or neither."""

import pytest

from navin.storage.system import IS_WINDOWS
from tests.fixes.conftest import reviewed
from tests.fixes.hosts import codex_worked_in
from tests.panel.served import Served
from tests.support.calls import history, tool
from tests.support.hooks import navin
from tests.support.project import Project
from tests.support.repositories import PATTERN, PYTHON, RENAMED, repository, worked_in

FINDINGS, IN_FORCE = "project/findings", "project/lines"
ID = "unquoted-pattern"

needs_zsh = pytest.mark.skipif(IS_WINDOWS, reason="Windows has no zsh")


@pytest.fixture
def page(project, monkeypatch):
    monkeypatch.delenv("ZDOTDIR", raising=False)
    repository(project.folder, {"CLAUDE.md": "- The linter reads lint.yml.\n", "lint.yaml": ""})
    return Served(project)


def plain(text):
    return text.replace("`", "")


@needs_zsh
def test_a_setting_is_shown_with_its_side_effects_written_listed_and_undone(project, page):
    worked_in(project.folder, *PATTERN)
    [setting] = navin(project, "scan")["findings"][0]["settings"]
    assert page.buttons(FINDINGS)[:3] == ["Write the setting", "Take a line instead", "Dismiss"]
    question = page.ask("project/set", id=ID)["html"]
    assert "setopt no_nomatch" in question
    assert "If you move the project" in question
    assert not (project.folder / ".claude").exists()
    sentences = list(map(plain, [setting["does"], *setting["side_effects"]]))
    assert [text for text in sentences if text not in page.text(FINDINGS)] == []

    said = page.press("project/set", id=ID)["said"]
    assert said[0] == f"The setting was written to {' and '.join(setting['files'])}."
    assert "It is dealt with in" in page.text(FINDINGS)
    assert [text for text in sentences if text not in page.text(IN_FORCE)] == []
    assert page.buttons(FINDINGS) == page.buttons(IN_FORCE) == ["Undo"]
    assert not page.press("project/set", id=ID)["ok"]

    assert page.press("project/undo", id=ID)["said"][0].startswith("The setting was taken out of")
    assert not (project.folder / ".claude/settings.local.json").exists()
    assert "Setting" not in page.text(IN_FORCE)


@needs_zsh
def test_a_setting_that_took_a_lines_place_in_one_run_is_undone_with_it(project, page):
    worked_in(project.folder, *PATTERN)
    navin(project, "fix", "--yes")
    line = (project.folder / "CLAUDE.local.md").read_bytes()
    navin(project, "fix", "--settings", "--yes")
    assert page.buttons(FINDINGS) == ["Undo"]
    assert page.buttons(IN_FORCE) == ["Undo", "Undo"]  # the removed line's, and the setting's
    assert "The green line marks the fix." in page.text(FINDINGS)

    assert page.press("project/undo", id=ID)["ok"]
    assert (project.folder / "CLAUDE.local.md").read_bytes() == line
    assert not (project.folder / ".claude/settings.local.json").exists()


@needs_zsh
def test_a_setting_is_still_marked_after_the_line_before_it_is_removed(project, page):
    worked_in(project.folder, *PATTERN)
    navin(project, "fix", "--yes")
    assert page.press("project/set", id=ID)["ok"]
    assert [change["action"] for change in page.press("project/apply", id=ID)["changes"]] == ["remove"]
    assert "The green line marks the fix." in page.text(FINDINGS)


@needs_zsh
def test_the_line_can_be_taken_in_place_of_the_setting(project, page):
    worked_in(project.folder, *PATTERN)
    assert [change["action"] for change in page.press("project/apply", id=ID)["changes"]] == ["add"]
    assert not (project.folder / ".claude").exists()


def test_the_button_of_a_setting_never_writes_a_line(project, page):
    worked_in(project.folder, *RENAMED)
    [found] = navin(project, "scan")["findings"]
    assert page.press("project/set", id=found["id"])["error"] == "changed"


@needs_zsh
def test_the_settings_of_two_hosts_are_offered_in_turn(project, page):
    worked_in(project.folder, *PATTERN)
    codex_worked_in(project.folder, *PATTERN)
    assert page.buttons(FINDINGS)[0] == "Write the setting for Claude Code"
    page.press("project/set", id=ID, host="claude-code")
    assert page.press("project/set", id=ID, host="claude-code")["error"] == "changed"
    assert page.press("project/set", id=ID, host="codex")["settings"][0]["host"] == "codex"
    assert page.text(IN_FORCE).count("Setting for") == 2
    assert page.buttons(IN_FORCE) == ["Undo"]


@needs_zsh
def test_a_setting_that_a_move_has_broken_is_named_and_mended(project, page):
    worked_in(project.folder, *PATTERN)
    page.press("project/set", id=ID)
    moved = Served(Project(project.folder.rename(project.folder.with_name("moved"))))
    assert "points to where this project used to be" in moved.text(IN_FORCE)
    assert "Mend" in moved.buttons(IN_FORCE)
    assert moved.press("project/set", id=ID)["ok"]
    assert "used to be" not in moved.text(IN_FORCE)


def test_a_line_that_the_host_already_gives_is_added_only_on_request(project, page):
    message = "File has not been read yet. Read it first before writing to it."
    worked_in(project.folder, tool("Edit", message, failed=True, file_path="lint.yaml"))
    assert "Claude Code tells its model this already" in page.text(FINDINGS)
    assert "name this finding" not in page.text(FINDINGS)
    assert page.buttons(FINDINGS)[0] == "Add a line anyway"
    assert page.press("project/apply", id="edit-before-read")["ok"]


def test_what_is_in_force_has_the_mended_lines(project, page):
    worked_in(project.folder, *RENAMED, *PYTHON)
    for found in navin(project, "scan")["findings"]:
        assert page.press("project/apply", id=found["id"])["ok"]
    shown = page.text(IN_FORCE)
    assert "mended 1 line in CLAUDE.md" in shown
    assert "The linter reads lint.yaml." in shown
    assert page.buttons(IN_FORCE) == ["Undo", "Undo"]


def test_a_typed_line_is_listed_as_the_agent_reads_it(project, page):
    worked_in(project.folder, *PATTERN)
    line = "Start it with `PORT=3001 STAGE=local npm start`."
    page.press("project/apply", id=ID, line=line)
    assert plain(line) in page.text(IN_FORCE)


def test_advice_is_shown_as_it_is_switched_on_and_not_once_a_line_gives_it(project, page):
    project.learn(history())
    worked_in(project.folder, *PYTHON)
    said = page.press("world/set", flag="advise", value="on")["said"]
    assert said[-1] == project.advice()
    navin(project, "fix", "--yes", navin(project, "scan")["findings"][0]["id"])
    assert project.advice() == ""
    assert "There is none just now" in page.text("world/advice")
    assert "no advice just now" in page.text("world/summary")


def test_a_finding_that_was_declined_at_a_terminal_says_so_and_can_still_be_fixed(project, page, monkeypatch):
    worked_in(project.folder, *RENAMED)
    monkeypatch.chdir(project.folder)
    reviewed("no", "no")
    assert "You said no to its fix" in page.text(FINDINGS)
    assert page.buttons(FINDINGS)[:2] == ["Apply the fix", "Dismiss"]
