"""The whole life of both learners, on real calls in a scratch project."""

import tempfile
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path
from typing import Any

import navin
from navin.demo import first_steps
from navin.demo.agent import work_once
from navin.demo.scratch_project import ScratchProject
from navin.demo.steered_agent import ignore_suggestions, work_on
from navin.errors import Refusal
from navin.learners.policy import cases
from navin.lifecycle.learner import AnyLearner
from navin.operations import Report, opening
from navin.operations.agi import learning, listings, status, switches

_SESSIONS_TO_LEARN = 30
_SESSIONS_TO_CUT = 30


def run() -> Report:
    with tempfile.TemporaryDirectory(prefix="navin-demo-") as folder:
        first = first_steps.run(Path(folder, "first"))
        scratch = ScratchProject(Path(folder, "learning"))
        return {"ok": True, **first, "steps": [*_life(scratch), *_policy_life(scratch.project)]}


def _life(scratch: ScratchProject) -> Iterator[Report]:
    world, numbers = opening.world(scratch.project), count(1)
    with navin.open(scratch.project) as project:

        def session() -> str:
            """One more session of an agent that never learns. Returns the advice that it ignored."""
            advice = work_once(project.session(f"session-{next(numbers)}"), scratch)
            project.flush()
            return advice

        advice = session()
        yield _step("off", not advice and not world.store.home.exists(), calls=scratch.calls)

        switches.turn_on(world)
        switches.set_flag(world, "train", "off")  # trained by hand below, to keep the story in order
        for _ in range(_SESSIONS_TO_LEARN):
            session()
        rows = status.learner(world)["rows"]
        yield _step(
            "journal", rows > 0, rows=rows, sessions=_SESSIONS_TO_LEARN, tail=listings.log(world, 8)["rows"]
        )

        refusal = _refusal(world, "advise")
        trained = learning.train(world)
        yield _step("exam", trained["activated"], exam=trained["exam"], refused_before=refusal)
        yield _step("gate", trained["gate"]["open"] and not session(), ab=trained["ab"])

        switches.set_flag(world, "advise", "on")
        advice, tools = session(), project.tools()
        answers = [tool(tool="bash", args={"command": scratch.push}) for tool in tools]
        yield _step(
            "advice",
            bool(advice and answers),
            advice=advice.splitlines(),
            predictions=answers,
            push=scratch.push,
        )

        scratch.mend()
        session()
        advice = project.session("after the change").begin_turn()
        yield _step("change", bool(project.tools()) and not advice, advice=advice.splitlines())

        for number in range(_SESSIONS_TO_CUT):
            if project.tools():
                scratch.refuse_pushes(number % 2 == 0)
                session()
        yield _cut_step("cut", world)


def _policy_life(folder: Path) -> Iterator[Report]:
    world, policy = opening.project(folder).learners.values()
    refusal = _refusal(policy, "enabled")
    learning.train(world)
    switches.turn_on(policy)
    switches.set_flag(policy, "train", "off")
    yield _step("radar", status.learner(policy)["radar"]["up"], refused_before=refusal)

    trained, again = learning.train(policy), learning.train(policy)
    went_well = trained["gate"]["open"] and not again["activated"]
    yield _step("policy_exam", went_well, exam=trained["exam"], ab=trained["ab"], again=again["verdict"])

    warnings = switches.set_flag(policy, "steer", "on")["notes"]
    unseen = [found.case for found in cases.battery() if found.case.split == "heldout"]
    with navin.open(folder) as project:
        heard = work_on(project.session("steered"), unseen[0])
        yield _step("steer", any(said for _, said in heard), heard=heard, warnings=warnings)

        for number, case in zip(range(_SESSIONS_TO_CUT), cycle(unseen)):
            if project.tools():
                ignore_suggestions(project.session(f"stubborn-{number}"), case)
    yield _cut_step("steer_cut", policy)


def _cut_step(name: str, learner: AnyLearner) -> Report:
    switch, after = learner.switch, status.learner(learner)
    cuts = [event for event in listings.journal(learner, 5)["events"] if event["event"] == f"{switch}_cut"]
    return _step(
        name, bool(cuts) and not after[switch], cuts=cuts, gate=after["gate"], **{switch: after[switch]}
    )


def _refusal(learner: AnyLearner, flag: str) -> list[str]:
    try:
        switches.set_flag(learner, flag, "on")
    except Refusal as refusal:
        return refusal.reasons
    raise Refusal("demo_failed", f"`{flag}` was accepted before any exam")


def _step(name: str, went_well: bool, **facts: Any) -> Report:
    if not went_well:
        raise Refusal("demo_failed", f"the step `{name}` did not go as it must: {facts}")
    return {"step": name, **facts}
