"""Serves the panel on this machine alone."""

import errno
import secrets
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import uvicorn

from navin.errors import Refusal
from navin.panel.app import Panel
from navin.runtime.project import Project
from navin.transcripts.logs.format import file_of

_LOOPBACK, _PORTS = "127.0.0.1", range(2**16)


class _Server(uvicorn.Server):
    """A server that announces itself only once it answers."""

    def __init__(self, config: uvicorn.Config, announce: Callable[[], object]) -> None:
        super().__init__(config)
        self._announce = announce

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._announce()


def serve(project: Project, port: int = 0, paths: Sequence[Path] | None = None) -> None:
    if port not in _PORTS:
        raise Refusal("usage", f"--port is a number from 0 to {_PORTS[-1]}")
    if absent := [path for path in paths or [] if not file_of(path).exists()]:
        raise Refusal("no_calls", f"{absent[0]} does not exist")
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
        panel = Panel(project, token, list(paths or []))
        panel.page()  # compiles the templates, checks the frozen sets and counts the rows once
        # No access log: it would hold the token.
        config = uvicorn.Config(
            panel.app(port), log_level="warning", access_log=False, server_header=False, proxy_headers=False
        )
        _Server(config, lambda: print(f"http://{_LOOPBACK}:{port}/?token={token}", flush=True)).run(
            [listener]
        )
