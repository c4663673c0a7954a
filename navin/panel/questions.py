"""What a person is asked before an action on a learner. None means that there is nothing to ask."""

from contextlib import suppress

from navin.cli import approval_view
from navin.generated.panel.messages import CONFIRMATIONS
from navin.generated.results.world import Advice
from navin.learners.policy.learner import Policy
from navin.learners.world.learner import World
from navin.lifecycle import activations, checkpoints, gate
from navin.lifecycle.learner import AnyLearner
from navin.operations.agi import pauses
from navin.operations.policy import adapters
from navin.operations.world import approving
from navin.panel.forms import Given, Question
from navin.storage.flags import normal_name


def before_set(learner: AnyLearner, given: Given) -> Question | None:
    name, now = normal_name(given("flag")), gate.assess(learner)
    lines = pauses.before_set(learner, name, given("value"))
    with suppress(ValueError):  # the request itself will be refused
        is_on = learner.flags.parse(name, given("value"))
        if name == learner.switch and is_on and now.is_open and now.checkpoint:
            lines += learner.caveats(bytes(now.checkpoint.head))
        if name == "enabled" and not is_on and now.switched_on:
            lines.insert(
                0, f"This also switches `{learner.switch}` off, and your agent gets no more {learner.gives}."
            )
    return Question(f"Set `{name}` to {given('value')}?", "Go on", lines) if lines else None


def before_freeze(learner: AnyLearner, given: Given) -> Question:
    learner.require_rules()
    return Question(
        "Freeze a new test set?", "Freeze", [*pauses.before_freeze(learner), CONFIRMATIONS["freeze"]]
    )


def before_rollback(learner: AnyLearner, given: Given) -> Question | None:
    state = learner.store.state()
    if state.active is None:
        return None
    earlier = activations.withdrawn(learner, state).active
    then = f"Checkpoint {earlier} will be active again." if earlier else "No checkpoint will be active."
    return Question(
        f"Roll back checkpoint {state.active}?", "Roll back", [then, *pauses.before_rollback(learner)]
    )


def before_force(policy: Policy, given: Given) -> Question:
    number = int(given.number("number") or 0)
    adapters.rehearse_force(policy, number)
    lines = [CONFIRMATIONS["force"], *pauses.before_force(policy, number)]
    return Question(f"Force checkpoint {number}?", "Force", lines)


def before_publish(policy: Policy, given: Given) -> Question:
    number = checkpoints.serving(policy, policy.store.state()).number
    return Question(f"Publish checkpoint {number}?", "Publish", [CONFIRMATIONS["publish"]])


def before_unpublish(policy: Policy, given: Given) -> Question:
    fate = "Its published copy is deleted. Projects that adopted it keep their own."
    return Question(f"Unpublish `{given('name')}`?", "Unpublish", [fate])


def before_approve(world: World, given: Given) -> Question | None:
    approval = approving.plan(world)
    return None if approval.is_given else of_advice(approval.advice)


def of_advice(offer: Advice) -> Question:
    lines = ["The world model passes both of its tests.", *approval_view.evidence(offer)]
    if not offer["lines"]:
        lines.append(
            "It has no advice just now: each mistake has ended, has a fix, or was turned down by you."
        )
    quotes = tuple(line["text"] for line in offer["lines"])
    return Question("Give your agent this advice?", "Allow it", lines, quotes=quotes)
