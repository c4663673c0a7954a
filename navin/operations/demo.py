"""The world model's whole life, on real calls in a scratch project."""

import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import navin
from navin.demo.agent import work_once
from navin.demo.workshop import Workshop
from navin.errors import Refusal
from navin.operations import Report, learning, listings, opening, status, switches

_SESSIONS_TO_LEARN = 30
_SESSIONS_TO_CUT = 30


def run() -> Report:
    with tempfile.TemporaryDirectory(prefix="navin-demo-") as folder:
        return {"ok": True, "steps": list(_life(Workshop(Path(folder))))}


def _life(workshop: Workshop) -> Iterator[Report]:
    world, numbers = opening.world(workshop.project), count(1)
    with navin.open(workshop.project) as project:

        def session() -> str:
            """One more session of an agent that never learns. Returns the advice that it ignored."""
            advice = work_once(project.session(f"session-{next(numbers)}"), workshop)
            project.flush()
            return advice

        advice = session()
        yield _step("off", not advice and not world.store.home.exists(), calls=workshop.calls)

        switches.turn_on(world)
        switches.set_flag(world, "train", "off")  # trained by hand below, to keep the story in order
        for _ in range(_SESSIONS_TO_LEARN):
            session()
        rows = status.learner(world)["rows"]
        yield _step(
            "journal", rows > 0, rows=rows, sessions=_SESSIONS_TO_LEARN, tail=listings.log(world, 8)["rows"]
        )

        refusal = _refusal_of_advice(workshop.project)
        trained = learning.train(world)
        yield _step("exam", trained["activated"], exam=trained["exam"], refused_before=refusal)
        yield _step("gate", trained["gate"]["open"] and not session(), ab=trained["ab"])

        switches.set_flag(world, "advise", "on")
        advice, tools = session(), project.tools()
        answers = [tool(tool="bash", args={"command": "git push origin main"}) for tool in tools]
        yield _step("advice", bool(advice and answers), advice=advice.splitlines(), predictions=answers)

        workshop.mend()
        session()
        advice = project.session("after the change").begin_turn()
        yield _step("change", not advice, advice=advice.splitlines())

        for _ in range(_SESSIONS_TO_CUT):
            if project.tools():
                session()
        cuts = [event for event in listings.journal(world, 5)["events"] if event["event"] == "advise_cut"]
        after = status.learner(world)
        yield _step(
            "cut", bool(cuts) and not after["advise"], cuts=cuts, advise=after["advise"], gate=after["gate"]
        )


def _refusal_of_advice(project: Path) -> list[str]:
    try:
        switches.set_flag(opening.world(project), "advise", "on")
    except Refusal as refusal:
        return refusal.reasons
    raise Refusal("demo_failed", "advice was accepted before any exam")


def _step(name: str, went_well: bool, **facts: Any) -> Report:
    if not went_well:
        raise Refusal("demo_failed", f"the step `{name}` did not go as it must: {facts}")
    return {"step": name, **facts}
