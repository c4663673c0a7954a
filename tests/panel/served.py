"""The panel's application in the test's own process, which is quicker to start than `navin panel`."""

import html
import re

from starlette.testclient import TestClient

from navin.panel.app import Panel
from navin.runtime.project import Project

PORT, TOKEN = 8000, "token"


class Served:
    """Sends what the page sends, and reads its parts as a person does."""

    def __init__(self, project, *paths):
        app = Panel(Project(project.folder), TOKEN, list(paths)).app(PORT)
        self._client = TestClient(app, f"http://127.0.0.1:{PORT}", headers={"X-Navin-Token": TOKEN})

    def get(self, path):
        return self._client.get(path).text

    def text(self, part):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", "", self.get(f"/part/{part}"))).split())

    def buttons(self, part):
        return list(map(html.unescape, re.findall(r"<button[^>]*>([^<]*)<", self.get(f"/part/{part}"))))

    def ask(self, action, **fields):
        return self._client.post(f"/ask/{action}", json={"seen": {}, **fields}).json()

    def press(self, action, **fields):
        """Presses a button, and agrees to its question if it has one."""
        asked = self.ask(action, **fields)
        if not asked["ok"]:
            return asked
        agreement = {"yes": True, "agreed": asked["agreed"]} if "html" in asked else {}
        return self._client.post(f"/do/{action}", json={"seen": {}, **fields, **agreement}).json()
