"""What the page states is true of the project as it stands, and its numbers are the command line's."""

import re

import pytest

from tests.panel.served import Served
from tests.support.calls import bash, history, tool
from tests.support.episodes import routine
from tests.support.hooks import navin
from tests.support.learners import DRIVERS
from tests.support.repositories import PYTHON, RENAMED, missing, repository, worked_in

pytestmark = pytest.mark.slow


@pytest.fixture
def ids(project):
    """Two findings with like ids and a fix each."""
    repository(
        project.folder, {"CLAUDE.md": "Read lint.yml.\nRead ci.yml.\n", "lint.yaml": "", "ci.yaml": ""}
    )
    other = [
        call | {"args": {"file_path": call["args"]["file_path"].replace("lint", "ci")}} for call in RENAMED
    ]
    worked_in(project.folder, *RENAMED, *other)
    first, second = (found["id"] for found in navin(project, "scan")["findings"])
    return first, second


def named_button(report):
    return re.fullmatch("Next, press “(.*)”.", report["said"][-1])[1]


@pytest.mark.parametrize("kind", DRIVERS)
def test_the_button_that_a_notice_names_is_there_also_with_no_agent_connected(project, kind):
    driver = kind(project)
    driver.start()
    driver.teach()
    driver.cli("train")
    driver.cli("set", driver.switch, "on")
    page = Served(project)
    report = page.press(f"{driver.name}/import", path=str(project.log_of(driver.lesson(1))))
    assert {named_button(report), "Connect"} <= set(page.buttons(f"{driver.name}/summary"))
    assert "Python API needs no connection" in page.text(f"{driver.name}/summary")
    assert "It gets none" not in page.text(f"{driver.name}/advice")


def test_an_import_that_outdates_the_frozen_set_names_the_button_for_that(project):
    project.learn(history(lambda rng: [bash("ls")]))
    page = Served(project)
    report = page.press("world/import", path=str(project.log_of(history(seed=1, first=40))))
    assert named_button(report) == "See the new advice"
    assert "See the new advice" in page.buttons("world/summary")


def test_it_advises_only_while_it_has_advice(project):
    project.go_live(history(lambda rng: missing("notes.md")))
    navin(project, "connect", "claude-code")
    page = Served(project)
    assert "It advises your agent." in page.text("world/summary")
    before = page.get("/moment/world")
    (project.folder / "notes.md").touch()
    assert "Advise is on, but it has no advice just now." in page.text("world/summary")
    assert page.get("/moment/world") != before


def test_it_promises_no_training_that_a_flag_prevents(project):
    project.learn(history(lambda rng: [bash("ls")]))
    navin(project, "connect", "claude-code")
    page = Served(project)
    assert "The flag train is off" in page.text("world/summary")
    project.world("set", "train", "on")
    assert "It trains again as your agent works." in page.text("world/summary")
    project.world("set", "log", "off")
    assert "It records none" in page.text("world/summary")


def test_a_notice_holds_until_its_change_is_taken_back_by_any_means(project, ids):
    page, file = Served(project), project.folder / "CLAUDE.md"
    original = file.read_text()
    for action, fields, take_back in (
        ("apply", {"id": ids[0]}, lambda: navin(project, "fix", "--undo", "--yes")),
        ("apply", {"id": ids[0]}, lambda: file.write_text(original)),
        ("dismiss", {"id": ids[1]}, lambda: project.world("beliefs", "--restore")),
        ("connect", {"host": "claude-code"}, lambda: navin(project, "disconnect", "claude-code")),
    ):
        moment = page.press(f"project/{action}", **fields)["moment"]
        page.text("project/findings")
        assert moment in page.get("/moment/project")
        take_back()
        assert moment not in page.get("/moment/project")


@pytest.mark.parametrize("others_too", [False, True])
@pytest.mark.parametrize(
    ("first", "repeated", "said"),
    [
        (None, "project/dismiss", "this finding is dismissed already"),
        ("project/dismiss", "project/restore", "this is no longer dismissed"),
        ("project/dismiss", "world/restore", "this is no longer dismissed"),
        ("project/apply", "project/undo", "this change has been taken back already"),
    ],
)
def test_a_button_whose_work_is_done_says_just_that(project, ids, first, repeated, said, others_too):
    page = Served(project)
    for id_ in ids[: 1 + others_too] if first else ():
        assert page.press(first, id=id_)["ok"]
    assert page.press(repeated, id=ids[0])["ok"]
    before = project.files()
    assert page.press(repeated, id=ids[0])["said"] == [f"Nothing was done, because {said}."]
    assert project.files() == before


@pytest.mark.parametrize("action", ["apply", "dismiss"])
def test_a_finding_that_has_gone_is_not_taken_for_another(project, ids, action):
    gone = ids[0][:-3] + "xyz"
    said = Served(project).press(f"project/{action}", id=gone)["said"]
    assert said == ["Nothing was done, because this finding is no longer on the list."]


def test_a_refused_click_on_a_broken_flag_file_keeps_the_approval(project):
    project.go_live(history())
    file = project.home / "world-model.json"
    sound = file.read_bytes()
    file.write_text("{")
    assert Served(project).press("world/set", flag="enabled", value="on")["error"] == "bad_flags"
    file.write_bytes(sound)
    assert project.advice()


def test_it_says_when_the_findings_come_from_another_folder(project):
    worked_in(project.folder, *RENAMED)
    log = project.log_of(history())
    page = Served(project, log)
    assert f"come from {log}, in place of this project's own" in page.text("project/findings")
    page.press("project/read")
    assert "come from" not in page.text("project/findings")


def test_a_lead_is_given_in_points(project):
    project.start_policy(battery="off")
    scores = project.teach_policy(routine())["scores"]
    lead = 100 * (scores["head"]["accuracy"] - scores["baselines"][scores["baseline"]]["accuracy"])
    shown = Served(project).text("policy/tests")
    assert f"a simple guess. {lead:g} points ahead at least 5 points ahead yes" in shown
    assert "points ahead at least 10 points ahead yes" in shown


def test_the_findings_have_the_words_and_numbers_of_scan(project):
    worked_in(project.folder, *PYTHON, sessions=5)
    worked_in(project.folder, *RENAMED, *RENAMED, sessions=4)
    scan, shown = navin(project, "scan"), Served(project).text("project/findings")
    assert f"2 recurring mistakes cost 13 calls, of {scan['calls']} tool calls from 9 sessions." in shown
    for found in scan["findings"]:
        assert f"{found['calls']} calls in {found['sessions']} of {scan['sessions']} sessions" in shown
        assert f"Said: {found['message']}" in shown


def test_a_prediction_says_how_it_read_the_text(project):
    no_skill = tool("Skill", "Unknown skill: commit", failed=True, skill="commit")
    project.learn(history(lambda rng: [no_skill, *missing("Makefile")]))
    (project.folder / "notes").touch()
    page = Served(project)
    for named, text, reading, cls in (
        ("", "Makefile", "a file to read", "not_found"),
        ("", "notes", "a file to read", None),
        ("", "git status", "a shell command", None),
        ("", "https://example.com/a", "a page to fetch", None),
        ("Skill", "commit", '`Skill` with `{"skill": "commit"}`', "not_found"),
    ):
        report = page.press("world/try", tool=named, args=text)
        assert reading in report["read_as"]
        assert "navin read this as" in report["html"]
        if cls:
            assert f"expects `{cls}`" in report["said"][0]
