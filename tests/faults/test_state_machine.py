"""Any order of operations, by people, agents and editors, keeps the five invariants."""

import json
import os
import shutil
from itertools import count

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from navin.lifecycle import frozen
from navin.operations import opening
from tests.support.project import Project, read_lines

RUNS = int(os.environ.get("NAVIN_TEST_RUNS", 12))


class Life(RuleBasedStateMachine):
    """One learner's project under random operations, with what must be true of it by now."""

    def __init__(self, driver):
        super().__init__()
        self.driver = driver
        self.cli = driver.cli
        self.approved = True  # by a person, and neither cut nor switched off since
        self.tampered = False
        self.cuts = 0
        self.checkpoints = {}

    def succeeds(self, *words):
        return json.loads(self.cli.run(*words, "--json").stdout)["ok"]

    @rule(command=st.sampled_from(["train", "run", "exam", "ab", "rollback", "on"]))
    def command(self, command):
        assert not (self.succeeds(command) and self.tampered and command in ("train", "exam", "ab"))

    @rule(lesson=st.integers(0, 2), trains=st.booleans())
    def teach(self, lesson, trains):
        if self.cli("status")["enabled"] and not self.tampered:
            if lesson:
                self.driver.teach(lesson)
            else:
                self.driver.improve()
            self.command("train" if trains else "run")

    @rule()
    def freeze(self):
        if self.succeeds("freeze", "--yes"):
            self.tampered = False

    @rule()
    def approve(self):
        was_open = self.cli("status")["gate"]["open"]
        assert self.succeeds("set", self.driver.switch, "on") == was_open
        self.approved |= was_open

    @precondition(lambda self: self.driver.name == "world")
    @rule()
    def approve_in_one_command(self):
        succeeded = self.succeeds("approve", "--yes")
        assert not (succeeded and self.tampered)
        self.approved |= succeeded

    @rule(master=st.booleans(), at_once=st.booleans())
    def switch_off(self, master, at_once):
        assert self.succeeds(*(["off"] if master else ["set", self.driver.switch, "off"]))
        self.approved = False
        if at_once:
            self.cli("on")

    @rule(
        flag=st.sampled_from(
            [("train", "off"), ("confidence_threshold", 0.75), ("confidence_threshold", 0.8)]
        )
    )
    def set_flag(self, flag):
        self.cli("set", *flag)

    @rule()
    def edit_the_switch(self):
        path = self.driver.project.home / self.driver.flag_file
        path.write_text(json.dumps(json.loads(path.read_text()) | {self.driver.switch: True}))

    @rule(as_advised=st.booleans())
    def act(self, as_advised):
        self.driver.act(10, as_advised)
        cuts = self.cli.events().count(f"{self.driver.switch}_cut")
        self.approved = self.approved and cuts == self.cuts
        self.cuts = cuts

    @rule()
    def tamper(self):
        path = self.cli.folder / "heldout.jsonl"
        path.write_text(path.read_text().replace(*self.driver.label, 1))
        self.tampered = True

    @precondition(lambda self: self.driver.name == "policy")
    @rule(number=st.integers(1, 3))
    def force(self, number):
        self.succeeds("force", "--number", number)

    @precondition(lambda self: self.driver.name == "policy")
    @rule(command=st.sampled_from([("publish", "--yes", "--name"), ("adopt",), ("unpublish",)]))
    def share(self, command):
        self.succeeds(*command, self.driver.project.folder.name)

    @invariant()
    def advice_needs_an_open_gate_and_a_person(self):
        status = self.cli("status")
        if self.driver.advice() or self.driver.project.tools() or status["live"]:
            assert status["gate"]["open"]
            assert self.approved
            assert not self.tampered
            assert (status["exam"]["verdict"], status["ab"]["verdict"]) == ("up", "gain")
            for result in (status["exam"], status["ab"]):
                assert result["binding"]["frozen"] == status["frozen"]["version"]
                assert result["binding"]["checkpoint"] == status["active"]

    @invariant()
    def a_checkpoint_is_never_rewritten(self):
        for path in (self.cli.folder / "checkpoints").iterdir():
            seen = path.stat().st_ino, path.read_bytes()
            assert self.checkpoints.setdefault(path.name, seen) == seen


def watch_the_learner(kind, monkeypatch):
    """The two invariants that leave no trace in a file. Returns how often each was checked."""
    fit = kind.fit
    examine = kind.examine
    compare = kind.compare
    checked = {"trainings": 0, "comparisons": 0}
    exams = []

    def no_heldout_row_is_trained_on(self, rows, check_budget):
        heldout = {row["id"] for row in read_lines(frozen.paths(self)[0])[1:]}
        assert not any(row.id in heldout or self.is_heldout(row) for row in rows)
        checked["trainings"] += 1
        return fit(self, rows, check_budget)

    def noting_the_version(self, head, rows, flags):
        exams.append((examine(self, head, rows, flags), frozen.header_of(rows).version))
        return exams[-1][0]

    def versions_are_never_compared(self, new, serving, earlier_losses):
        versions = [version for exam, version in exams if exam is new or exam is serving]
        assert versions == [versions[0]] * 2
        assert not earlier_losses or versions[0] in {own.binding.frozen for own in self.store.state().served}
        checked["comparisons"] += 1
        return compare(self, new, serving, earlier_losses)

    monkeypatch.setattr(kind, "fit", no_heldout_row_is_trained_on)
    monkeypatch.setattr(kind, "examine", noting_the_version)
    monkeypatch.setattr(kind, "compare", versions_are_never_compared)
    return checked


@pytest.mark.slow
def test_the_invariants_hold(live, tmp_path, monkeypatch):
    checked = watch_the_learner(type(getattr(opening, live.name)(tmp_path)), monkeypatch)
    copies = (shutil.copytree(live.project.folder, tmp_path / f"life-{number}") for number in count())
    run_state_machine_as_test(
        lambda: Life(type(live)(Project(next(copies)))),
        settings=settings(
            max_examples=RUNS,
            stateful_step_count=25,
            derandomize=True,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
    assert all(checked.values())
