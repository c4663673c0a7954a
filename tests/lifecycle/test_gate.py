import json
import shutil
import subprocess

from tests.support.places import link, needs_git
from tests.support.project import Project


def test_the_switch_is_refused_before_an_exam(learner):
    learner.start()
    assert "no trained checkpoint is active" in learner.cli.refused(
        "gate_closed", "set", learner.switch, "on"
    )


def test_an_open_gate_advises_nobody_until_a_person_says_so(trained):
    assert (trained.advice(), trained.project.tools()) == ("", {})


def test_an_edited_flag_advises_nobody(trained):
    path = trained.project.home / trained.flag_file
    path.write_text(json.dumps(json.loads(path.read_text()) | {trained.switch: True}))
    assert trained.advice() == ""
    assert "until you approve it on this machine" in trained.cli("status")["notes"][0]


@needs_git
def test_git_carries_the_flags_and_no_approval(live):
    git = ["git", "-C", live.project.folder]
    subprocess.run([*git, "init", "-q"], check=True)
    shared = subprocess.check_output([*git, "ls-files", "-o", "--exclude-standard"], text=True).split()
    assert f".navin/{live.flag_file}" in shared
    assert [name for name in shared if name.count("/") > 1] == []


def test_a_whole_copy_serves_unchanged(live, tmp_path):
    copy = Project(tmp_path / "production")
    shutil.copytree(live.project.home, copy.home)
    assert type(live)(copy).advice() == live.advice()


def test_off_needs_a_person_again(live):
    assert live.cli("off")[live.switch] is False
    assert live.cli("on")["gate"]["open"]
    assert live.advice() == ""


def test_a_changed_threshold_pauses_advice_until_the_next_run(live):
    status = live.cli("set", "confidence_threshold", "0.75")
    assert status[live.switch]
    assert status["gate"]["open"] is False
    assert live.advice() == ""
    assert not live.cli("exam")["gate"]["open"]
    assert live.cli("run")["gate"]["open"]
    assert live.advice()


def test_a_damaged_checkpoint_serves_nothing_and_names_the_repair(live):
    path = live.cli.folder / "checkpoints/000001.json"
    path.write_bytes(path.read_bytes()[:-40])
    assert live.advice() == ""
    assert f"navin agi {live.name} train" in live.cli("status")["gate"]["reasons"][0]
    assert live.cli("train")["gate"]["open"]


def test_a_newer_state_is_refused_and_left_alone(live):
    path = live.cli.folder / "active.json"
    path.write_text('{"v": 2}')
    assert live.advice() == ""
    live.cli.refused("newer_format", "train")
    assert live.cli("off")["enabled"] is False
    assert path.read_text() == '{"v": 2}'


def test_a_linked_folder_is_never_written_through(trained, tmp_path):
    elsewhere = trained.cli.folder.rename(tmp_path / "elsewhere")
    link(trained.cli.folder, elsewhere)
    before = Project(elsewhere).files()
    trained.cli.refused("unsafe_path", "train")
    assert Project(elsewhere).files() == before


def test_approving_a_flag_that_was_edited_is_journalled(trained):
    path = trained.project.home / trained.flag_file
    path.write_text(path.read_text().replace(f'"{trained.switch}": false', f'"{trained.switch}": true'))
    trained.cli("set", trained.switch, "on")
    trained.cli("set", trained.switch, "on")
    assert trained.cli.events().count(f"{trained.switch}_on") == 1
