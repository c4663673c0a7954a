"""The panel on a real port, and plain requests to it."""

import http.client
import json
import signal
import socket
import subprocess
import sys
import threading
from urllib.parse import urlsplit

import uvicorn

from navin.panel import app
from navin.runtime.project import Project
from navin.storage.system import IS_WINDOWS


class Requests:
    """What a test sends to a panel, which has a `port` and a `token`."""

    def request(self, method, path, body=None, **headers):
        headers = {"X-Navin-Token": self.token} | {
            name.replace("_", "-"): value for name, value in headers.items()
        }
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    def do(self, action, route="do", **fields):
        response = self.request("POST", f"/{route}/{action}", json.dumps(fields))
        return response.status, json.loads(response.text)

    def ask(self, action, **fields):
        return self.do(action, "ask", **fields)

    def agree(self, action, **fields):
        """Asks and then confirms an action, as the page does for a person who says yes."""
        status, asked = self.ask(action, **fields, seen={})
        assert status == 200, asked
        assert "html" in asked, asked
        return self.do(action, **fields, seen={}, yes=True, agreed=asked["agreed"])

    def part(self, name):
        return self.request("GET", f"/part/{name}").text


class Panel(Requests):
    """A running `navin panel`, which stops at the end of a `with` block."""

    def __init__(self, project, *options):
        command = [sys.executable, "-m", "navin", "panel", "-p", project.folder, *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().strip()
        self.port = urlsplit(self.url).port
        self.token = self.url.partition("token=")[2]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if IS_WINDOWS:  # there Ctrl-C goes to every process of a console, including the tests
            self.process.terminate()
        else:
            self.process.send_signal(signal.SIGINT)
        assert self.process.communicate() == ("", "")
        assert IS_WINDOWS or self.process.returncode == 0


class PanelInThread(Requests):
    """The same server in the test's own process, which saves the second that `navin panel` takes to start."""

    token = "token"

    def __init__(self, project):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        served = app.Panel(Project(project.folder), self.token, []).app(self.port)
        self._server = uvicorn.Server(uvicorn.Config(served, log_config=None, server_header=False, ws="none"))
        self._thread = threading.Thread(target=self._server.run, args=([self._listener],))

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()
        self._listener.close()
