"""No stray key, second click or old page changes what the person did not mean to change."""

import re

import pytest
from playwright.sync_api import expect

from tests.panel.browser.using import (
    answer,
    assert_focus_is_harmless,
    button,
    freeze_in_time,
    press,
    told,
    unfold,
)
from tests.support.calls import history, python_trap
from tests.support.episodes import routine
from tests.support.learners import DRIVERS
from tests.support.repositories import missing


@pytest.fixture
def two_checkpoints(project):
    project.start_policy(battery="off")
    project.teach_policy(routine())
    project.policy("train")
    project.policy("force", "--number", "2")


@pytest.mark.parametrize("kind", DRIVERS)
def test_after_switching_on_no_key_switches_anything_off(panel, project, page, kind):
    driver = kind(project)
    driver.start()
    driver.teach()
    driver.cli("train")
    page.goto(panel.url)
    section = page.locator(f"#{driver.name}")
    press(section, f"Switch {driver.switch} on")
    if driver.name == "policy":
        answer(page, "Go on")
    expect(section).to_contain_text("no coding agent is connected")
    assert_focus_is_harmless(page)
    for key in ("Space", "Enter"):
        page.keyboard.press(key)
    assert driver.cli("status")["live"]


def test_a_switch_keeps_the_focus_only_for_the_keyboard(panel, project, page):
    page.goto(panel.url)
    learn = page.locator("#world-learn")
    learn.click()
    expect(learn).to_be_checked()
    assert_focus_is_harmless(page)
    page.keyboard.press("Tab")
    expect(learn).to_be_focused()
    page.keyboard.press("Space")
    expect(learn).not_to_be_checked()
    expect(learn).to_be_focused()


def test_the_focus_leaves_a_button_that_has_come_to_mean_something_else(
    panel, project, page, two_checkpoints
):
    page.goto(panel.url)
    policy = page.locator("#policy")
    button(policy, "Roll back").focus()
    project.policy("rollback")
    expect(policy).to_contain_text("Checkpoint 1 is active.")
    assert_focus_is_harmless(page)


def test_discard_does_not_pass_the_focus_on_and_restore_is_for_one(panel, project, page):
    project.learn(history(lambda rng: [*python_trap(rng), *missing("gone.md")]))
    page.goto(panel.url)
    world = page.locator("#world")
    unfold(world, "Beliefs")
    for name in ("python", "gone.md"):
        button(world, f"Discard {name}").press("Enter")
        expect(button(world, f"Discard {name}")).to_have_count(0)
        assert_focus_is_harmless(page)
    project.world("import", project.log_of(history(lambda rng: [], seed=1, first=40)))
    restore = world.get_by_role("button", name="Restore")
    expect(restore).to_have_count(2)
    restore.first.click()
    told(page, "navin restored")
    expect(restore).to_have_count(1)


def test_a_double_click_does_its_work_once(panel, project, page, two_checkpoints):
    project.policy("publish", "--name", "mine", "--yes")
    page.goto(panel.url)
    policy, requests = page.locator("#policy"), []
    page.on("request", lambda request: "/do/" in request.url and requests.append(request.url.split("/")[-1]))
    button(policy, "Roll back").dblclick()
    expect(button(page, "Cancel")).to_be_focused()
    button(page.get_by_role("dialog"), "Roll back").dblclick()
    told(page, "Checkpoint 1 is active again")
    expect(policy).to_contain_text("Checkpoint 1 is active.")

    button(policy, "Train").evaluate("(button) => { button.click(); button.click(); }")
    told(page, "Checkpoint 3")
    unfold(policy, "Publish and adopt")
    button(policy, "Unpublish mine").dblclick()
    answer(page, "Unpublish", "Unpublish mine?")
    told(page, "Removed mine.")
    assert requests == ["rollback", "train", "unpublish"]


def test_a_page_that_is_behind_is_refused(panel, project, page, two_checkpoints):
    page.goto(panel.url)
    policy = page.locator("#policy")
    unfold(policy, "Publish and adopt")
    press(policy, "Publish checkpoint 2")
    expect(page.get_by_role("dialog")).to_contain_text("Publish checkpoint 2?")
    freeze_in_time(page)
    project.policy("rollback")
    answer(page, "Publish")
    told(page, "the active checkpoint has changed")
    press(page, "Close")
    press(policy, "Roll back")
    told(page, "the active checkpoint has changed")
    assert (project.policy("published")["published"], project.policy("status")["active"]) == ([], 1)


def test_saving_one_flag_keeps_the_others_and_marks_a_refused_one(panel, project, page):
    project.world("on")
    page.goto(panel.url)
    world = page.locator("#world")
    unfold(world, "Flags")
    rows, every, threshold = (
        world.get_by_label(name, exact=True) for name in ("min_rows", "train_every", "confidence_threshold")
    )
    threshold.fill("0.9")
    every.fill("2,5")
    every.press("Enter")
    expect(every).to_have_accessible_description(re.compile("a comma could mean two things"))
    rows.fill("77")
    press(world, "Save min_rows")
    told(page, "min_rows is 77")
    project.world("set", "min_rows", "78")
    expect(rows).to_have_value("78")
    expect(threshold).to_have_value("0.9")
    expect(every).to_have_attribute("aria-invalid", "true")
    flags = project.world("status")["flags"]
    assert flags["train_every"] not in (2, 25)
    assert flags["confidence_threshold"] == 0.8


def test_a_switch_can_be_worked_again_while_slow_parts_are_loading(panel, project, page):
    page.route("**/part/project/findings", lambda route: None)  # it is never answered
    page.goto(panel.url)
    learn = page.locator("#world-learn")
    for is_on in (True, False, True):
        learn.click()
        expect(learn).to_be_checked(checked=is_on)


def test_a_click_counts_although_the_project_changes_while_the_button_is_down(panel, project, page):
    project.learn(history())
    page.goto(panel.url)
    for above in (
        "[data-calls]",
        "#effect [data-part]",
        "[data-part$='/lines']",
        "[data-part='world/advice']",
    ):
        expect(page.locator(above).first).not_to_be_empty()  # so that the button has stopped moving
    button(page.locator("#world"), "Train").hover()
    page.mouse.down()
    project.world("import", project.log_of(history(seed=1, first=40)))
    for _ in range(3):  # by then, a part that was asked for after the import has arrived
        page.wait_for_event("requestfinished", lambda request: request.url.endswith("/world/summary"))
    page.mouse.up()
    told(page, "Checkpoint 2")


def test_a_flag_that_is_being_typed_does_not_overwrite_a_change_from_a_terminal(panel, project, page):
    project.world("on")
    page.goto(panel.url)
    world = page.locator("#world")
    unfold(world, "Flags")
    rows = world.get_by_label("min_rows", exact=True)
    rows.fill("7")
    project.world("set", "min_rows", "90")
    expect(rows).to_have_attribute("value", "90")
    page.keyboard.type("7\n")
    told(page, "It is now 90.")
    assert project.world("status")["flags"]["min_rows"] == 90
    expect(rows).to_have_value("77")
    page.wait_for_event("requestfinished", lambda request: request.url.endswith("/stamps"))
    page.wait_for_event("requestfinished", lambda request: request.url.endswith("/stamps"))
    press(world, "Save min_rows")
    told(page, "min_rows is 77")
