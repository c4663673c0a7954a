"""A person's question to the active adapter. Unlike the agent's tool, it needs no open gate."""

from collections.abc import Sequence

from navin.generated.results.policy import NextAction
from navin.learners.policy.learner import Policy
from navin.learners.policy.serving import Serving
from navin.lifecycle import checkpoints
from navin.spec_support.hints import unknown


def run(policy: Policy, prompt: str, prev: Sequence[str] | None = None) -> NextAction:
    flags = policy.enabled_flags()
    serving = Serving(policy, checkpoints.serving(policy, policy.store.state()), flags)
    unseen = serving.unseen(prev or [])
    misread = unknown("action", unseen[0], serving.adapter.stored.actions) if unseen else None
    return {**serving.answer(prompt, prev or []), "misread": misread}
