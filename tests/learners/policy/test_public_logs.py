import pytest

import navin
from tests.support.places import corpus

pytestmark = pytest.mark.slow


def test_real_eval_logs_steer_until_an_agent_ignores_them(project, tmp_path):
    def call_only(tool, sessions):
        with navin.open(project.folder) as opened:
            for number in range(sessions):
                opened.session(number).begin_turn(prompt)
                opened.session(number).observe(tool, {}, "text")

    logs = corpus("tau2-airline", tmp_path)
    prompt = "I want to cancel my flight."
    for command in (["on"], ["import", logs], ["train"]):
        project.world(*command)
    project.policy("on")
    assert project.policy("train")["active"] == 1
    for command in project.policy("import", logs)["commands"]:
        report = project.policy(*command.split()[3:])
    assert report["active"] == 2
    project.policy("set", "steer", "on")
    assert "(`ask`)" in project.advice(prompt)

    call_only("book_reservation", 10)
    status = project.policy("status")
    assert status["steer"] is False
    assert status["active"] == 1
    assert project.advice(prompt) == ""
