"""`python -m tests.panel.screenshot`: the README's picture, of a made-up project in which one mistake has been mended."""

import os
import random
import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.calls import bash
from tests.support.hooks import navin
from tests.support.panel import Panel
from tests.support.places import ROOT
from tests.support.project import Project
from tests.support.repositories import RENAMED, repository, worked_in

INSTRUCTIONS = "# Shop\n\n- Read `lint.yml` before you write code.\n"
QUOTED = [
    bash("grep -rn price --include=*.py .", "(eval):1: no matches found: --include=*.py", 1),
    bash("grep -rn price --include='*.py' ."),
]
HOURS = 3600


def work(project, sessions, start, mistakes):
    """Each mistake comes with the share of sessions that make it."""
    rng = random.Random(sessions)
    for number in range(sessions):
        calls = [call for made, share in mistakes if rng.random() < share for call in made]
        worked_in(project.folder, bash("git status"), *calls, sessions=1, start=start + number * 8 * HOURS)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ |= {"HOME": folder, "NAVIN_CACHE_DIR": f"{folder}/cache"}
        project, now = Project(Path(folder, "shop")), int(time.time())
        repository(project.folder, {"CLAUDE.md": INSTRUCTIONS, "lint.yaml": ""})
        work(project, 36, now - 300 * HOURS, [(RENAMED, 0.65), (QUOTED, 0.7)])
        stale_path = next(one for one in navin(project, "scan")["findings"] if "lint" in one["text"])
        navin(project, "fix", "--yes", stale_path["id"])
        work(project, 24, now + HOURS, [(QUOTED, 0.6)])
        with Panel(project) as panel:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1000, "height": 700})
            page.goto(panel.url)
            page.locator(".call pre").first.wait_for()
            page.locator(".interval").wait_for()
            page.get_by_text("Real calls").first.click()  # they name the scratch folder
            top = page.locator("#told").bounding_box()["y"]
            clip = {"x": 0, "y": 0, "width": 1000, "height": top}
            page.screenshot(path=ROOT / "docs/panel.png", full_page=True, clip=clip)
            page.close()


if __name__ == "__main__":
    main()
