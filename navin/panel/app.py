"""The panel's routes."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from markupsafe import Markup
from msgspec import to_builtins
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from navin.errors import Refusal
from navin.generated.panel.limits import MAX_REQUEST_KB
from navin.panel import wording
from navin.panel.actions import ACTIONS, ask, perform
from navin.panel.finding_parts import FindingParts
from navin.panel.forms import Facts, Given
from navin.panel.guard import Guard
from navin.panel.learner_parts import LearnerParts
from navin.panel.parts import Parts
from navin.panel.rendering import rendered
from navin.runtime.project import Project

_AT_ONCE = ("summary", "settings")  # the other parts read whole logs, so the page fetches them afterwards


class Panel:
    """The web application of one project."""

    def __init__(self, project: Project, token: str, paths: list[Path]) -> None:
        self._project, self._token = project, token
        self._findings = FindingParts(project, paths)
        self._owners: dict[str, Parts] = {"project": self._findings}
        self._owners |= {name: LearnerParts(project, learner) for name, learner in project.learners.items()}

    def app(self, port: int) -> Starlette:
        routes = [
            Route("/", lambda request: _html(self.page())),
            Route(
                "/stamps", lambda request: _json({name: own.report() for name, own in self._owners.items()})
            ),
            Route("/part/{owner}/{part}", self._part),
            Route("/moment/{owner}", self._moment),
            Route("/calls/{finding}", self._calls),
            Route("/ask/{owner}/{action}", partial(self._request, ask), methods=["POST"]),
            Route("/do/{owner}/{action}", partial(self._request, perform), methods=["POST"]),
            Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
        ]
        return Starlette(
            routes=routes, middleware=[Middleware(BaseHTTPMiddleware, dispatch=Guard(self._token, port))]
        )

    def page(self) -> str:
        parts = {
            name: {part: _shown(name, part, self._owners[name].parts[part]) for part in _AT_ONCE}
            for name in self._project.learners
        }
        return rendered("page", project=self._project.folder, token=self._token, parts=parts)

    def _part(self, request: Request) -> Response:
        name, part = request.path_params["owner"], request.path_params["part"]
        if name not in self._owners or part not in self._owners[name].parts:
            raise HTTPException(404)
        return _html(_shown(name, part, self._owners[name].parts[part]))

    def _moment(self, request: Request) -> Response:
        if (owner := self._owners.get(request.path_params["owner"])) is None:
            raise HTTPException(404)
        return _json(owner.moment())

    def _calls(self, request: Request) -> Response:
        return _html(
            _shown("project", "calls", partial(self._findings.calls, request.path_params["finding"]))
        )

    async def _request(self, handle: Callable[[Parts, str, Given], Facts], request: Request) -> Response:
        name, action, fields = request.path_params["owner"], request.path_params["action"], {}
        if action not in ACTIONS.get(name, ()):
            raise HTTPException(404)
        try:
            fields = await _fields(request)
            given = Given(fields, self._project.folder)
            return _json(await run_in_threadpool(handle, self._owners[name], action, given))
        except (Refusal, OSError, MemoryError) as error:
            refusal = Refusal.of(error)
            answer: dict[str, object] = {**refusal.report()}
            if "seen" in fields:  # the page sent it, and no program
                answer["said"] = [wording.sentence(why, name) for why in wording.reasons(refusal)]
            return _json(answer, 400 if refusal.code == "usage" else 409)


def _shown(owner: str, part: str, facts: Callable[[], Facts]) -> Markup:
    try:
        return rendered(part, **facts(), name=owner)
    except (Refusal, OSError, MemoryError) as error:
        return rendered("fault", reasons=wording.reasons(Refusal.of(error)), name=owner)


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
    return Response(json.dumps(document, default=to_builtins), status, media_type="application/json")
