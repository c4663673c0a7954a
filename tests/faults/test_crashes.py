"""A kill, a torn write and a full disk, at every step of every operation that changes what serves."""

import re
import subprocess
import sys

import pytest

from navin.lifecycle import training
from navin.operations import opening
from tests.support.learners import PolicyDriver
from tests.support.places import ROOT
from tests.support.project import Project


def state_of(driver, operation):
    """The call that causes a cut withdraws its line, whether or not the cut follows."""
    status = driver.cli("status")
    facts = {name: status[name] for name in (driver.switch, "live", "active", "previous", "verdict", "flags")}
    frozen = status["frozen"] and status["frozen"]["version"]
    given = list(driver.project.tools()) if operation == "cut" else driver.advice()
    return facts | {"frozen": frozen, "gate": status["gate"]["reasons"], "given": given}


def ids_of(driver):
    return [row.id for row in getattr(opening, driver.name)(driver.project.folder).store.rows]


def shape_of(project):
    """Many steps leave the same files, and one check of those is enough."""
    files = project.files().items()
    return frozenset((re.sub(r"\.\w+\.tmp$", ".tmp", name), len(content)) for name, content in files)


def survivors(driver, operation, folder):
    """A driver for each different project that a fault leaves, once its state has proven whole."""
    folder = folder / "tries"
    victim = [
        sys.executable,
        "-m",
        "tests.faults.victim",
        driver.project.folder,
        driver.name,
        operation,
        folder,
    ]
    subprocess.run(victim, cwd=ROOT, check=True)
    tries = {path.name: type(driver)(Project(path / "project")) for path in sorted(folder.iterdir())}
    old = state_of(driver, operation)
    new = state_of(tries.pop("unharmed"), operation)
    assert {name.partition("-")[0] for name in tries} == {"kill", "tear", "fill_disk"}

    distinct = list({shape_of(found.project): found for found in tries.values()}.values())
    states = [state_of(found, operation) for found in distinct]
    assert [state for state in states if state not in (old, new)] == []
    assert old in states
    assert new in states
    assert (old == new) == (operation == "rotate")
    return distinct


def every_command_works(driver):
    for command in ("checkpoints", "scoreboard", "journal", "log", "run"):
        driver.cli(command)
    if driver.cli("train")["active"]:
        for command in (["freeze", "--yes"], ["exam"], ["ab"], ["rollback"]):
            driver.cli(*command)
    assert not list(driver.cli.folder.rglob("*.tmp"))
    assert not driver.cli("off")["enabled"]


def first_training(driver):
    driver.start()
    driver.teach()


def go_live(driver):
    first_training(driver)
    driver.cli("train")
    driver.cli("set", driver.switch, "on")


def better_rows(driver):
    go_live(driver)
    driver.improve()


def second_checkpoint(driver):
    better_rows(driver)
    assert driver.cli("train")["active"] == 2


def new_heldout_rows(driver):
    go_live(driver)
    driver.teach(1)


def one_miss_from_a_cut(driver):
    second_checkpoint(driver)
    driver.act(9, as_advised=False)


@pytest.mark.parametrize(
    ("operation", "prepare"),
    [
        ("train", first_training),
        ("train", better_rows),
        ("freeze", new_heldout_rows),
        ("rollback", second_checkpoint),
        ("cut", one_miss_from_a_cut),
    ],
)
@pytest.mark.slow
def test_the_state_is_the_old_or_the_new_one(learner, operation, prepare, tmp_path):
    prepare(learner)
    for survivor in survivors(learner, operation, tmp_path):
        every_command_works(survivor)


@pytest.mark.slow
def test_an_adoption_is_whole_too(project, tmp_path):
    author = PolicyDriver(Project(tmp_path / "author"))
    adopter = PolicyDriver(project)
    second_checkpoint(author)
    author.cli("publish", "--yes", "--name", "better")
    go_live(adopter)
    for survivor in survivors(adopter, "adopt", tmp_path):
        every_command_works(survivor)


@pytest.mark.slow
def test_a_rotation_loses_no_row_and_the_import_can_be_finished(live, tmp_path):
    before = ids_of(live)
    found = survivors(live, "rotate", tmp_path)
    assert any((survivor.cli.folder / "trajectories.1.jsonl").exists() for survivor in found)
    live.teach(1)
    for survivor in found:
        assert ids_of(survivor)[: len(before)] == before
        survivor.teach(1)
        assert ids_of(survivor) == ids_of(live)
        every_command_works(survivor)


def test_a_checkpoint_that_a_killed_training_left_does_not_stop_the_next_run(trained):
    trained.improve()
    before = trained.project.files()
    trained.cli("train")
    for name, content in before.items():
        (trained.project.folder / name).write_bytes(content)
    training.train(getattr(opening, trained.name)(trained.project.folder), "auto")
    assert trained.cli("status")["active"] == 3
