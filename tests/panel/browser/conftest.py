"""`tests/panel/run` starts these."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.panel import Panel

expect.set_options(timeout=30_000)

REFUSED = tuple(
    f"Failed to load resource: the server responded with a status of {code}" for code in (400, 409)
)


@pytest.fixture(scope="package", autouse=True)
def browser():
    if "NAVIN_TEST_BROWSER" not in os.environ:
        pytest.skip("tests/panel/run starts these")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which(os.environ["NAVIN_TEST_BROWSER"]))


@pytest.fixture
def panel(project):
    with Panel(project) as served:
        yield served


@pytest.fixture
def page(browser, panel):
    """Chromium logs each refusal itself. Nothing else may reach the console."""
    opened, logged, asked = browser.new_page(viewport={"width": 1000, "height": 768}), [], []
    opened.on("console", lambda message: logged.append(message.text))
    opened.on("pageerror", lambda error: logged.append(str(error)))
    opened.on("request", lambda request: asked.append(request.url))
    yield opened
    opened.close()
    assert [text for text in logged if not text.startswith(REFUSED)] == []
    assert all(url.startswith("http://127.0.0.1:") for url in asked)
