"""Whatever goes wrong, a person's text stays, and what navin says of it is true."""

import errno
import random
import subprocess
import sys
from pathlib import Path

import pytest

from navin.fixes import block
from navin.storage.ledger import Ledger
from navin.storage.system import native
from tests.fixes.conftest import RULES, committed, left, navin
from tests.fixes.victim import EXAMPLE, random_text
from tests.support.places import posix_only
from tests.support.project import Project
from tests.support.repositories import PATTERN, commit, git, missing, worked_in

ROOT = Path(__file__).parents[2]


def test_random_files_take_lines_and_give_them_back():
    rng, tried = random.Random(0), 0
    for _ in range(400):
        text = changed = random_text(rng).decode(errors="surrogateescape")
        try:
            had_block = block.has_empty_block(text)
        except ValueError:
            continue
        lines = [block.tagged(f"id-{number}", "Do this.") for number in rng.sample(range(9), 3)]
        on_top = rng.random() < 0.3
        for line in lines:
            changed = block.with_line(changed, line, on_top=on_top)
        assert set(lines) <= {line.strip() for line in block.inside(changed)}
        for line in rng.sample(lines, 3):
            [entry] = [entry for entry in block.entries(changed) if entry.line == line]
            changed = block.without(changed, entry, keeps_block=had_block)
        assert changed == text
        tried += 1
    assert tried > 300


@pytest.mark.parametrize(("seed", "cases"), [(0, 3), pytest.param(1, 120, marks=pytest.mark.slow)])
@posix_only("fork")
def test_random_files_lose_no_byte_to_fix_kill_and_undo(tmp_path, seed, cases):
    command = [sys.executable, "-m", "tests.fixes.victim", str(seed), str(cases), str(tmp_path)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) > cases / 2


def test_markers_in_a_fence_are_only_an_example(repo):
    committed(repo, {"CLAUDE.md": (text := f"```\n{EXAMPLE}\n```\n")})
    worked_in(repo, *missing("docs/old.md"), *PATTERN)
    assert len(navin("fix", "--yes")["changes"]) == 2
    assert (repo / "CLAUDE.md").read_text().startswith(text)
    navin("fix", "--undo", "--yes")
    assert (repo / "CLAUDE.md").read_text() == text


def test_hard_links_stay_one_file(repo):
    (repo / "AGENTS.md").hardlink_to(repo / "CLAUDE.md")
    worked_in(repo, *missing("docs/old.md"))
    navin("fix", "--yes")
    assert "docs/old.md" in (repo / "AGENTS.md").read_text()
    navin("fix", "--undo", "--yes")
    assert (repo / "AGENTS.md").samefile(repo / "CLAUDE.md")


def test_a_write_that_fails_at_the_second_link_changes_neither(repo, monkeypatch):
    (repo / "AGENTS.md").hardlink_to(repo / "CLAUDE.md")
    worked_in(repo, *missing("docs/old.md"))
    replace = native.replace

    def fail_for_one(draft, name):
        if Path(name).name == "AGENTS.md":
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(draft, name)

    monkeypatch.setattr(native, "replace", fail_for_one)
    assert left(navin("fix", "--yes")) == ["refused"]
    assert (repo / "CLAUDE.md").read_text() == RULES
    assert (repo / "AGENTS.md").samefile(repo / "CLAUDE.md")


def test_a_hard_link_out_of_sight_is_a_reason_to_refuse(repo, tmp_path):
    (tmp_path / "copy.md").hardlink_to(repo / "CLAUDE.md")
    worked_in(repo, *missing("docs/old.md"))
    assert "hard link" in navin("fix", "--yes")["reasons"][0]
    assert (repo / "CLAUDE.md").read_text() == RULES


def test_no_line_is_written_that_the_ledger_cannot_note(repo, monkeypatch):
    def fail(ledger, fixes):
        raise OSError(errno.ENOSPC, "No space left on device")

    worked_in(repo, *missing("docs/old.md"))
    monkeypatch.setattr(Ledger, "save", fail)
    assert left(navin("fix", "--yes")) == ["refused"]
    assert (repo / "CLAUDE.md").read_text() == RULES


def test_an_undo_on_another_commit_changes_nothing_and_works_later(repo):
    worked_in(repo, *missing("docs/old.md"))
    navin("fix", "--yes")
    commit(repo)
    git(repo, "checkout", "-q", "HEAD~1")
    before = Project(repo).files()
    assert left(navin("fix", "--undo", "--yes")) == ["changed"]
    assert Project(repo).files() == before
    git(repo, "checkout", "-q", "main")
    assert len(navin("effect")["fixes"]) == 1
    navin("fix", "--undo", "--yes")
    assert (repo / "CLAUDE.md").read_text() == RULES


def test_a_line_with_a_persons_sub_point_stays_above_it(repo):
    worked_in(repo, *missing("docs/old.md"))
    navin("fix", "--yes")
    text = (repo / "CLAUDE.md").read_text().replace("<!-- navin:end", "  - Ask first.\n<!-- navin:end")
    (repo / "CLAUDE.md").write_text(text)
    assert left(navin("fix", "--undo", "--yes")) == ["changed"]
    assert (repo / "CLAUDE.md").read_text() == text


def test_three_runs_at_once_write_each_line_once_and_leave_nothing_behind(repo):
    worked_in(repo, *missing("docs/old.md"), *missing("docs/other.md"), *PATTERN)
    command = [sys.executable, "-m", "navin", "fix", "--yes"]
    runs = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert len(Ledger(repo).read()) == 3
    for _ in runs:
        navin("fix", "--undo", "--yes")
    assert (repo / "CLAUDE.md").read_text() == RULES
    assert sorted(path.name for path in repo.iterdir()) == [".git", ".navin", "CLAUDE.md", "src"]
