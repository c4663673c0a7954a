"""Worktrees, clones and merges, in real repositories."""

import shlex
import shutil
import sys

import pytest

from navin.fixes import block
from tests.fixes.conftest import RULES, left, navin
from tests.support import logs
from tests.support.project import Project, run, write_lines
from tests.support.repositories import PATTERN, commit, git, missing, repository, worked_in, worktree


def paths_in(folder):
    return sorted(entry.text.split("`")[1] for entry in block.entries((folder / "CLAUDE.md").read_text()))


def test_from_scan_to_fix_merge_and_undo(repo, tmp_path, monkeypatch):
    beside, inside = worktree(repo, tmp_path / "feature"), worktree(repo, tmp_path / "host/worktrees/a1")
    git(tmp_path, "clone", "-q", repo, clone := tmp_path / "teammate")
    for folder in (repo / "src", beside, inside):
        worked_in(
            folder,
            *missing(f"{folder.parent if folder.name == 'src' else folder}/docs/old.md"),
            *PATTERN,
            sessions=1,
        )
    worked_in(clone, *missing("docs/theirs.md"))

    monkeypatch.chdir(beside / "src")
    scan = navin("scan")
    assert (scan["project"], [found["sessions"] for found in scan["findings"]]) == (str(repo), [3, 3])
    assert {place["folder"] for place in scan["found_in"]} == set(map(str, (repo, beside, inside)))
    navin("fix", "--yes")
    assert (git(beside, "status", "--short"), git(repo, "status", "--short")) == (" M CLAUDE.md\n", "")
    commit(beside)
    git(repo, "merge", "-q", "feature")

    with monkeypatch.context() as teammate:
        teammate.chdir(clone)
        git(clone, "pull", "-q")
        navin("fix", "--yes")
        commit(clone)
        assert (paths_in(clone), left(navin("fix", "--yes"))) == (["docs/old.md", "docs/theirs.md"], ["done"])
        assert not (clone / "CLAUDE.local.md").exists()

    git(beside, "pull", "-q", "--no-rebase", clone, "main")
    navin("fix", "--undo", "--yes")
    assert paths_in(beside) == ["docs/theirs.md"]
    assert not (beside / "CLAUDE.local.md").exists()
    assert (beside / "CLAUDE.md").read_text().startswith(RULES)


def test_a_worktrees_fix_is_its_own_until_it_is_merged_and_removed(repo, tmp_path, monkeypatch):
    worked_in(repo, *missing("docs/a.md"), *missing("docs/b.md"))
    first, second = (found["id"] for found in navin("scan")["findings"])
    monkeypatch.chdir(beside := worktree(repo, tmp_path / "feature"))
    navin("fix", "--yes", first)
    commit(beside)
    monkeypatch.chdir(repo)
    assert navin("fix", "--undo", "--yes")["left"] == []
    navin("fix", "--yes", second)
    assert [change["id"] for change in navin("fix")["changes"]] == [first]
    navin("fix", "--undo", "--yes")
    git(repo, "merge", "-q", "feature")
    git(repo, "worktree", "remove", beside)
    navin("fix", "--undo", "--yes")
    assert (repo / "CLAUDE.md").read_text() == RULES


def test_navin_leaves_git_alone(repo):
    before = (repo / ".git/config").read_bytes()
    worked_in(repo, *missing("docs/a.md"))
    assert navin("fix", "--yes")["changes"]
    assert (repo / ".git/config").read_bytes() == before
    assert not (repo / ".git/info/attributes").exists()


def test_a_clone_with_the_merge_driver_of_the_first_release_still_merges(repo, tmp_path):
    prepare = f"{shlex.quote(sys.executable)} -EP -m navin.hook.merge %O %A %B 2>/dev/null"
    merge = "git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B"
    git(repo, "config", "merge.navin.driver", f"{prepare}; {merge}")
    (repo / ".git/info/attributes").write_text("# navin\n/CLAUDE.md merge=navin\n")
    beside = worktree(repo, tmp_path / "feature")
    for folder, text in ((repo, f"Mine.\n{RULES}"), (beside, f"{RULES}Theirs.\n")):
        (folder / "CLAUDE.md").write_text(text)
        commit(folder)
    git(repo, "merge", "-q", "feature")
    assert (repo / "CLAUDE.md").read_text() == f"Mine.\n{RULES}Theirs.\n"


@pytest.mark.parametrize("path", ["with git", "without"])
def test_every_command_finds_the_project_from_a_sub_folder_of_a_worktree(repo, tmp_path, monkeypatch, path):
    beside = worktree(repo, tmp_path / "feature")
    if path == "without":
        monkeypatch.setenv("PATH", "")
    navin("agi", "world", "on")
    worked_in(beside, *missing("docs/old.md"))
    monkeypatch.chdir(beside / "src")
    assert navin("agi", "world", "status")["enabled"]
    assert len(navin("fix", "--yes")["changes"]) == 1
    assert str(repo) in run("agi", "world", "off").stdout
    assert Project(repo).world("status")["enabled"] is False
    assert [*beside.rglob(".navin")] == []


def test_a_folder_with_its_own_navin_keeps_it_and_the_search_stops_at_the_root(repo, home, monkeypatch):
    for folder in (repo / "src", repo.parent, home):
        Project(folder).world("on")
    (home / "notes").mkdir()
    for start in (repo / "src", repo, home / "notes"):
        monkeypatch.chdir(start)
        assert navin("agi", "world", "status")["project"] == str(start)


def test_sessions_of_a_removed_worktree_count_where_the_log_names_the_repository(repo, tmp_path, home):
    git(repo, "remote", "add", "origin", "git@example.com:team/app.git")
    shutil.rmtree(worktree(repo, tmp_path / "deleted"))
    worked_in(tmp_path / "deleted", *PATTERN, sessions=1)
    worked_in(
        tmp_path / "pruned", *PATTERN, sessions=1, extra=[{"worktreeSession": {"originalCwd": str(repo)}}]
    )
    worked_in(tmp_path / "my app-2", *PATTERN, sessions=1)
    for name, url in (("ours", "https://example.com/team/app"), ("other", "https://example.com/team/api")):
        start = logs.codex_start(name, str(home / ".codex/worktrees" / name))
        start["payload"]["git"] = {"repository_url": url}
        calls = logs.codex_call(name, "exec_command", {"cmd": "ls"}, "a")
        write_lines(home / f".codex/sessions/2026/rollout-{name}.jsonl", [start, *calls])
    assert sorted(place["folder"].rpartition("/")[2] for place in navin("scan")["found_in"]) == [
        "deleted",
        "ours",
        "pruned",
    ]
    assert run("scan").stdout.count("since removed") == 3


def test_scan_all_pools_what_is_about_the_machine(repo, tmp_path):
    other = repository(tmp_path / "other")
    for folder in (repo, worktree(other, tmp_path / "other-feature")):
        worked_in(folder, *PATTERN, *missing("docs/old.md"), sessions=2)
    worked_in(repo, *missing("docs/only-here.md"))
    report = navin("scan", "--all")
    assert [(own["project"], own["sessions"], own["findings"]) for own in report["projects"]] == [
        (str(repo), 5, 1),
        (str(other), 2, 0),
    ]
    [pooled] = report["findings"]
    assert (pooled["id"], pooled["sessions"], len(pooled["projects"])) == ("unquoted-pattern", 4, 2)
    assert len(navin("scan", "--all", "--show", "unquoted")["shown"]) == 4
    assert "navin fix --global" in run("scan", "--all").stdout


def test_removed_folders_without_a_mistake_share_one_line(repo, tmp_path):
    worked_in(repo, *PATTERN)
    worked_in(tmp_path / "troubled", *PATTERN)
    for name in ("task-1", "task-2"):
        worked_in(tmp_path / name, *PATTERN, sessions=1)
    assert len(navin("scan", "--all")["projects"]) == 4
    screen = run("scan", "--all").stdout
    assert "troubled (removed)" in screen
    assert "2 removed folders" in screen
    assert "task-1" not in screen


def test_one_broken_project_does_not_hide_the_others(repo, tmp_path):
    broken = repository(tmp_path / "broken", {".navin/specs/world.yaml": "]["})
    for folder in (repo, broken):
        worked_in(folder, *PATTERN)
    report = navin("scan", "--all")
    assert [bool(own["problem"]) for own in report["projects"]] == [False, True]
    assert len(report["findings"]) == 1
