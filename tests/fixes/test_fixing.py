import os
import subprocess
import sys

import pytest

from navin.fixes import block
from navin.generated.fixes.settings import MAX_BLOCK_LINES
from tests.fixes.conftest import NO_SETTING, RULES, committed, left, navin, reviewed
from tests.support.calls import bash, read
from tests.support.places import corpus, posix_only
from tests.support.project import Project, run
from tests.support.repositories import PATTERN, PYTHON, RENAMED, git, missing, worked_in

UNREACHABLE = [
    bash("curl -s https://build.corp.example/a", "curl: (6) Could not resolve host: build.corp.example", 6)
]


def lines(path):
    return [entry.text for entry in block.entries(path.read_text())]


def test_without_a_terminal_it_shows_the_changes_and_makes_none(repo):
    worked_in(repo, *missing("docs/old.md"), *PATTERN)
    before = Project(repo).files()
    refused, dry = navin("fix"), navin("fix", "--dry-run")
    assert (refused["status"], refused["error"], dry["status"]) == (1, "confirmation_needed", 0)
    assert [file["file"] for file in dry["files"]] == ["CLAUDE.md", "CLAUDE.local.md"]
    assert "+- Do not use the path `docs/old.md`" in run("fix").stdout
    assert Project(repo).files() == before


def test_yes_takes_the_catalogues_fixes_and_a_learned_one_only_by_name(repo):
    worked_in(repo, *missing("docs/old.md"), *PYTHON)
    [learned] = (first := navin("fix", "--yes"))["left"]
    assert (first["status"], learned["why"], len(lines(repo / "CLAUDE.md"))) == (0, "not_routine", 1)
    assert not (repo / "CLAUDE.local.md").exists()
    navin("fix", "--yes", learned["id"][-6:].upper())
    assert lines(repo / "CLAUDE.local.md") == ["Run `python3`, not `python`."]
    assert git(repo, "status", "--short") == " M CLAUDE.md\n"


def test_a_second_run_adds_nothing_and_undo_restores_run_by_run(repo):
    worked_in(repo, *missing("docs/old.md"))
    navin("fix", "--yes")
    once = (repo / "CLAUDE.md").read_bytes()
    assert (left(navin("fix", "--yes")), navin("scan")["findings"][0]["fixed_in"]) == (
        ["done"],
        ["CLAUDE.md"],
    )
    worked_in(repo, *missing("docs/other.md"), *PATTERN)
    navin("fix", "--yes")
    assert navin("fix", "--undo")["error"] == "confirmation_needed"
    navin("fix", "--undo", "--yes")
    assert (repo / "CLAUDE.md").read_bytes() == once
    assert not (repo / "CLAUDE.local.md").exists()
    navin("fix", "--undo", "--yes")
    assert git(repo, "status", "--short") == ""
    assert "navin" not in (repo / ".git/config").read_text() + (repo / ".git/info/exclude").read_text()
    assert "nothing to undo" in run("fix", "--undo", "--yes").stdout


def test_a_line_that_names_the_wrong_thing_is_mended_and_nothing_is_added(repo):
    text = "Lint by `lint.yml`, see ./lint.yml.\r\nNot `my-lint.yml`.\r\n"
    (repo / "CLAUDE.md").write_bytes(text.encode())
    (repo / "lint.yaml").touch()
    worked_in(repo, *RENAMED)
    _, [offer] = reviewed("yes")
    assert offer.proposal.action == "mend"
    assert offer.introduction.finding["calls"] == 3
    assert offer.introduction.calls[0]["then"] == "lint.yaml"
    assert (
        repo / "CLAUDE.md"
    ).read_bytes() == b"Lint by `lint.yaml`, see ./lint.yaml.\r\nNot `my-lint.yml`.\r\n"
    assert [left(navin("fix", *words)) for words in ([], ["--yes", offer.proposal.id])] == [["done"]] * 2
    (repo / "CLAUDE.md").write_bytes(b"New.\r\n" + (repo / "CLAUDE.md").read_bytes())
    navin("fix", "--undo", "--yes")
    assert (repo / "CLAUDE.md").read_bytes() == b"New.\r\n" + text.encode()


def test_a_mend_about_the_machine_can_be_turned_down_for_a_personal_line(repo):
    (repo / "CLAUDE.md").write_text("Run `python app.py`.\n")
    worked_in(repo, *PYTHON)
    _, seen = reviewed(*NO_SETTING, "no", "yes")
    assert [offer.proposal.action for offer in seen[-2:]] == ["mend", "add"]
    assert ((repo / "CLAUDE.md").read_text(), len(lines(repo / "CLAUDE.local.md"))) == (
        "Run `python app.py`.\n",
        1,
    )


def test_no_asks_again_and_never_does_not_until_it_is_undone(repo):
    worked_in(repo, *missing("docs/old.md"))
    assert left(reviewed("no")[0]) == ["declined"]
    reviewed("never")
    assert (reviewed()[1], navin("scan")["discarded"], (repo / "CLAUDE.md").read_text()) == ([], 1, RULES)
    reviewed("yes", undo=True)
    assert left(reviewed("quit")[0]) == ["not_asked"]


def test_a_typed_line_is_checked_and_shown_before_it_is_written(repo):
    worked_in(repo, *missing("docs/old.md"))
    _, seen = reviewed("a <!-- navin:end -->", "Read docs/new.md.", "yes")
    assert "cannot hold" in seen[1].problem
    assert lines(repo / "CLAUDE.md") == ["Read docs/new.md."]


@pytest.mark.parametrize("edit", [("Do not use", "Never use"), (" <!-- navin:missing", " <!-- was:missing")])
def test_a_line_that_the_person_edited_is_theirs(repo, edit):
    worked_in(repo, *missing("docs/old.md"))
    navin("fix", "--yes")
    (repo / "CLAUDE.md").write_text(edited := (repo / "CLAUDE.md").read_text().replace(*edit))
    assert left(navin("fix", "--yes")) == ["done"]
    (repo / "docs").mkdir()
    (repo / "docs/old.md").touch()
    assert (navin("fix", "--yes")["changes"], left(navin("fix", "--undo", "--yes"))) == ([], ["changed"])
    assert (repo / "CLAUDE.md").read_text() == edited


def test_a_line_whose_cause_is_gone_is_offered_for_removal_even_without_transcripts(repo, home):
    worked_in(repo, *missing("src/b.py"))
    navin("fix", "--yes")
    written = (repo / "CLAUDE.md").read_text()
    for transcript in home.rglob("*.jsonl"):
        transcript.unlink()
    assert navin("fix")["changes"] == []
    (repo / "src/b.py").touch()
    _, [offer] = reviewed("yes")
    assert (offer.proposal.note, (repo / "CLAUDE.md").read_text()) == ("`src/b.py` exists now.", RULES)
    navin("fix", "--undo", "--yes")
    assert (repo / "CLAUDE.md").read_text() == written


def test_the_block_holds_the_ten_costliest(repo):
    calls = [read(f"docs/{name}.md", exists=False) for name in "abcdefghijkl"]
    worked_in(repo, *calls)
    worked_in(repo, calls[-1], sessions=1)
    report = navin("fix", "--yes")
    assert (report["status"], left(report), len(lines(repo / "CLAUDE.md"))) == (
        0,
        ["full"] * 2,
        MAX_BLOCK_LINES,
    )
    assert "docs/l.md" in (repo / "CLAUDE.md").read_text()
    assert navin("fix", "--yes", report["left"][0]["id"])["error"] == "nothing_written"


def test_an_address_reaches_a_tracked_file_only_after_a_person_has_seen_it(repo):
    worked_in(
        repo,
        bash("./deploy.sh", "deploy.sh: no target", 2),
        bash("./deploy.sh --host=db.corp.example"),
        *UNREACHABLE,
    )
    navin("fix", "--yes", *(found["id"] for found in navin("scan")["findings"]))
    Project(repo).world("on"), Project(repo).world("import"), Project(repo).world("beliefs", "--render")
    git(repo, "add", "-A")
    assert "corp.example" in (repo / "CLAUDE.local.md").read_text()
    assert "corp.example" not in git(repo, "diff", "--cached")


def test_a_path_of_the_machine_and_a_secret_stay_out_of_shared_files_and_diffs(repo):
    (repo / "CLAUDE.md").write_text(f"Use API_TOKEN={(secret := 'ghp_' + 'aB3d' * 9)}\n")
    worked_in(repo, *missing("/opt/tools/setup.md"), *missing("docs/old.md"))
    assert secret not in run("fix", "--yes").stdout
    assert "/opt/" not in (repo / "CLAUDE.md").read_text()
    assert "/opt/" in (repo / "CLAUDE.local.md").read_text()


def test_global_instructions_need_a_terminal(repo, home, tmp_path):
    for folder in (repo, tmp_path / "gone"):
        worked_in(folder, *PATTERN, *missing("docs/old.md"), sessions=2)
    assert {navin("fix", "--global", *words)["error"] for words in ([], ["--yes"])} == {"terminal_needed"}
    assert navin("fix", "--yes", "-p", home)["error"] == "usage"
    assert reviewed(*NO_SETTING, "yes", everywhere=True)[0]["files"][0]["file"] == str(
        home / ".claude/CLAUDE.md"
    )
    assert (len(lines(home / ".claude/CLAUDE.md")), git(repo, "status", "--short")) == (1, "")
    worked_in(repo, *PATTERN)
    assert left(navin("fix")) == ["done"]
    reviewed("yes", everywhere=True, undo=True)
    assert not (home / ".claude/CLAUDE.md").exists()


@posix_only("pseudo-terminals")
def test_at_a_real_terminal(repo):
    worked_in(repo, *missing("docs/old.md"), *PATTERN)
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"what\ne\nRead the wiki.\nY\n\x04")
    done = subprocess.run(
        [sys.executable, "-m", "navin", "fix"], stdin=terminal, capture_output=True, text=True
    )
    assert (done.returncode, lines(repo / "CLAUDE.md")) == (0, ["Read the wiki."])
    assert "File does not exist." in done.stderr
    assert "You stopped before" in done.stdout


@pytest.mark.slow
def test_one_word_of_a_public_projects_instructions(repo, tmp_path):
    logs = corpus("entire-cli", tmp_path)
    project = corpus("repositories", tmp_path) / "entire-cli"
    original = (project / "instructions.txt").read_bytes()
    (repo / "CLAUDE.md").write_bytes(original)

    without_its_files = navin("fix", "--yes", "617983", "--from", logs)
    assert left(without_its_files) == ["contradicted"]
    assert (repo / "CLAUDE.md").read_bytes() == original

    committed(repo, dict.fromkeys((project / "files.txt").read_text().splitlines(), ""))
    (repo / "CLAUDE.md").write_bytes(original)
    navin("fix", "--yes", "617983", "--from", logs)
    assert original.count(b".golangci.yml") == 1
    assert (repo / "CLAUDE.md").read_bytes() == original.replace(b".golangci.yml", b".golangci.yaml")
