"""A dismissal has one place, whichever command made it."""

import json

import pytest

from tests.fixes.conftest import navin, reviewed
from tests.support.calls import history
from tests.support.project import Project
from tests.support.repositories import PYTHON, git, worked_in


def files_naming(folder, id_):
    """The journal only tells of what happened."""
    files = Project(folder).files().items()
    return [name for name, content in files if id_.encode() in content and "journal" not in name]


def test_a_dismissal_by_fix_is_stored_once_and_needs_no_learner(repo):
    worked_in(repo, *PYTHON)
    [change] = reviewed("never")[0]["changes"]
    assert files_naming(repo, change["id"]) == [".navin/fixes/done.json"]
    assert not (repo / ".navin/world").exists()
    assert navin("scan")["findings"] == []
    assert navin("agi", "world", "beliefs", "--restore")["restored"] == [change["id"]]
    assert len(navin("scan")["findings"]) == 1


def test_a_discarded_belief_is_stored_there_too_and_is_no_run_of_fix(repo):
    project = Project(repo)
    project.go_live(history())
    [belief] = project.world("beliefs")["beliefs"]
    project.world("beliefs", "--discard", belief["key"])
    assert files_naming(repo, belief["id"]) == [".navin/fixes/done.json"]
    assert project.advice() == ""
    assert navin("fix", "--undo", "--yes")["changes"] == []


@pytest.mark.parametrize("way_back", [("fix", "--undo", "--yes"), ("agi", "world", "beliefs", "--restore")])
def test_one_that_an_earlier_release_stored_twice_comes_back(repo, way_back):
    worked_in(repo, *PYTHON)
    [change] = reviewed("never")[0]["changes"]
    Project(repo).world("on")
    (repo / ".navin/world/active.json").write_text(json.dumps({"v": 1, "discarded": [change["id"]]}))
    assert navin(*way_back)["ok"]
    assert files_naming(repo, change["id"]) == []
    assert len(navin("scan")["findings"]) == 1


def test_a_ledger_that_git_tracks_takes_no_dismissal(repo):
    project = Project(repo)
    project.learn(history())
    (repo / ".navin/fixes").mkdir()
    (repo / ".navin/fixes/done.json").write_text('{"v": 1, "fixes": []}')
    git(repo, "add", "-f", ".navin/fixes/done.json")
    assert "git rm --cached" in project.world.refused("tracked_by_git", "beliefs", "--discard", "python")
