"""What a person does on the page, and what must hold in every state of it."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

_OVERFLOWING = """[document.documentElement, ...document.querySelectorAll("main *, dialog[open]")]
  .filter((one) => one.checkVisibility() && !one.closest("thead, svg"))
  .filter((one) => one.getBoundingClientRect().right > innerWidth
    || (getComputedStyle(one).overflowX === "auto" && one.scrollWidth > one.clientWidth))
  .map((one) => one.outerHTML.slice(0, 100))
  .concat(document.documentElement.scrollWidth > innerWidth ? ["the page"] : [])"""
_OVERPRINTED = """[...document.querySelectorAll("figure svg")].flatMap((plot) => {
  const labels = [...plot.querySelectorAll(".axis.x text")].map((one) => [one.textContent, one.getBoundingClientRect()]);
  return labels.filter(([, box], at) => at && box.left < labels[at - 1][1].right).map(([text]) => text);
})"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def press(scope, name):
    button(scope, name).click()


def unfold(scope, title):
    scope.locator("summary").get_by_text(title, exact=True).click()


def answer(page, label, saying=""):
    expect(page.get_by_role("dialog")).to_contain_text(saying)
    press(page.get_by_role("dialog"), label)


def told(page, text):
    expect(page.locator("#notice:visible")).to_contain_text(text)


def freeze_in_time(page):
    """From now on the page learns of no change, as in the second between two of its looks."""
    page.evaluate("() => { Response.prototype.text = () => new Promise(() => {}); }")  # looks under way too


def assert_focus_is_harmless(page):
    assert not page.evaluate("document.activeElement.matches('button, input, select')")


def assert_sound(page):
    """With everything unfolded, it is accessible, names no command-line option, and fits a phone."""
    page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    for part in page.locator("[data-part$='/history'], [data-part$='/tests'], [data-calls]").all():
        expect(part).not_to_be_empty()
    messages = page.locator(".state, .callout, #notice:visible").all_inner_texts()
    assert [text for text in messages if re.search(r"navin agi|\s--[a-z]", text)] == []
    for scheme, width in (("dark", 1000), ("light", 390)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 768})
        found = [
            one for one in Axe().run(page).response["violations"] if one["impact"] in ("serious", "critical")
        ]
        assert [(one["id"], one["nodes"][0]["html"]) for one in found] == []
    for width in (320, 390, 770, 1000):
        page.set_viewport_size({"width": width, "height": 768})
        assert (page.evaluate(_OVERFLOWING), page.evaluate(_OVERPRINTED)) == ([], [])
