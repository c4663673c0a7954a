"""The panel's routes, and its server."""

import errno
import json
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from navin.cli.parts import when
from navin.cli.text import inert
from navin.errors import Refusal
from navin.generated.host_list import HOSTS
from navin.generated.lifecycle.terms import PASSING
from navin.generated.panel.limits import MAX_REQUEST_KB
from navin.generated.panel.messages import CONFIRMATIONS
from navin.panel.actions import ACTIONS, perform
from navin.panel.guard import Guard
from navin.panel.sections import Sections
from navin.runtime.project import Project
from navin.spec_support.numbers import counted, decimal

_HERE = Path(__file__).parent
_LOOPBACK, _PORTS = "127.0.0.1", range(2**16)
_AT_ONCE = ("summary", "settings")  # the other parts read whole logs, so the page fetches them afterwards


class Panel:
    def __init__(self, project: Project, token: str) -> None:
        self._project, self._token = project.folder, token
        self._sections = {name: Sections(learner) for name, learner in project.learners.items()}
        self._templates = Environment(
            loader=FileSystemLoader(_HERE / "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            finalize=lambda value: "" if value is None else inert(value) if type(value) is str else value,
        )
        self._templates.filters |= {"counted": counted, "decimal": decimal, "when": when}
        self._templates.globals |= {"confirmations": CONFIRMATIONS, "passing": PASSING, "hosts": list(HOSTS)}

    def app(self, port: int) -> Starlette:
        routes = [
            Route("/", lambda request: _html(self.page())),
            Route("/stamps", self._stamps),
            Route("/part/{learner}/{part}", self._part),
            Route("/do/{learner}/{action}", self._do, methods=["POST"]),
            Mount("/static", StaticFiles(directory=_HERE / "static")),
        ]
        return Starlette(
            routes=routes, middleware=[Middleware(BaseHTTPMiddleware, dispatch=Guard(self._token, port))]
        )

    def page(self) -> str:
        parts = {name: {part: self._rendered(name, part) for part in _AT_ONCE} for name in self._sections}
        return self._templates.get_template("page.html").render(
            project=self._project, token=self._token, parts=parts
        )

    def _rendered(self, name: str, part: str) -> Markup:
        try:
            template, facts = part, self._sections[name].parts[part]()
        except (Refusal, OSError) as error:
            template, facts = "fault", {"reasons": Refusal.of(error).reasons}
        return Markup(self._templates.get_template(f"{template}.html").render(facts, name=name))

    def _stamps(self, request: Request) -> Response:
        found = {}
        for name, sections in self._sections.items():
            try:
                found[name] = {"parts": sections.stamps(), "job": sections.job()}
            except OSError as error:
                found[name] = {"parts": dict.fromkeys(sections.parts, str(error.errno)), "job": ""}
        return _json(found)

    def _part(self, request: Request) -> Response:
        name, part = request.path_params["learner"], request.path_params["part"]
        if name not in self._sections or part not in self._sections[name].parts:
            raise HTTPException(404)
        return _html(self._rendered(name, part))

    async def _do(self, request: Request) -> Response:
        name, action = request.path_params["learner"], request.path_params["action"]
        if action not in ACTIONS.get(name, ()):
            raise HTTPException(404)
        try:
            fields = await _fields(request)
            with self._sections[name].working(ACTIONS[name][action].busy):
                return _json(await run_in_threadpool(perform, self._project, name, action, fields))
        except (Refusal, OSError) as error:
            refusal = Refusal.of(error)
            return _json(refusal.report(), 400 if refusal.code == "usage" else 409)


async def _fields(request: Request) -> dict[str, object]:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MAX_REQUEST_KB * 1024:
            raise HTTPException(413)
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(body or b"{}"), dict) and "\\u0000" not in json.dumps(fields):
            return fields
    raise Refusal("usage", "send one JSON object of texts")


def _html(text: str) -> Response:
    return HTMLResponse(text.encode(errors="backslashreplace"))  # a path may not be UTF-8


def _json(document: object, status: int = 200) -> Response:
    return Response(json.dumps(document), status, media_type="application/json")


class _Server(uvicorn.Server):
    """It announces itself only once it answers, and Ctrl-C ends it cleanly."""

    def __init__(self, config: uvicorn.Config, announce: Callable[[], object]) -> None:
        super().__init__(config)
        self._announce = announce

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._announce()


def serve(project: Project, port: int = 0) -> None:
    if port not in _PORTS:
        raise Refusal("usage", f"--port is a number from 0 to {_PORTS[-1]}")
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                "port_in_use", f"port {port} is in use; give another, or leave --port out for a free one"
            ) from None
        raise
    with listener, suppress(KeyboardInterrupt):
        token, port = secrets.token_urlsafe(24), listener.getsockname()[1]
        panel = Panel(project, token)
        panel.page()  # compiles the templates, checks the frozen sets and counts the rows once
        # No access log: it would hold the token.
        config = uvicorn.Config(
            panel.app(port), log_level="warning", access_log=False, server_header=False, proxy_headers=False
        )
        _Server(config, lambda: print(f"http://{_LOOPBACK}:{port}/?token={token}", flush=True)).run(
            [listener]
        )
