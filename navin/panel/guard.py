"""Lets through only requests that carry the token and come from the panel's own page."""

import secrets
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Lets only the panel's own page through.

    The token travels in the URL or a header. A cookie would also go to every other port of this machine.
    """

    def __init__(self, token: str, port: int) -> None:
        self._token = token.encode()
        suffix = "" if port == 80 else f":{port}"  # a browser leaves out the default port
        self._hosts = {name + suffix for name in ("127.0.0.1", "localhost")}

    async def __call__(self, request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
        response = (
            await proceed(request)
            if self._admits(request)
            else PlainTextResponse("Open the URL that `navin panel` printed.", 403)
        )
        response.headers.update(_HEADERS)
        return response

    def _admits(self, request: Request) -> bool:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        given = request.headers.get("x-navin-token") or request.query_params.get("token", "")
        is_own = host in self._hosts and origin in (None, f"http://{host}")
        return is_own and secrets.compare_digest(given.encode(errors="replace"), self._token)
