"""What some thresholds make of the project as it stands: its findings, fixes, advice and next training."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from navin.findings import effects
from navin.fixes.workspace import Workspace
from navin.generated.results.tuning import ChangedOutcome
from navin.generated.world.flags import Flags
from navin.history.project import ProjectHistory
from navin.learners.policy.learner import Policy
from navin.learners.world import advice
from navin.learners.world.learner import World
from navin.learners.world.serving import Serving
from navin.lifecycle import gate, training
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner
from navin.operations import effect
from navin.operations.agi.what_if import evaluate_now
from navin.runtime.project import Project

ABSENT = "none"


class Outcome(NamedTuple):
    """The state of one thing that thresholds decide."""

    kind: str
    id: str
    about: str
    state: str
    is_detail: bool = False  # it says nothing new where the thing itself comes or goes


class Present:
    """One learner's part of a project, to be looked at under several sets of thresholds."""

    def __init__(
        self, project: Project, learner: AnyLearner, history: ProjectHistory | None, changed_rules: set[str]
    ) -> None:
        self._project = project
        self._history = history
        self._changed_rules = changed_rules
        # With its parameters fixed, a learner notes no edit of the overrides in its journal.
        self._now = gate.assess(learner.with_params(learner.params))

    def under(self, learner: AnyLearner) -> list[Outcome]:
        project = self._project
        found: list[Outcome] = []
        if isinstance(learner, World) and self._history:
            workspace = Workspace(project.folder, project.checkout)
            found += _of_history(self._history.under(learner.params), workspace, learner)
            found += _of_world(learner, self._now, is_radar=project.policy.flags.read().flags.enabled)
        if isinstance(learner, Policy):
            found += _of_policy(learner)
        found += _of_training(learner, self._now, f"{learner.name}.freshness" in self._changed_rules)
        return found


def current_findings(outcomes: Iterable[Outcome]) -> int:
    return sum(own.kind == "finding" and own.state == "current" for own in outcomes)


def _of_history(history: ProjectHistory, workspace: Workspace, world: World) -> Iterator[Outcome]:
    for found in history.findings:
        facts = found.report()
        text = facts["text"]
        yield Outcome("finding", found.id, text, found.verdict)
        details = {"wording": text, "worked": facts["worked"], "fix": facts["fix"], "line": found.line}
        for kind, words in details.items():
            yield Outcome(kind, found.id, text, words or ABSENT, is_detail=True)
    for fix in effect.of_fixes(workspace, history):
        about = fix["text"] or fix["id"]
        obstacle = f" ({fix['obstacle']})" if fix["obstacle"] else ""
        yield Outcome("effect", fix["id"], about, fix["verdict"] + obstacle)
        yield Outcome("removal", fix["id"], about, "remove" if fix["removable"] else "keep")
    if draws := list(world.trial().draws):
        together, lines = effects.of_trial(draws, history.rows, world.params.effect)
        for id_, tried in {"all lines": together, **lines}.items():
            yield Outcome("trial", id_, id_, tried.decision.verdict)


def _of_world(world: World, now: Assessment[Flags], is_radar: bool) -> Iterator[Outcome]:
    for found in world.dismissals().kept(world.survey(now.flags).recurring):
        belief = found.as_belief()
        yield Outcome("belief", found.id, belief["claim"], belief["verdict"])
    if now.checkpoint:
        warnings = Serving(world, now.checkpoint, now.flags).current_warnings()
        for state, lines in {
            "at a prompt": advice.lines(warnings),
            "after a failure": advice.later_lines(warnings),
        }.items():
            yield from (Outcome("advice", line, line, state) for line in lines)
    if is_radar and (evaluation := evaluate_now(world)):
        about = "The policy trains and steers only while the world model's exam is up."
        yield Outcome("radar", "", about, evaluation.exam.verdict)


def _of_policy(policy: Policy) -> Iterator[Outcome]:
    for action in policy.useless_actions():
        yield Outcome("veto", action, f"The policy's suggestions of `{action}`.", "veto")


def _of_training(learner: AnyLearner, now: Assessment[Any], with_freshness: bool) -> Iterator[Outcome]:
    """Freshness may take a training to judge, so it is left out unless it is asked for."""
    if not now.flags.enabled:
        return
    about = f"The {learner.title}'s next training."
    yield Outcome("budget", "", about, learner.judge_budget(0, 0, len(learner.store.rows)).verdict)
    yield Outcome("training", "", about, "not due" if training.why_not_due(learner, now) else "due")
    if with_freshness:
        state = "stale" if gate.staleness(learner, now) else "fresh"
        yield Outcome("freshness", "", f"The {learner.title}'s frozen set.", state)


def changes(before: Iterable[Outcome], after: Iterable[Outcome]) -> Iterator[ChangedOutcome]:
    old, new = ({(own.kind, own.id): own for own in side} for side in (before, after))
    for key, outcome in (new | old).items():
        if outcome.is_detail and not (key in old and key in new):
            continue
        was, would_be = (side[key].state if key in side else ABSENT for side in (old, new))
        if was != would_be:
            yield {
                "kind": outcome.kind,
                "id": outcome.id,
                "about": outcome.about,
                "before": was,
                "after": would_be,
            }
