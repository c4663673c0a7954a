"""What a learner says of itself follows from how it stands, and not from what once happened."""

import navin
from tests.support.calls import history
from tests.support.episodes import routine
from tests.support.repositories import PYTHON, missing, worked_in


def test_the_note_of_a_cut_does_not_say_which_checkpoint_is_active(live):
    live.act(10, as_advised=False)
    live.improve()
    live.cli("train")
    status = live.cli("status")
    assert status["active"] == 2
    [note] = [note for note in status["notes"] if "was cut" in note]
    assert "0 of the last 10" in note
    assert "active" not in note


def test_a_cut_is_not_told_again_once_a_person_has_switched_on_and_off(live):
    live.improve()
    live.cli("train")
    live.act(10, as_advised=False)
    live.cli("exam")
    live.cli("ab")
    live.cli("set", live.switch, "on")
    assert "was cut" not in live.cli.text("set", live.switch, "off")


def test_a_change_that_a_broken_flag_file_refuses_keeps_the_approval(live):
    file = live.project.home / live.flag_file
    sound = file.read_bytes()
    file.write_text("{")
    before = live.project.files()
    for words in (["on"], ["off"], ["set", live.switch, "on"], ["set", live.switch, "off"]):
        live.cli.refused("bad_flags", *words)
    assert live.project.files() == before
    file.write_bytes(sound)
    assert live.cli("status")["live"]


def test_an_agent_that_holds_the_tool_needs_no_hook(live):
    assert "no hook works" in live.cli.text("status")
    with navin.open(live.project.folder) as opened:
        opened.tools()
        assert live.cli("status")["tool_is_held"]
        assert "no hook works" not in live.cli.text("status")


def test_an_agent_is_not_said_to_get_advice_when_there_is_none(project):
    project.go_live(history(lambda rng: missing("notes.md")))
    assert project.world("status")["has_advice"] is True
    (project.folder / "notes.md").touch()
    assert project.advice() == ""
    assert project.world("status")["has_advice"] is False
    assert "there is none to give just now" in project.world.text("status")


def test_force_does_not_claim_to_have_trained(project):
    project.start_policy(battery="off")
    project.teach_policy(routine())
    project.policy("train")
    said = project.policy.text("force", "--number", "2")
    assert said.startswith("Forced a saved checkpoint. Checkpoint 2 is now active.")


def test_the_next_steps_lead_to_imported_runs_also_after_an_early_training(project):
    project.start_policy()
    project.policy("train")
    project.policy("set", "steer", "on")
    assert not project.teach_policy(routine())["activated"]
    steps = []
    while (step := project.policy("status")["next"]) and len(steps) < 5:
        steps.append(step.removeprefix("navin agi policy "))
        project.policy(*steps[-1].split())
    assert steps == ["set battery off", "freeze --yes", "train"]
    assert project.policy("status")["active"] == 3


def test_an_import_that_found_nothing_is_proposed_again_once_there_are_transcripts(project):
    project.world("on")
    project.world.refused("no_calls", "import")
    assert project.world("status")["next"] is None
    worked_in(project.folder, *PYTHON)
    assert project.world("status")["next"] == "navin agi world import"


def test_the_note_of_a_failed_training_says_when_that_was(project):
    project.start_policy()
    project.write_cases({"id": "half"})
    assert project.policy.run("train").exit_code == 1
    project.write_cases()
    failure = project.policy("journal")["events"][-1]
    [note] = project.policy("status")["notes"]
    assert note.endswith(f"(at {failure['ts'][:10]} {failure['ts'][11:16]} UTC)")
