"""The whole life of both learners, on real calls in a scratch project."""

import tempfile
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path

import navin
from navin.demo import first_steps
from navin.demo.agent import work_once
from navin.demo.scratch_project import ScratchProject
from navin.demo.steered_agent import ignore_suggestions, work_on
from navin.errors import Refusal
from navin.generated.lifecycle.records import Result
from navin.generated.results.demo import Demo, DemoStep
from navin.generated.results.learners import Trained
from navin.learners.policy import cases
from navin.lifecycle.learner import AnyLearner
from navin.operations import opening
from navin.operations.agi import learning, listings, status, switches

_SESSIONS_TO_LEARN = 30
_SESSIONS_TO_CUT = 30


def run() -> Demo:
    with tempfile.TemporaryDirectory(prefix="navin-demo-") as folder:
        scan, fix = first_steps.run(Path(folder, "first"))
        scratch = ScratchProject(Path(folder, "learning"))
        return {
            "ok": True,
            "scan": scan,
            "fix": fix,
            "steps": [*_life(scratch), *_policy_life(scratch.project)],
        }


def _life(scratch: ScratchProject) -> Iterator[DemoStep]:
    world, numbers = opening.world(scratch.project), count(1)
    with navin.open(scratch.project) as project:

        def session() -> str:
            """One more session of an agent that never learns. Returns the advice that it ignored."""
            advice = work_once(project.session(f"session-{next(numbers)}"), scratch)
            project.flush()
            return advice

        advice = session()
        yield _checked({"step": "off", "calls": scratch.calls}, not advice and not world.store.home.exists())

        switches.turn_on(world)
        switches.set_flag(world, "train", "off")  # trained by hand below, to keep the story in order
        for _ in range(_SESSIONS_TO_LEARN):
            session()
        rows = status.learner(world)["rows"]
        tail = listings.calls(world, 8)["rows"]
        yield _checked(
            {"step": "journal", "rows": rows, "sessions": _SESSIONS_TO_LEARN, "tail": tail}, rows > 0
        )

        refusal = _refusal(world, "advise")
        trained = learning.train(world)
        exam, ab = _tests_of(trained)
        yield _checked({"step": "exam", "exam": exam, "refused_before": refusal}, trained["activated"])
        yield _checked({"step": "gate", "ab": ab}, trained["gate"]["open"] and not session())

        switches.set_flag(world, "advise", "on")
        advice, tools = session(), project.tools()
        answers = [tool(tool="bash", args={"command": scratch.push}) for tool in tools]
        yield _checked(
            {"step": "advice", "advice": advice.splitlines(), "predictions": answers, "push": scratch.push},
            bool(advice and answers),
        )

        scratch.mend()
        session()
        advice = project.session("after the change").begin_turn()
        yield _checked(
            {"step": "change", "advice": advice.splitlines()}, bool(project.tools()) and not advice
        )

        for number in range(_SESSIONS_TO_CUT):
            if project.tools():
                scratch.refuse_pushes(number % 2 == 0)
                session()
        yield _cut_step("cut", world)


def _policy_life(folder: Path) -> Iterator[DemoStep]:
    world, policy = opening.project(folder).learners.values()
    refusal = _refusal(policy, "enabled")
    learning.train(world)
    switches.turn_on(policy)
    switches.set_flag(policy, "train", "off")
    yield _checked({"step": "radar", "refused_before": refusal}, status.learner(policy)["radar"]["up"])

    trained, again = learning.train(policy), learning.train(policy)
    went_well = trained["gate"]["open"] and not again["activated"]
    exam, ab = _tests_of(trained)
    yield _checked({"step": "policy_exam", "exam": exam, "ab": ab, "again": again["verdict"]}, went_well)

    warnings = switches.set_flag(policy, "steer", "on")["notes"]
    unseen = [found.case for found in cases.battery() if found.case.split == "heldout"]
    with navin.open(folder) as project:
        heard = [[event, said] for event, said in work_on(project.session("steered"), unseen[0])]
        yield _checked(
            {"step": "steer", "heard": heard, "warnings": warnings}, any(said for _, said in heard)
        )

        for number, case in zip(range(_SESSIONS_TO_CUT), cycle(unseen)):
            if project.tools():
                ignore_suggestions(project.session(f"stubborn-{number}"), case)
    yield _cut_step("steer_cut", policy)


def _tests_of(trained: Trained) -> tuple[Result, Result]:
    if not (trained["exam"] and trained["ab"]):
        raise Refusal("demo_failed", f"the training left no active checkpoint: {trained['reasons']}")
    return trained["exam"], trained["ab"]


def _cut_step(name: str, learner: AnyLearner) -> DemoStep:
    after = status.learner(learner)
    cuts = [
        event for event in listings.journal(learner, 5)["events"] if event.event == f"{learner.switch}_cut"
    ]
    step: DemoStep = {"step": name, "cuts": cuts, "gate": after["gate"]}
    if "advise" in after:
        step["advise"] = after["advise"]
    else:
        step["steer"] = after["steer"]
    return _checked(step, bool(cuts) and not after["flags"][learner.switch])


def _refusal(learner: AnyLearner, flag: str) -> list[str]:
    try:
        switches.set_flag(learner, flag, "on")
    except Refusal as refusal:
        return refusal.reasons
    raise Refusal("demo_failed", f"`{flag}` was accepted before any exam")


def _checked(step: DemoStep, went_well: bool) -> DemoStep:
    if not went_well:
        raise Refusal("demo_failed", f"the step `{step['step']}` did not go as it must: {step}")
    return step
