import json
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import navin
from navin.learners.world.learner import World
from navin.panel.actions import ACTIONS
from tests.support.calls import history
from tests.support.episodes import FIX, routine
from tests.support.panel import Panel
from tests.support.project import run

SWITCH_ON = json.dumps({"flag": "enabled", "value": "on"})
HELD = "world_predict tool live in the agent"


def every_part(panel):
    stamps = json.loads(panel.request("GET", "/stamps").text)
    responses = [
        panel.request("GET", f"/part/{name}/{part}") for name in stamps for part in stamps[name]["parts"]
    ]
    assert {response.status for response in responses} == {200}
    return "".join(response.text for response in responses)


@pytest.fixture
def real_panel(project):
    with Panel(project) as served:
        yield served


def test_it_listens_on_loopback_only_and_reading_creates_nothing(real_panel, project):
    panel = real_panel
    page = panel.request("GET", f"/?token={panel.token}", X_Navin_Token="")
    assert "Switch on" in page.text
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    every_part(panel)
    listening = [
        one.laddr.ip for one in psutil.Process(panel.process.pid).net_connections() if one.status == "LISTEN"
    ]
    assert (listening, project.files()) == (["127.0.0.1"], {})


def test_without_the_token_or_from_elsewhere_nothing_is_read_or_changed(panel, project):
    strangers = [
        {"X_Navin_Token": ""},
        {"X_Navin_Token": panel.token[:-1] + "é"},
        {"Origin": "http://other.example"},
        {"Origin": f"http://127.0.0.1:{panel.port + 1}"},
        {"Origin": "null"},
        {"Host": f"other.example:{panel.port}"},
    ]
    requests = [("GET", path) for path in ("/", "/stamps", "/part/world/summary", "/static/panel.js")]
    for headers in strangers:
        for request in (*requests, ("POST", "/do/world/set", SWITCH_ON)):
            response = panel.request(*request, **headers)
            assert (response.status, response.text) == (403, "Open the URL that `navin panel` printed.")
    assert (panel.request("GET", "/do/world/set", SWITCH_ON).status, project.files()) == (405, {})
    assert (
        panel.request("POST", "/do/world/set", SWITCH_ON, Origin=f"http://127.0.0.1:{panel.port}").status
        == 200
    )


def test_ctrl_c_right_after_the_url_ends_it_quietly(project):
    with Panel(project) as panel:
        assert panel.token
    assert panel.process.returncode == 0


def test_a_port_in_use_is_a_clear_error(panel, project):
    result = run("panel", "--port", panel.port, "-p", project.folder)
    assert result.exit_code == 1
    assert f"port {panel.port} is in use" in result.stderr


def test_a_closed_gate_is_a_409_with_the_reasons(panel, project):
    project.world("on")
    assert panel.do("world/set", flag="advise", value="on") == (
        409,
        {"ok": False, "error": "gate_closed", "reasons": ["no trained checkpoint is active"]},
    )


@pytest.mark.parametrize(
    ("body", "status"),
    [("[", 400), ("[]", 400), ('{"path": "\\u0000"}', 400), ("x" * 300_000, 413)],
    ids=range(4),
)
def test_a_malformed_request(panel, body, status):
    assert panel.request("POST", "/do/world/import", body).status == status


def test_every_action_answers_an_empty_form_without_failing(panel, project):
    for start in (lambda: None, project.start_policy):
        start()
        statuses = {panel.do(f"{name}/{action}", yes=True)[0] for name in ACTIONS for action in ACTIONS[name]}
        assert statuses <= {200, 400, 409}


def test_freeze_force_and_publish_need_a_confirmation(panel, project):
    project.start_policy()
    for _ in range(2):
        project.policy("train")
    actions = ("world/freeze", "policy/force", "policy/publish")
    assert {panel.do(action, yes="no")[1]["error"] for action in actions} == {"confirmation_needed"}
    assert {panel.do(action, yes=True)[0] for action in actions} == {200}


def test_the_page_stays_usable_while_it_trains(panel, project):
    project.learn(history())
    with ThreadPoolExecutor(1) as pool, World(project.folder).store.lock("train"):
        training = pool.submit(panel.do, "world/train")
        while "Training" not in panel.request("GET", "/stamps").text:
            time.sleep(0.02)
        assert (panel.do("world/exam")[1]["error"], panel.do("world/set", flag="log", value="off")[0]) == (
            "busy",
            200,
        )
        assert "Use `python3`" in every_part(panel)
    assert training.result()[1]["checkpoint"] == 2


def test_the_tool_is_live_only_while_an_agent_really_holds_it(panel, project):
    project.go_live(history())
    with navin.open(project.folder) as opened:
        assert opened.live_tools()
        assert HELD not in panel.part("world/summary")
        opened.tools()
        assert HELD in panel.part("world/summary")
    assert HELD not in panel.part("world/summary")


def test_names_stay_text(panel, project):
    project.start_policy()
    project.teach_policy(routine(suite="SUITE"))
    project.policy("set", "steer", "on")
    for path in (*project.policy.folder.glob("*.json*"), project.world.folder / "trajectories.jsonl"):
        if path.name != "heldout.jsonl":
            hostile = "<img src=x>"
            path.write_text(
                path.read_text()
                .replace("SUITE", hostile)
                .replace("code-0", hostile)
                .replace("desk-0", hostile)
                .replace("exec|git", hostile)
            )
    shown = every_part(panel) + json.dumps(panel.do("policy/try", prompt=FIX)[0])
    assert "<img" not in shown
    assert shown.count("&lt;img") > 3


@pytest.mark.parametrize(
    "name", ["world/active.json", "world/heldout.jsonl", "world/checkpoints/000001.json", "world-model.json"]
)
def test_a_damaged_file_is_named_on_the_page(panel, project, name):
    project.go_live(history())
    (project.home / name).write_text("{")
    assert name in every_part(panel)
    assert "Switch it on" not in panel.part("world/summary")
