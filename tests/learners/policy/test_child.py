"""Children that really overrun, and really are killed."""

import json
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import psutil
import pytest

from navin.errors import Refusal
from navin.generated.policy import budget
from navin.learners.policy.learner import Params
from navin.operations import opening
from navin.operations.agi import learning
from tests.support.episodes import case, step
from tests.support.places import posix_only

pytestmark = pytest.mark.slow

ENDLESS = case(steps=[step("grep", pattern="(a+)+b")], workspace={"a.txt": "a" * 80})
GREEDY = case(steps=[step("edit_file", path="a.txt", old="o", new="o" * 1000, all=True)] * 3)


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "tmp").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    return folder


@pytest.fixture
def trained(on):
    on.policy("train")
    return on


def train(project, **limits):
    return learning.train(opening.policy(project.folder).with_params(Params(budget=budget.Params(**limits))))


def children():
    found = (
        child for child in psutil.Process().children(recursive=True) if child.status() != psutil.STATUS_ZOMBIE
    )
    return [child for child in found if "navin.policy.train_job" in child.cmdline()]


def once_replaying(scratch):
    while not any(scratch.glob("*/navin-case-*/a.txt")):
        time.sleep(0.01)
    return children()[0]


def assert_only_the_journal_changed(project, before, scratch, says):
    after = project.files()
    assert [name for name in after if after[name] != before.get(name)] == [".navin/policy/journal.jsonl"]
    [event] = project.policy("journal", "-n", 1)["events"]
    assert event["event"] == "train_failed", event
    assert says in event["reason"], event
    assert (project.policy("status")["active"], psutil.Process().children(), [*scratch.iterdir()]) == (
        1,
        [],
        [],
    )


@pytest.mark.parametrize(
    ("cases", "limits", "says"),
    [
        ([ENDLESS], {"max_seconds": Fraction(1)}, "longer than its limit of 1 s"),
        ([GREEDY], {}, "memory grew past 512 MB"),
        ([case(f"c{number}") for number in range(376)], {}, "401 cases to replay"),
    ],
    ids=["wall clock", "memory", "cases"],
)
def test_over_budget_n_stays(trained, scratch, cases, limits, says):
    trained.write_cases(*cases)
    before = trained.files()
    with pytest.raises(Refusal, match=says) as refused:
        train(trained, **limits)
    assert refused.value.code == "over_budget"
    assert_only_the_journal_changed(trained, before, scratch, says)


@posix_only("signals")
@pytest.mark.parametrize(
    ("blow", "says"), [("SIGKILL", "killed by signal 9"), ("SIGSTOP", "longer than its limit")]
)
def test_a_child_that_is_killed_or_stuck_leaves_n(trained, scratch, monkeypatch, blow, says):
    monkeypatch.setattr("navin.learners.policy.supervisor.GRACE_SECONDS", 1)
    trained.write_cases(ENDLESS)
    before = trained.files()
    with ThreadPoolExecutor(1) as pool:
        training = pool.submit(train, trained, max_seconds=Fraction(4))
        child = once_replaying(scratch)
        if hasattr(child, "rlimit"):
            assert psutil.RLIM_INFINITY not in (
                child.rlimit(psutil.RLIMIT_CPU)[0],
                child.rlimit(psutil.RLIMIT_AS)[0],
            )
        child.send_signal(signal.Signals[blow])
        with pytest.raises(Refusal, match=says):
            training.result()
    assert_only_the_journal_changed(trained, before, scratch, says)


def test_the_child_imports_no_web_provider_or_command_line_code(on):
    command = [sys.executable, "-X", "importtime", "-m", "navin.policy.train_job", "--project", on.folder]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["outcome"]["exam"]["activated"]
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "navin.learners.policy.replay" in imported
    assert imported.isdisjoint(
        {"http", "ssl", "urllib.request", "asyncio", "typer", "navin.cli", "navin.integrations"}
    )
