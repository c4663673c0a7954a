"""A person's question to the serving head. Unlike the agent's tool, it needs no open gate."""

import json
from collections.abc import Sequence

from navin.errors import Refusal
from navin.generated.world.flags import Flags
from navin.learners.policy import serving
from navin.learners.policy.learner import Policy
from navin.learners.world.advice import lines
from navin.learners.world.learner import World
from navin.learners.world.serving import Serving
from navin.lifecycle import checkpoints
from navin.lifecycle.gate import Assessment
from navin.operations import Report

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


def advice(world: World, assessment: Assessment[Flags]) -> Report:
    """The lines that a new conversation gets while advice is live."""
    head = Serving(world, assessment.checkpoint, assessment.flags) if assessment.checkpoint else None
    return {
        "advice": list(lines(head.current_warnings())) if head else [],
        "live": assessment.is_live,
    }


def next_action(policy: Policy, prompt: str, prev: Sequence[str] | None = None) -> Report:
    flags = policy.enabled_flags()
    return serving.Serving(policy, checkpoints.serving(policy, policy.store.state()), flags).answer(
        prompt, prev or []
    )
