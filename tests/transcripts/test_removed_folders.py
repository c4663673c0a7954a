"""Sessions whose folder is gone count where their logs show that they were the project's, and only there."""

import json
import time

import pytest

from navin.transcripts.removed import clues
from tests.support import logs
from tests.support.calls import bash, read
from tests.support.project import run, write_lines
from tests.support.repositories import commit, git, missing, repository, worked_in, worktree

FILES = ["billing/invoice.py", "billing/refund.py", "billing/ledger.py"]
COMMON = ["README.md", "package.json", "src/index.ts", "src/app/layout.tsx", "src/components/Button.tsx"]
OTHERS = ["engine/piston.py", "engine/valve.py", "engine/spark.py"]


@pytest.fixture
def shop(tmp_path, monkeypatch):
    folder = repository(tmp_path / "code/shop", dict.fromkeys([*FILES, *COMMON], ""))
    git(folder, "remote", "add", "origin", "git@example.com:team/shop.git")
    worked_in(folder, bash("ls"))
    monkeypatch.chdir(folder)
    return folder


def navin(*words):
    return json.loads(run(*words, "--json").stdout)


def session(folder, files, *calls, **options):
    worked_in(folder, *(read(f"{folder}/{name}") for name in files), *calls, sessions=1, **options)


def pushed(address, command="git push"):
    return bash(command, f"To {address}\n * [new branch]      task -> task")


def outcome():
    """What became of the one session beside the project's own three."""
    report = navin("scan")
    if report["sessions"] > 3:
        return "tied"
    return "unsure" if report["passed_over"] else "unmentioned"


@pytest.mark.parametrize(
    ("folder", "files", "calls", "expected"),
    [
        ("trees/shop/oslo", FILES, [], "tied"),
        ("code/shop.worktrees/oslo", FILES, [], "tied"),
        ("trees/oslo", [], [pushed("https://example.com/team/shop")], "tied"),
        ("trees/shop/oslo", FILES, [pushed("example.com:team/former-name.git")], "tied"),
        ("trees/shop/oslo", COMMON, [], "unsure"),
        ("trees/oslo", FILES, [], "unsure"),
        ("code/shop-fork", FILES, [], "unsure"),
        ("forks/shop", FILES, [pushed("example.com:rival/shop.git")], "unsure"),
        ("code/store", FILES, [pushed("example.com:rival/store.git")], "unmentioned"),
        ("code/blog", COMMON, [], "unmentioned"),
        ("old/shop", [*COMMON, *OTHERS], [], "unmentioned"),
        ("code/blog", [], [pushed("example.com:team/shop", "cd ../shop && git push")], "unmentioned"),
        ("code/blog", [], [pushed("example.com:team/shop", "git -C ../shop push")], "unmentioned"),
        ("code/blog", [], [pushed("example.com:team/shop", "cat git-notes.txt")], "unmentioned"),
    ],
)
def test_a_tie_takes_real_evidence(shop, tmp_path, folder, files, calls, expected):
    session(tmp_path / folder, files, *calls)
    assert outcome() == expected
    [own] = [own for own in navin("scan", "--all")["projects"] if own["project"] == str(shop)]
    assert own["sessions"] == (4 if expected == "tied" else 3)


def test_a_commit_that_was_made_in_this_clone_ties_its_session(shop, tmp_path):
    folder = worktree(shop, tmp_path / "oslo")
    said = git(folder, "commit", "--allow-empty", "-m", "Round up")
    git(shop, "worktree", "remove", folder)
    session(folder, [], bash("git commit -m 'Round up'", said))
    assert outcome() == "tied"


def test_a_commit_that_only_came_from_a_remote_ties_nothing(shop, tmp_path):
    git(tmp_path, "clone", "-q", shop, fork := tmp_path / "fork")
    said = git(fork, "commit", "--allow-empty", "-m", "Round up")
    git(shop, "pull", "-q", fork, "main")
    session(tmp_path / "gone", [], bash("git commit -m 'Round up'", said))
    assert outcome() == "unmentioned"


@pytest.mark.parametrize(("branch", "expected"), [("round-cents", "tied"), ("develop", "unsure")])
def test_an_uncommon_branch_of_this_clone_stands_in_for_the_name(shop, tmp_path, branch, expected):
    git(shop, "branch", branch)
    session(tmp_path / "oslo", FILES, extra=[{"gitBranch": branch}])
    assert outcome() == expected


def test_a_folder_that_holds_the_project_does_not_lend_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(folder := repository(tmp_path / "acme/acme", dict.fromkeys(FILES, "")))
    worked_in(folder, bash("ls"))
    session(tmp_path / "acme/fork", FILES)
    assert outcome() == "unsure"


def test_a_removed_folder_of_a_living_project_is_that_projects(shop, tmp_path):
    session(repository(tmp_path / "other") / "vendor/shop", FILES)
    assert outcome() == "unmentioned"


def test_a_folder_of_another_system_is_not_placed_in_the_working_folder(shop):
    worked_in("Q:\\blog", bash("ls"), sessions=1)
    assert [own["sessions"] for own in navin("scan", "--all")["projects"]] == [3, 1]


def test_short_sessions_follow_their_worktree_and_its_neighbours(shop, tmp_path):
    for name in FILES:
        session(tmp_path / "trees/shop/oslo", [name])
    session(tmp_path / "trees/shop/lima", FILES)
    session(tmp_path / "trees/shop/bern", [], bash("ls"))
    session(tmp_path / "trees/shop/other", OTHERS)
    report = navin("scan")
    assert report["sessions"] == 3 + 5
    assert report["unsure_sessions"] == 1


def test_a_folder_that_held_two_projects_shares_no_evidence(shop, tmp_path):
    session(tmp_path / "scratch", FILES, pushed("example.com:team/shop"))
    session(tmp_path / "scratch", OTHERS)
    session(tmp_path / "scratch", COMMON)
    assert navin("scan")["sessions"] == 3 + 1


def test_paths_count_from_the_top_of_the_worktree(shop, tmp_path):
    for top, within in ((shop, ""), (tmp_path / "a/shop/oslo", ""), (tmp_path / "b/shop/lima", "billing")):
        calls = [*(read(f"{top}/{name}") for name in FILES), *missing(f"{top}/billing/tax.py")]
        worked_in(top / within, *calls, sessions=1)
    [found] = navin("scan")["findings"]
    assert "`billing/tax.py`" in found["text"]
    assert found["sessions"] == 3


def test_the_commands_of_another_host_show_its_files(shop, tmp_path, home):
    calls = logs.codex_call("c1", "exec_command", {"cmd": f"cat {' '.join(FILES)}"}, "pass")
    start = logs.codex_start("x1", str(tmp_path / "trees/shop/oslo"))
    write_lines(home / ".codex/sessions/a.jsonl", [start, *calls])
    assert outcome() == "tied"


def test_the_report_leads_with_what_was_not_read_and_one_command_reads_it(shop, tmp_path):
    for name in ("oslo", "lima", "bern"):
        session(tmp_path / name, FILES, *missing(f"{tmp_path / name}/billing/tax.py"))
    first, second, third, *_ = run("scan").stdout.splitlines()
    assert first == "navin did not read 3 sessions that may be this project's."
    assert "`navin scan --with-removed`" in second
    assert third.endswith("from 3 sessions that navin did read.")

    together = run("scan", "--with-removed").stdout
    assert "from 6 sessions." in together
    assert "navin fix --with-removed" in together
    assert "billing/tax.py" in run("fix", "--with-removed", "--dry-run").stdout
    assert navin("scan", "--all", "--with-removed")["error"] == "usage"
    assert git(shop, "status", "--porcelain", "--ignored") == ""


def test_a_project_with_only_unsure_sessions_is_told_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(repository(tmp_path / "shop", dict.fromkeys(FILES, "")))
    session(tmp_path / "oslo", FILES)
    assert "navin scan --with-removed" in json.dumps(navin("scan"))
    assert navin("scan", "--with-removed")["sessions"] == 1


def test_other_projects_logs_without_a_folder_are_not_mentioned(shop, tmp_path, home):
    session(tmp_path / "blog", COMMON)
    [folder] = (home / ".claude/projects").glob("*-blog")
    write_lines(folder / "summary.jsonl", [{"type": "summary"}])
    write_lines(home / ".gemini/tmp" / ("ab" * 32) / "chats/a.jsonl", [{"sessionId": "g"}])
    assert outcome() == "unmentioned"


def test_a_second_scan_reads_no_clue_again_and_follows_the_project(shop, tmp_path, home, monkeypatch):
    monkeypatch.setattr(clues, "CACHED_FROM_KB", 0)
    monkeypatch.setattr("navin.transcripts.resources.CACHED_FROM_KB", 0)
    monkeypatch.setattr("navin.transcripts.cache.SETTLED_SECONDS", 0)
    session(tmp_path / "trees/shop/oslo", OTHERS)
    time.sleep(0.1)
    assert outcome() == "unmentioned"
    kept = b"".join(file.read_bytes() for file in (home / ".cache/navin").iterdir())
    assert b"piston" not in kept
    assert b"oslo" not in kept

    monkeypatch.setattr(clues.ClueReader, "_read", lambda *given: pytest.fail("it read a log again"))
    (shop / "engine").mkdir()
    for name in OTHERS:
        (shop / name).touch()
    commit(shop)
    assert outcome() == "tied"


def test_a_fix_notes_no_session_that_effect_would_not_read(shop, tmp_path):
    for name in ("oslo", "lima", "bern", "rome", "baku"):
        session(tmp_path / name, FILES, *missing(f"{tmp_path / name}/billing/tax.py"))
    [found] = navin("scan", "--with-removed")["findings"]
    assert navin("fix", "--with-removed", "--yes", found["id"])["changes"]
    assert navin("effect")["fixes"][0]["before"]["mistakes"] == 0
