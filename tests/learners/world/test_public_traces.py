from tests.support.findings import scan
from tests.support.places import corpus


def learn(project, folder):
    project.world("on")
    project.world("import", folder)
    return project.world("train")


def test_a_real_recurring_failure_opens_the_gate_and_is_named(project, tmp_path):
    assert learn(project, corpus("context-evaluator", tmp_path))["gate"]["open"]
    project.world("set", "advise", "on")
    assert project.advice().startswith("navin: `rtk bun`")


def test_a_real_project_with_nothing_recurring_keeps_its_gate_closed(project, tmp_path):
    assert learn(project, corpus("cc-backend", tmp_path))["verdict"] == "up"
    assert "0 calls from 0 sessions" in project.world.refused("gate_closed", "set", "advise", "on")


def test_real_mistakes_are_found_with_their_fix(project, tmp_path):
    found = {one["cause"]: one for one in scan(project, corpus("context-evaluator", tmp_path))["findings"]}
    assert (found["unknown-command"]["fix"], found["unknown-command"]["calls"]) == ("Use `bun` instead.", 65)
    assert {"unknown-skill", "edit-before-read", "folder-read-as-file"} < set(found)
