"""Carries out a request, or gives the question that comes before it."""

from typing import Any

from navin.cli import learner_state
from navin.errors import Refusal
from navin.generated.panel.messages import CONFIRMATIONS, NEXT_STEPS
from navin.lifecycle import gate
from navin.operations.agi import status
from navin.panel import wording
from navin.panel.finding_actions import PROJECT
from navin.panel.forms import Action, Facts, Given
from navin.panel.learner_actions import POLICY, WORLD
from navin.panel.parts import Parts
from navin.panel.rendering import rendered
from navin.runtime.project import Project

ACTIONS: dict[str, dict[str, Action[Any]]] = {"project": PROJECT, "world": WORLD, "policy": POLICY}


def ask(owner: Parts, name: str, given: Given) -> Facts:
    """`agreed` goes back with the request, which is refused if it would by then do something else."""
    action = ACTIONS[owner.name][name]
    with owner.working(action.busy):
        given.require_seen(owner.state)
        question = action.ask(_subject(owner, owner.opened()), given)
    if question is None:
        return {"ok": True}
    html = rendered("question", **question._asdict(), name=owner.name)
    return {"ok": True, "html": html, "label": question.label, "agreed": question.digest}


def perform(owner: Parts, name: str, given: Given) -> Facts:
    if name in CONFIRMATIONS and not given.is_confirmed:
        raise Refusal("confirmation_needed", CONFIRMATIONS[name])
    action, project = ACTIONS[owner.name][name], owner.opened()
    with owner.working(action.busy):
        given.require_seen(owner.state)
        were_live = [] if action.template else _live(project)
        report = action.run(_subject(owner, project), given)
    said = [line for line in action.view(report) if line.strip()]
    if action.template:
        html = rendered(action.template, **report, said=said, name=owner.name)
        return {**report, "said": said, "html": html}
    for paused in (own for own in were_live if own not in _live(project)):
        effect = learner_state.effect(status.afterwards(project.learners[paused]))
        if all(effect not in line for line in said):
            said.append(effect)
    if action.names_next:
        step = status.afterwards(project.learners[owner.name])["next"]
        if label := NEXT_STEPS.get(wording.step_of(step)):
            said.append(f"Next, press “{label}”.")
    return {**report, "said": [wording.sentence(line, owner.name) for line in said], "moment": owner.moment()}


def _subject(owner: Parts, project: Project) -> object:
    return project.learners.get(owner.name, owner)


def _live(project: Project) -> list[str]:
    return [name for name, learner in project.learners.items() if gate.assess(learner).is_live]
