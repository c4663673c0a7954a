"""A person's question to the serving head. Unlike the agent's tool, it needs no open gate."""

import json
from collections.abc import Sequence

from navin.errors import Refusal
from navin.generated.world.flags import Flags
from navin.lifecycle import checkpoints
from navin.lifecycle.gate import Standing
from navin.operations import Report
from navin.policy import serving
from navin.policy.learner import Policy
from navin.world.advice import lines
from navin.world.learner import World
from navin.world.serving import Serving

_EXAMPLE = """such as --args '{"command": "npm test"}'"""


def predict(world: World, tool: str, args: str = "{}") -> Report:
    try:
        arguments = json.loads(args)
    except (ValueError, RecursionError) as error:
        raise Refusal("usage", f"--args is not JSON ({error}); give an object, {_EXAMPLE}") from None
    if not isinstance(arguments, dict):
        raise Refusal("usage", f"--args must be a JSON object, {_EXAMPLE}")
    flags = world.enabled_flags()
    return Serving(world, checkpoints.serving(world, world.store.state()), flags).predict(tool, arguments)


def advice(world: World, standing: Standing[Flags]) -> Report:
    """The lines that a new conversation gets while advice is live."""
    head = Serving(world, standing.checkpoint, standing.flags) if standing.checkpoint else None
    return {
        "advice": list(lines(head.standing_warnings()).values()) if head else [],
        "live": standing.is_live,
    }


def next_action(policy: Policy, prompt: str, prev: Sequence[str] | None = None) -> Report:
    flags = policy.enabled_flags()
    return serving.Serving(policy, checkpoints.serving(policy, policy.store.state()), flags).answer(
        prompt, prev or []
    )
