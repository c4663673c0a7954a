"""What a person can do with a learner: each is an operation of the command line, and is reported in its words."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, TypeVar

from navin.cli import (
    approval_view,
    import_view,
    learner_state,
    learning_view,
    listing_view,
    policy_view,
    status_view,
)
from navin.generated.results.advice import SwitchedWorld
from navin.generated.results.learners import LearnerState, NotTrained, Trained
from navin.generated.results.policy import ImportedRuns, NextAction
from navin.generated.results.world import AdviceOffer, ApprovedAdvice, Beliefs, Prediction
from navin.learners.policy.learner import Policy
from navin.learners.world.learner import World
from navin.operations.agi import learning, switches
from navin.operations.panel import board
from navin.operations.policy import adapters, evals, next_action
from navin.operations.world import approving, beliefs, importing, prediction
from navin.panel import questions, typed_calls
from navin.panel.forms import Action, Given, changed

State = TypeVar("State", bound=LearnerState)
View = Callable[[State], Iterable[str]]


class _PredictionOfTool(Prediction):
    """A prediction, with what the typed text was taken for."""

    tool: str
    read_as: str


def _heading(view: View[State]) -> View[State]:
    """Only a view's first line, since the page shows the rest anyway."""
    return lambda result: islice(view(result), 1)


def _and_gate(view: View[State]) -> View[State]:
    return lambda result: [
        *view(result),
        learner_state.gate_heading(result),
        *learner_state.why_closed(result),
    ]


def _ran(result: Trained | NotTrained) -> Iterable[str]:
    if "checkpoint" in result:
        return learning_view.outcome(result)
    return ["It has been tested again." if result["examined"] else "Its test results were up to date."]


def _switched_world(result: SwitchedWorld) -> Iterable[str]:
    return [*_heading(status_view.switched)(result), *(line["text"] for line in result["lines"] or [])]


def _approve(world: World, given: Given) -> AdviceOffer | ApprovedAdvice:
    if not given("agreed"):  # a program sends `yes`, and the page sends what it showed
        return approving.run(world, given.is_confirmed)
    approval = approving.plan(world)
    if not approval.is_given and questions.of_advice(approval.advice).digest != given("agreed"):
        raise changed("the advice")
    return approval.apply(reviewed=True)


def _approval(result: AdviceOffer | ApprovedAdvice) -> Iterable[str]:
    if "error" in result:
        return approval_view.offer(result)
    return [approval_view.headline(result)]


def _restore(world: World, given: Given) -> board.Restored | Beliefs:
    if not given("id"):
        return beliefs.manage(world, restore=True)
    return board.restore(world, world.survey(world.flags.read().flags), given("id"))


def _predict(world: World, given: Given) -> _PredictionOfTool:
    call = typed_calls.read(given("tool"), given("args"), world.project)
    return {**prediction.predict(world, call.tool, call.args), "tool": call.tool, "read_as": call.reading}


def _next(policy: Policy, given: Given) -> NextAction:
    return next_action.run(policy, given("prompt"), given("prev").replace(",", " ").split())


def _import_runs(policy: Policy, given: Given) -> ImportedRuns:
    return evals.add(policy, given.paths(), given.number("pass_mark"), bool(given("correct")))


_CANDIDATE = _and_gate(learning_view.outcome)

_SHARED: dict[str, Action[Any]] = {
    "train": Action(lambda learner, _: learning.train(learner), _CANDIDATE, busy="Training"),
    "run": Action(lambda learner, _: learning.run(learner), _and_gate(_ran), busy="Testing"),
    "exam": Action(lambda learner, _: learning.exam(learner), _heading(learning_view.exam), busy="Testing"),
    "ab": Action(lambda learner, _: learning.ab(learner), _heading(learning_view.ab), busy="Testing"),
    "freeze": Action(
        lambda learner, _: learning.freeze(learner),
        _and_gate(_heading(learning_view.frozen)),
        questions.before_freeze,
        "Freezing",
    ),
    "rollback": Action(
        lambda learner, _: learning.rollback(learner),
        _heading(learning_view.rolled_back),
        questions.before_rollback,
    ),
}
WORLD: dict[str, Action[Any]] = {
    **_SHARED,
    "set": Action(
        lambda world, given: approving.set_flag(world, given("flag"), given("value")),
        _switched_world,
        questions.before_set,
    ),
    "approve": Action(_approve, _approval, questions.before_approve, "Training"),
    "import": Action(
        lambda world, given: importing.run(world, given.paths()),
        import_view.added_calls,
        busy="Importing",
        names_next=True,
    ),
    "discard": Action(
        lambda world, given: beliefs.manage(world, discard=given("key")),
        lambda _: ["The belief is discarded, and gives no advice."],
    ),
    "restore": Action(
        _restore,
        lambda report: [
            f"navin restored {', '.join(f'`{key}`' for key in report['restored']) or 'nothing'}."
        ],
    ),
    "try": Action(_predict, listing_view.prediction, template="prediction"),
}
POLICY: dict[str, Action[Any]] = {
    **_SHARED,
    "set": Action(
        lambda policy, given: switches.set_flag(policy, given("flag"), given("value")),
        _heading(status_view.switched),
        questions.before_set,
    ),
    "import": Action(_import_runs, import_view.added_runs, busy="Importing", names_next=True),
    "force": Action(
        lambda policy, given: adapters.force(policy, int(given.number("number") or 0)),
        _CANDIDATE,
        questions.before_force,
        "Testing",
    ),
    "adopt": Action(lambda policy, given: adapters.adopt(policy, given("name")), _CANDIDATE, busy="Testing"),
    "publish": Action(
        lambda policy, given: adapters.publish(policy, given("name") or None),
        lambda report: [f"Checkpoint {report['checkpoint']} is published as `{report['name']}`."],
        questions.before_publish,
    ),
    "unpublish": Action(
        lambda policy, given: adapters.unpublish(policy, given("name")),
        policy_view.unpublished,
        questions.before_unpublish,
    ),
    "try": Action(_next, policy_view.suggestion, template="suggestion"),
}
