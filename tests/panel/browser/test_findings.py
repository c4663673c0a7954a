"""The top of the page, with every flag off."""

import time

from playwright.sync_api import expect

from tests.panel.browser.using import (
    answer,
    assert_focus_is_harmless,
    assert_sound,
    button,
    press,
    told,
    unfold,
)
from tests.support.calls import bash, history, no_python
from tests.support.hooks import navin
from tests.support.panel import Panel
from tests.support.repositories import PATTERN, PYTHON, RENAMED, missing, repository, worked_in

INSTRUCTIONS = "# Rules\n\nThe linter reads lint.yml.\n"


def card(page, text):
    return page.locator(".finding").filter(has=page.locator("h3", has_text=text))


def test_a_finding_is_seen_mended_measured_and_undone(panel, project, page):
    repository(project.folder, {"CLAUDE.md": INSTRUCTIONS, "lint.yaml": ""})
    worked_in(project.folder, bash("ls"), sessions=2)
    worked_in(project.folder, *RENAMED, sessions=30)
    page.goto(panel.url)
    found, file = card(page, "lint.yml"), project.folder / "CLAUDE.md"
    expect(found).to_be_in_viewport()
    for text in (
        "Fix: Use lint.yaml instead.",
        "CLAUDE.md:3 The linter reads lint.yml.",
        "File does not exist.",
    ):
        expect(found).to_contain_text(text)
    expect(found.get_by_role("img", name="30 of 32 sessions").locator(".made")).to_have_count(30)

    for label in ("Cancel", "Apply"):
        assert file.read_text() == INSTRUCTIONS
        assert not project.home.exists()
        found.get_by_role("button", name="Apply the fix").click()
        expect(page.locator(".diff .added")).to_have_text("+The linter reads lint.yaml.")
        answer(page, label)
    expect(found).to_contain_text("It is dealt with in CLAUDE.md.")
    assert_focus_is_harmless(page)
    assert file.read_text() == INSTRUCTIONS.replace("yml", "yaml")
    expect(page.locator("#effect")).to_contain_text("too early to tell")

    worked_in(project.folder, RENAMED[1], sessions=30, start=int(time.time()))
    expect(page.locator("#effect")).to_contain_text("The mistake has been rarer since.")
    expect(
        page.locator("#effect").get_by_role("img", name="A change of -100 points, between")
    ).to_be_visible()
    expect(page.locator("#past")).to_contain_text("lint.yml")  # the findings may arrive after the effect
    assert_sound(page)

    found.get_by_role("button", name="Undo").click()
    answer(page, "Undo", "+The linter reads lint.yml.")
    told(page, "CLAUDE.md")
    assert file.read_text() == INSTRUCTIONS
    assert project.world("status")["enabled"] is False


def test_a_line_of_ones_own_is_checked_kept_while_typing_and_listed(panel, project, page):
    repository(project.folder, {"CLAUDE.md": INSTRUCTIONS})
    worked_in(project.folder, *PYTHON)
    page.goto(panel.url)
    found = card(page, "python")
    unfold(found, "Write a line of your own")
    line = found.get_by_label("The line for")
    line.fill("Use <!-- python3")
    line.press("Enter")
    expect(line).to_have_attribute("aria-invalid", "true")
    line.fill("Always use python")
    worked_in(project.folder, *PYTHON)
    expect(found).to_contain_text("6 calls")
    page.keyboard.type("3.\n")
    answer(page, "Apply", "+- Always use python3.")
    expect(page.locator("#told .rows")).to_contain_text("Always use python3.")


def test_a_double_click_dismisses_one_finding_and_restore_brings_back_one(panel, project, page):
    worked_in(project.folder, *missing("a.md"), *missing("b.md"), *missing("c.md"), *PATTERN)
    page.goto(panel.url)
    dismiss = page.get_by_role("button", name="Dismiss")
    unfold(page.locator(".finding").first, "Real calls")
    for left in (3, 2):
        dismiss.first.hover()
        page.mouse.down()
        page.mouse.up()
        expect(dismiss).to_have_count(left)
        page.mouse.down(click_count=2)  # the next finding's button is under the pointer by now
        page.mouse.up(click_count=2)
        assert_focus_is_harmless(page)
    unfold(page, "Dismissed (2)")
    page.locator("#dismissed").get_by_role("button", name="Restore").first.click()
    expect(page.locator("#dismissed summary")).to_have_text("Dismissed (1)")
    expect(dismiss).to_have_count(3)


def test_a_file_that_changes_under_the_diff_is_not_written(panel, project, page):
    repository(project.folder, {"CLAUDE.md": INSTRUCTIONS, "lint.yaml": ""})
    worked_in(project.folder, *RENAMED)
    page.goto(panel.url)
    page.get_by_role("button", name="Apply the fix").click()
    expect(button(page, "Cancel")).to_be_focused()
    (project.folder / "CLAUDE.md").write_text(edited := "Never touch lint.yml.\n")
    answer(page, "Apply")
    told(page, "has changed since the page showed it")
    assert (project.folder / "CLAUDE.md").read_text() == edited


def test_text_from_transcripts_and_instructions_stays_text_and_long_paths_wrap(panel, project, page):
    markup, path = "<img src=x onerror=alert(1)>", "/".join(["some_folder"] * 6) + "/notes.md"
    repository(project.folder, {"CLAUDE.md": f"Run `python app.py` {markup}\n"})
    failed = no_python(f"python app.py '{markup}'") | {"result": f"{markup}: python: command not found"}
    worked_in(project.folder, failed, PYTHON[1], *missing(path))
    page.goto(panel.url)
    expect(card(page, path)).to_be_visible()
    assert_sound(page)
    expect(card(page, "python").locator("blockquote")).to_contain_text(markup)
    expect(card(page, "python").locator("pre").first).to_contain_text(markup)
    expect(card(page, "python").locator(".call pre").first).to_contain_text(markup)
    assert page.locator("img").count() == 0


def test_with_no_transcript_it_says_so_and_can_read_a_folder(panel, project, page):
    page.goto(panel.url)
    expect(page.locator("#findings")).to_contain_text("navin found no session of this project.")
    page.get_by_role("link", name="name the folder").click()
    page.keyboard.type(str(project.log_of(history())))
    press(page, "Read")
    expect(card(page, "python")).to_contain_text("40 of 40 sessions")
    press(page, "Read this project's own")
    expect(page.locator("#findings")).to_contain_text("navin found no session of this project.")
    assert project.files() == {}


def test_after_dismiss_and_restore_tab_goes_on_from_the_same_place(panel, project, page):
    worked_in(project.folder, *(call for name in "abcd" for call in missing(f"{name}.md")))
    page.goto(panel.url)
    cards = page.locator(".finding")
    for left, neighbour in ((3, 2), (2, 1)):  # the one after it, and then the one before the last
        cards.nth(2).get_by_role("button", name="Dismiss").press("Enter")
        expect(cards).to_have_count(left)
        page.keyboard.press("Tab")
        expect(cards.nth(neighbour).get_by_role("button").first).to_be_focused()
    unfold(page, "Dismissed (2)")
    restore = page.locator("#dismissed").get_by_role("button", name="Restore")
    restore.first.press("Enter")
    expect(restore).to_have_count(1)
    page.keyboard.press("Tab")
    expect(restore).to_be_focused()


def test_a_notice_goes_when_a_terminal_takes_its_change_back(panel, project, page):
    repository(project.folder, {"CLAUDE.md": INSTRUCTIONS})
    worked_in(project.folder, *PATTERN)
    page.goto(panel.url)
    page.get_by_role("button", name="Take a line instead").click()
    answer(page, "Apply")
    expect(page.locator("#told")).to_contain_text("navin has added 1 line")
    for _ in range(2):
        page.wait_for_event("requestfinished", lambda request: "/moment/" in request.url)
    told(page, "The line was added")
    navin(project, "fix", "--undo", "--yes")
    expect(page.locator("#notice")).to_be_hidden()


def test_that_the_panel_has_stopped_is_seen_wherever_the_page_is_scrolled(browser, project):
    worked_in(project.folder, *PYTHON, *PATTERN)
    page = browser.new_page()
    with Panel(project) as panel:
        page.goto(panel.url)
        expect(page.locator(".finding")).to_have_count(2)
    for width in (1000, 390):
        page.set_viewport_size({"width": width, "height": 500})
        page.locator("#policy-history").scroll_into_view_if_needed()
        expect(page.locator("#offline")).to_be_in_viewport(ratio=1)
        page.locator("#offline").click(trial=True)  # nothing covers it
    page.close()


def test_a_setting_is_written_after_its_diff_and_its_side_effects(panel, project, page):
    repository(project.folder, {"CLAUDE.md": INSTRUCTIONS})
    worked_in(project.folder, *PATTERN)
    page.goto(panel.url)
    expect(page.get_by_role("list", name="Side effects")).to_contain_text("If you move the project")
    assert_sound(page)
    page.get_by_role("button", name="Write the setting").click()
    expect(page.locator(".diff").first).to_contain_text("setopt no_nomatch")
    answer(page, "Write it", "If you move the project")
    expect(page.locator("#told")).to_contain_text("Setting for Claude Code")
    assert_sound(page)
    page.locator("#told").get_by_role("button", name="Undo").click()
    answer(page, "Undo", "setopt no_nomatch")
    expect(page.get_by_role("button", name="Write the setting")).to_be_visible()
