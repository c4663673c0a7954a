"""What a person can do with a learner: each is an operation of the command line, and is reported in its words."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from navin.cli import (
    approval_view,
    learning_view,
    listing_view,
    parts,
    policy_view,
    reading_view,
    status_view,
)
from navin.generated.panel.messages import NEXT_STEPS
from navin.learners.policy.learner import Policy
from navin.learners.world.learner import World
from navin.operations import Report
from navin.operations.agi import learning, switches
from navin.operations.policy import adapters, evals
from navin.operations.world import approving, beliefs, importing, prediction
from navin.panel import questions, typed_calls
from navin.panel.forms import Action, Given, changed

View = Callable[[Report], Iterable[str]]


def _heading(view: View) -> View:
    """The page shows the rest anyway."""
    return lambda report: islice(view(report), 1)


def _and_gate(view: View) -> View:
    return lambda report: [*view(report), *(line.replace("  - ", "") for line in parts.gate(report))]


def _ran(report: Report) -> Iterable[str]:
    if report["trained"]:
        return learning_view.outcome(report)
    return ["It has been tested again." if report["examined"] else "Its test results were up to date."]


def _imported(report: Report) -> Iterator[str]:
    yield from reading_view.added(report)
    commands = report.get("commands") or filter(None, [report["next"]])
    labels = [NEXT_STEPS.get(command.split(" ", 3)[-1]) for command in commands]
    if labels := [f"“{label}”" for label in labels if label]:
        yield f"Next, press {', then '.join(labels)}."


def _approve(world: World, given: Given) -> Report:
    def review(offer: Report) -> tuple[str, str]:
        if questions.of_advice(offer).digest != given("agreed"):
            raise changed("the advice")
        return "yes", ""

    return (
        approving.run(world, review=review) if given("agreed") else approving.run(world, given.is_confirmed)
    )


def _approval(report: Report) -> Iterable[str]:
    """Until the person has agreed, it is what they are asked."""
    return (
        islice(approval_view.report(report | {"reviewed": True}), 1)
        if report["ok"]
        else approval_view.offer(report)
    )


def _predict(world: World, given: Given) -> Report:
    tool, args = typed_calls.read(given("tool"), given("args"))
    return prediction.predict(world, tool, args) | {"tool": tool}


def _next(policy: Policy, given: Given) -> Report:
    return prediction.next_action(policy, given("prompt"), given("prev").replace(",", " ").split())


def _import_runs(policy: Policy, given: Given) -> Report:
    return evals.add(policy, given.paths(), given.number("pass_mark"), bool(given("correct")))


_import = partial(Action, view=_imported, busy="Importing")
_candidate = partial(Action, view=_and_gate(learning_view.outcome), busy="Testing")

_SHARED = {
    "set": Action(
        lambda learner, given: switches.set_flag(learner, given("flag"), given("value")),
        _heading(status_view.switched),
        questions.before_set,
    ),
    "train": _candidate(lambda learner, _: learning.train(learner), busy="Training"),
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
WORLD = _SHARED | {
    "approve": Action(_approve, _approval, questions.before_approve, "Training"),
    "import": _import(lambda world, given: importing.run(world, given.paths())),
    "discard": Action(
        lambda world, given: beliefs.manage(world, discard=given("key")),
        lambda _: ["The belief is discarded, and gives no advice."],
    ),
    "restore": Action(
        lambda world, given: beliefs.manage(world, restore=True, only=given("id") or None),
        lambda report: [
            f"navin restored {', '.join(f'`{key}`' for key in report['restored']) or 'nothing'}."
        ],
    ),
    "try": Action(_predict, listing_view.prediction, template="prediction"),
}
POLICY = _SHARED | {
    "import": _import(_import_runs),
    "force": _candidate(
        lambda policy, given: adapters.force(policy, int(given.number("number") or 0)),
        ask=questions.before_force,
    ),
    "adopt": _candidate(lambda policy, given: adapters.adopt(policy, given("name"))),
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
