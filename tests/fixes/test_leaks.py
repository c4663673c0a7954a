"""What is about one machine or one person stays out of git."""

import pytest

from tests.fixes.conftest import committed, navin, reviewed
from tests.support.project import Project, run
from tests.support.repositories import PATTERN, git, missing, worked_in, worktree


def staged(folder):
    git(folder, "add", "-A")
    return git(folder, "diff", "--cached")


def test_an_ignored_path_is_about_the_machine(repo):
    committed(repo, {".gitignore": ".env\n"})
    worked_in(repo, *missing(".env"))
    assert navin("scan")["findings"][0]["scope"] == "machine"
    assert [file["file"] for file in navin("fix", "--yes")["files"]] == ["CLAUDE.local.md"]


def test_a_path_that_the_repository_never_had_reaches_git_only_after_a_review(repo):
    worked_in(repo, *missing("clients/acme.csv"))
    assert "never had" in navin("fix", "--yes")["notes"][0]
    for words in (["on"], ["import"], ["beliefs", "--render"]):
        Project(repo).world(*words)
    assert "acme" not in staged(repo)
    navin("fix", "--undo", "--yes")
    _, [offer] = reviewed("yes")
    assert "never had" in offer.proposal.note
    assert "acme" in staged(repo)


@pytest.mark.parametrize("path", ["/home/me/notes.md", "~/notes.md", "$HOME/notes.md", r"D:\notes.md"])
def test_a_typed_line_with_a_path_of_the_machine_is_personal(repo, path):
    worked_in(repo, *missing("docs/old.md"))
    reviewed(f"Read `{path}` instead.", "yes")
    assert path in (repo / "CLAUDE.local.md").read_text()
    assert staged(repo) == ""


@pytest.mark.parametrize(
    ("do", "undo"),
    [
        (["fix", "--yes"], ["fix", "--undo", "--yes"]),
        (["connect", "copilot-cli"], ["disconnect", "copilot-cli"]),
    ],
)
def test_taking_a_file_out_of_one_worktree_keeps_the_others_ignored(repo, tmp_path, monkeypatch, do, undo):
    beside = worktree(repo, tmp_path / "feature")
    worked_in(repo, *PATTERN)
    for folder in (beside, repo):
        monkeypatch.chdir(folder)
        assert navin(*do)["changes"]
    assert navin(*undo)["changes"]
    assert git(beside, "status", "--short", "--ignored").startswith("!!")
    assert staged(beside) == ""


def test_a_linked_list_of_ignored_files_stays_a_link(repo, tmp_path):
    (own := tmp_path / "ignored").write_text("*.log\n")
    (exclude := repo / ".git/info/exclude").unlink()
    exclude.symlink_to(own)
    worked_in(repo, *PATTERN)
    navin("fix", "--yes")
    assert staged(repo) == ""
    navin("fix", "--undo", "--yes")
    assert exclude.is_symlink()
    assert own.read_text().startswith("*.log\n")


def test_a_personal_file_that_is_a_hard_link_to_a_tracked_one_gets_no_line(repo):
    (repo / "CLAUDE.local.md").hardlink_to(repo / "CLAUDE.md")
    worked_in(repo, *PATTERN)
    assert navin("fix", "--yes")["changes"]
    assert git(repo, "diff") == ""


def test_a_diff_masks_the_lines_around_a_change(repo):
    (repo / "CLAUDE.md").write_text('Log in with password = "swordfish".\n')
    worked_in(repo, *missing("docs/old.md"))
    assert 'Log in with password = "***".' in run("fix", "--yes").stdout


def test_a_personal_file_is_ignored_also_when_the_same_run_makes_the_first_shared_one(repo):
    git(repo, "rm", "-q", "CLAUDE.md")
    worked_in(repo, *missing("docs/old.md"), *missing("docs/old.md"), *PATTERN)
    assert [file["file"] for file in navin("fix", "--yes")["files"]] == ["CLAUDE.md", "CLAUDE.local.md"]
    assert "CLAUDE.local.md" not in staged(repo)
