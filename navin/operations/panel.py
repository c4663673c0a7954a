"""Serves the panel until it is interrupted."""

from functools import partial

from navin.errors import Refusal
from navin.policy.learner import Policy

_PORTS = range(2**16)


def serve(policy: Policy, port: int = 0) -> None:
    from navin.panel import app  # it imports the other operations

    if port not in _PORTS:
        raise Refusal("usage", f"--port is a number from 0 to {_PORTS[-1]}")
    app.serve(policy, port, partial(print, flush=True))
