"""`python -m tests.panel.screenshot`: the README's picture, of the demo's project once advice is on."""

import os
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from navin.demo import story
from navin.demo.scratch_project import ScratchProject
from tests.support.panel import Panel
from tests.support.places import ROOT
from tests.support.project import Project


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["HOME"] = folder
        scratch = ScratchProject(Path(folder))
        life = story._life(scratch)
        while next(life)["step"] != "advice":
            pass
        with Panel(Project(scratch.project)) as panel:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(
                viewport={"width": 1100, "height": 1400}
            )
            page.goto(panel.url)
            page.locator(".advice").wait_for()
            page.locator("figure").first.wait_for()
            page.locator("#world").screenshot(path=ROOT / "docs/panel.png")
            page.close()
        life.close()


if __name__ == "__main__":
    main()
