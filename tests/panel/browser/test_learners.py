"""The two learners, from off to live and to a cut."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.panel.browser.using import answer, assert_sound, button, press, told, unfold
from tests.support import mcp
from tests.support.calls import bash, history
from tests.support.episodes import ROUTINE, episode, routine
from tests.support.hooks import Host
from tests.support.panel import Panel
from tests.support.project import Project
from tests.support.repositories import missing

HELD = "world_predict tool live in the agent"


def test_from_an_empty_project_through_hooks_and_a_server_to_a_cut(panel, project, page):
    page.goto(panel.url)
    world, advice = page.locator("#world"), page.locator("#told .advice")
    assert_sound(page)
    press(world, "Switch on")
    expect(world.locator("[aria-current]")).to_contain_text("Log")
    project.world("set", "train", "off")
    page.locator("#world-speak").click()
    told(page, "No trained checkpoint is active")

    world.get_by_label("File or folder").fill(str(project.log_of(history())))
    press(world, "Import")
    told(page, "Next, press “Train now”.")
    press(world, "Train now")
    press(world, "Switch advise on")
    expect(world.locator("[aria-current]")).to_contain_text("Connect")
    expect(world).not_to_contain_text("It advises your agent")
    expect(page.locator("#told")).to_contain_text("No coding agent is connected")
    assert_sound(page)

    world.get_by_label("Your agent").select_option(label="Claude Code")
    press(world, "Connect")
    answer(page, "Connect", "settings.local.json")
    expect(world).to_contain_text("It advises your agent.")
    host = Host(project, connect=False)
    expect(advice).to_have_text(host.prompt())

    expect(world).not_to_contain_text(HELD)
    command = [sys.executable, "-m", "navin", "mcp", "-p", project.folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        server.stdin.write(mcp.lines(mcp.OPENING))
        server.stdin.flush()
        expect(world).to_contain_text(HELD)
        page.locator("#world-flag-beliefs").click()
        told(page, "beliefs is on")

        host.flap(10)
        expect(world).to_contain_text("was cut at")
        expect(world).not_to_contain_text(HELD)
    expect(page.locator("#notice")).to_be_hidden()
    expect(advice).to_have_count(0)
    expect(page.locator("#world-speak")).not_to_be_checked()
    expect(world.get_by_role("img", name="Rolling precision, live: 0%")).to_be_visible()
    expect(world.locator(".state .primary")).to_be_visible()
    assert_sound(page)


def test_the_times_under_a_plot_of_few_bars_stay_apart(panel, project, page):
    project.learn([call | {"ts": 1_700_000_000 + at // 60 * 60} for at, call in enumerate(history())])
    page.goto(panel.url)
    unfold(page.locator("#world"), "The exam and the A/B test")
    expect(page.locator("figure.classes .axis.x")).to_contain_text("2023-11-14 22:13")
    assert_sound(page)


def test_advice_and_a_prediction_follow_the_project(panel, project, page):
    project.go_live(history(lambda rng: missing("notes.md")))
    page.goto(panel.url)
    world, box = page.locator("#world"), page.locator("#world-answer")
    unfold(world, "Try a prediction")
    world.get_by_label("A command, a path").fill("notes.md")
    press(world, "Predict")
    expect(box).to_contain_text("expects not_found")
    expect(page.locator("#told")).to_contain_text("notes.md")
    (project.folder / "notes.md").touch()
    expect(page.locator("#told")).not_to_contain_text("notes.md")
    project.world("train")
    expect(box).to_contain_text("Checkpoint 2")


def test_the_prediction_box_takes_a_command_and_names_a_misspelling(panel, project, page):
    project.learn(history())
    page.goto(panel.url)
    world, box = page.locator("#world"), page.locator("#world-answer")
    unfold(world, "Try a prediction")
    for tool, text, said, has_chances in (
        ("", "python a.py", "Use python3 instead.", True),
        ("bahs", "ls", "did you mean bash?", False),
        ("", "npm test", "has not seen this call", True),
        ("bash", '{"comand": "ls"}', "did you mean command?", False),
        ("bash", '{"command"', "The arguments are not JSON", False),
    ):
        world.get_by_label("Tool, if").fill(tool)
        world.get_by_label("A command, a path").fill(text)
        press(world, "Predict")
        expect(box).to_contain_text(said)
        assert ("%" in box.inner_text()) == has_chances
        assert "--" not in box.inner_text()


def test_a_pause_is_announced_and_a_failed_test_is_not_called_done(panel, project, page):
    project.start_policy(battery="off")
    others = [["LS"], ["Grep"], ["Grep", "Read"], [*ROUTINE, "LS", "LS"]]  # so that no step is certain
    strays = [episode(f"stray-{n}", tools, split="train") for n, tools in enumerate(others * 2)]
    project.teach_policy(routine() + strays)
    project.policy("set", "steer", "on")
    page.goto(panel.url)
    policy = page.locator("#policy")
    unfold(policy, "Flags")
    policy.get_by_label("confidence_threshold", exact=True).fill("0.99")
    page.keyboard.press("Enter")
    answer(page, "Go on", "This will pause")
    told(page, "paused until the gate reopens")
    press(policy, "Test again")
    told(page, "the A/B test is flat")
    unfold(policy, "The exam and the A/B test")
    undefined = policy.get_by_role("row", name="right often enough to help")
    expect(undefined.locator(".mark")).to_have_text("not known")
    assert_sound(page)


def test_checkpoints_say_how_they_did_and_none_active_has_a_next_step(panel, project, page):
    project.start_policy(battery="off")
    project.teach_policy(routine())
    project.policy("set", "steer", "on")
    project.teach_policy(routine(name="other", cases=200, tools=["LS", "Write"], split="train"))
    page.goto(panel.url)
    policy = page.locator("#policy")
    unfold(policy, "Checkpoints, log and journal")
    rows = policy.get_by_role("table", name="policy checkpoints").locator("tbody tr")
    expect(rows.first).to_contain_text("worse than 1")
    expect(button(policy, "Force checkpoint 2")).to_have_count(0)

    press(policy, "Freeze")
    answer(page, "Cancel", "cannot be compared")
    project.policy("import", project.log_of(routine(first=40)))
    project.policy("freeze", "--yes")
    expect(rows.first).to_contain_text("not tested on today's frozen set")
    press(policy, "Roll back")
    answer(page, "Roll back", "No checkpoint will be active.")
    told(page, "paused")
    expect(button(policy, "Train now")).to_be_visible()


def test_new_advice_is_shown_before_it_is_approved(panel, project, page):
    project.learn(history(lambda rng: [bash("ls")]))
    project.world("import", project.log_of(history(seed=1, first=40)))
    page.goto(panel.url)
    for label in ("Cancel", "Allow it"):
        assert project.advice() == ""
        press(page.locator("#world"), "See the new advice")
        answer(page, label, "Use `python3` instead.")
    expect(page.locator("#told .advice")).to_contain_text("python3")
    assert "python3" in project.advice()


def test_from_the_battery_to_imported_suites(panel, project, page):
    project.start_policy()
    project.policy("train")
    project.policy("set", "steer", "on")  # with no agent connected, the next steps must still be there
    page.goto(panel.url)
    policy = page.locator("#policy")
    expect(policy.locator(".callout")).to_contain_text("only the bundled example cases")
    project.write_cases({"id": "half"})
    expect(policy.locator(".callout.bad").first).to_contain_text("cases.jsonl:1")
    project.write_cases()

    suites = [f"customer_support_{name}_workflows" for name in "abcdef"]
    unfold(policy, "Import eval logs")
    runs = [run for suite in suites for run in routine(name=suite, suite=suite, cases=12)]
    policy.get_by_label("File or folder").fill(str(project.log_of(runs)))
    press(policy, "Import")
    told(page, "Next, press “Leave out the bundled cases”.")
    press(policy, "Leave out the bundled cases")
    press(policy, "Freeze a new test set")
    answer(page, "Freeze")
    told(page, "The new frozen set has")
    press(policy, "Train now")
    told(page, "Checkpoint 2 is now active.")
    assert_sound(page)
    for suite in suites:
        expect(policy.get_by_role("row", name=re.compile(f"^{suite} 12 100.0%"))).to_be_visible()


def test_publish_and_adopt(panel, project, page, tmp_path):
    project.start_policy(battery="off")
    project.teach_policy(routine())
    other = Project(tmp_path / "other")
    other.start_policy(battery="off")
    other.policy("import", other.log_of(routine(name="theirs")))
    other.policy("freeze", "--yes")

    page.goto(panel.url)
    policy = page.locator("#policy")
    unfold(policy, "Publish and adopt")
    policy.get_by_label("Name, if you want one").fill("routine")
    press(policy, "Publish checkpoint 1")
    answer(page, "Publish")
    expect(button(policy, "Adopt routine")).to_be_visible()

    with Panel(other) as second:
        page.goto(second.url)
        unfold(policy, "Publish and adopt")
        press(policy, "Adopt routine")
        told(page, "Adopted routine. Checkpoint 1 is now active.")
        assert_sound(page)
        page.goto("about:blank")


def test_steering_that_only_imitates_is_asked_about_first(panel, project, page):
    project.start_policy(battery="off")
    project.teach_policy(routine() + routine(reward=0, final="Done!"))
    page.goto(panel.url)
    policy = page.locator("#policy")
    assert_sound(page)
    expect(policy.get_by_role("row", name="shuffled rewards")).to_contain_text("100.0% (100.0% to 100.0%)")
    for switch in policy.get_by_role("switch", name="steer").all():
        switch.click()
        answer(page, "Cancel", "cannot be told apart")
    assert not project.policy("status")["steer"]
