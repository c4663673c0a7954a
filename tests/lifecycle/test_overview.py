"""`navin agi status`, which does not look for a stale exam in a large call log."""

import subprocess
import sys

import pytest

from navin.lifecycle import gate, staleness
from tests.support.calls import history
from tests.support.hooks import navin
from tests.support.places import ROOT
from tests.support.project import run


def in_a_process(*words):
    command = [sys.executable, "-m", "navin", "agi", "status", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_the_installed_command_prints_the_same(live, options):
    words = ["-p", live.project.folder, *options]
    done = in_a_process(*words)
    assert (done.returncode, done.stdout) == (0, run("agi", "status", *words).stdout)


@pytest.mark.parametrize("words", [["-p", "nowhere", "--json"], ["-p"], ["--jsn"], ["-p", "--json", "."]])
def test_wrong_usage_exits_with_2(words):
    done = in_a_process(*words)
    assert (done.returncode, done.stdout) == (2, run("agi", "status", *words).stdout)


def test_with_a_large_journal_a_stale_exam_is_the_one_last_found(project, monkeypatch):
    def stale():
        with monkeypatch.context() as patch:
            patch.setattr(staleness, "QUICK_STATUS_MB", -1)
            patch.delattr(gate, "staleness")
            return navin(project, "agi", "status")["world"]["stale"]

    project.learn(history(lambda rng: []))
    assert stale() == []
    project.world("import", project.log_of(history(first=40, seed=1)))
    assert stale() == project.world("status")["stale"] != []
    project.world("freeze", "--yes")
    assert stale() == []
