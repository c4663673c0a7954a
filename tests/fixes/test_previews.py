"""A plan and a preview change nothing, and applying one makes what it showed."""

from pathlib import Path

import pytest

from navin.errors import Refusal
from navin.fixes import previews
from navin.fixes.plan import Plan
from navin.fixes.workspace import Workspace
from navin.history.project import ProjectHistory
from tests.fixes.conftest import RULES, committed
from tests.support.project import Project
from tests.support.repositories import PYTHON, missing, worked_in


def opened(repo):
    return Workspace(repo, repo), ProjectHistory(repo)


def own_files(repo):
    return {name: content for name, content in Project(repo).files().items() if Path(name).parts[0] != ".git"}


def test_planning_and_previewing_write_nothing(repo):
    worked_in(repo, *missing("docs/old.md"), *PYTHON)
    before = own_files(repo)
    workspace, history = opened(repo)
    plan = Plan(history, workspace.planner(history), [], is_seen=True)
    assert [step.id for step in plan.steps] == [found.id for found in history.findings]
    for step in plan.steps:
        assert previews.of_fix(workspace, history, step.id).files
    assert own_files(repo) == before


def test_applying_makes_what_was_shown_and_an_undoing_takes_it_back(repo):
    worked_in(repo, *missing("docs/old.md"))
    workspace, history = opened(repo)
    preview = previews.of_fix(workspace, history, "missing-path", "Read docs/new.md.")
    assert preview.apply()["files"] == preview.files
    assert "- Read docs/new.md." in (repo / "CLAUDE.md").read_text()

    undoing = previews.of_undo(workspace, "missing-path")
    assert (repo / "CLAUDE.md").read_text() != RULES
    assert undoing.apply()["files"] == undoing.files
    assert (repo / "CLAUDE.md").read_text() == RULES


def test_a_file_that_changed_since_its_preview_is_left_alone(repo):
    worked_in(repo, *missing("docs/old.md"))
    preview = previews.of_fix(*opened(repo), "missing-path")
    (repo / "CLAUDE.md").write_text("Mine.\n")
    with pytest.raises(Refusal, match="changed meanwhile"):
        preview.apply()
    assert (repo / "CLAUDE.md").read_text() == "Mine.\n"


def test_a_note_holds_no_words_of_a_terminal(repo):
    committed(repo, {"CLAUDE.md": "Run `python app.py` to start.\n"})
    worked_in(repo, *PYTHON)
    proposal = previews.of_fix(*opened(repo), "missing-program").proposal
    assert proposal.could_be_personal
    assert proposal.note == "This is about your machine, and teammates load this file too."
