"""Status and switches."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from navin.cli import learner_state, parts, reward_view
from navin.cli.text import Heading
from navin.generated.lifecycle.records import Result
from navin.generated.lifecycle.terms import PASSING
from navin.generated.policy.messages import REWARD_HEADINGS
from navin.generated.results.learners import LearnerState, LearnerStatus, LiveWindow, Overview, Switched

_TITLES = {"world": "The world model", "policy": "The policy"}


def overview(report: Overview) -> Iterator[str]:
    world, policy = report["world"], report["policy"]
    yield Heading(f"navin in {world['project']}")
    for status in (world, policy):
        yield from parts.labelled(
            status["learner"], in_short(status, status["live_window"]), *status["faults"]
        )
    for name in ("skills", "memory"):
        yield from parts.labelled(name, "not installed (navin does not include it)")
    yield from learner_state.ending(world, world["stale"])
    if policy["enabled"] or policy["notes"]:
        yield from learner_state.ending(policy, policy["stale"])


def in_short(state: LearnerState, window: LiveWindow | None = None) -> str:
    if not state["enabled"]:
        return "off"
    return f"on, with {learner_state.rows(state, state['rows'])} in its log. {learner_state.effect(state, window)}"


def learner(report: LearnerStatus) -> Iterator[str]:
    yield Heading(f"{_TITLES[report['learner']]} is {parts.on_off(report['enabled'])} in {report['project']}")
    flags = {name: value for name, value in report["flags"].items() if name != "enabled"}
    switches = [f"{name} {parts.on_off(value)}" for name, value in flags.items() if isinstance(value, bool)]
    numbers = [f"{name} {value}" for name, value in flags.items() if not isinstance(value, bool)]
    yield from parts.labelled("flags", ", ".join(switches), ", ".join(numbers))
    if "radar" in report:
        yield from _radar_and_cases(report)
    frozen, active, previous = report["frozen"], report["active"], report["previous"]
    yield from parts.labelled("log", learner_state.rows(report, report["rows"]))
    kept = "none yet"
    if frozen:
        kept = f"{learner_state.rows(report, frozen.rows)} kept for testing, version {frozen.version}"
    yield from parts.labelled("frozen set", kept)
    before = f", and {previous} was before it" if previous else ""
    yield from parts.labelled("checkpoint", f"{active} is active{before}" if active else "none is active")
    yield from results(report, report["stale"], report["live_window"])


def _radar_and_cases(report: LearnerStatus) -> Iterator[str]:
    battery, own = report["battery"], report["cases"]
    yield from parts.labelled("radar", *report["radar"]["reasons"])
    suites = ", ".join(f"{name} {count}" for name, count in battery["suites"].items())
    bundled = f"{battery['cases']} bundled cases ({suites}), fingerprint {battery['fingerprint']}"
    yield from parts.labelled("battery", bundled if battery["used"] else "the bundled cases are not used")
    yield from parts.labelled("own cases", *(own["faults"] or [str(own["count"] or "none")]))


def results(
    state: LearnerState, stale: Sequence[str] = (), window: LiveWindow | None = None
) -> Iterator[str]:
    """The two tests of the active checkpoint, and what follows from them."""
    if state["exam"]:
        yield from parts.labelled("exam", _tested(state["exam"], PASSING["exam"]))
    if state["ab"]:
        yield from parts.labelled("A/B test", _tested(state["ab"], PASSING["ab"], "; this is an estimate"))
    if "reward" in state:
        if state["reward"]:
            yield from ("", *reward_view.section(state["reward"]))
        elif state["exam"]:
            yield from parts.labelled("rewards", "`navin agi policy exam` measures what they add")
    yield from learner_state.gate(state, window)
    yield from learner_state.ending(state, stale)


def _tested(result: Result, passing: str, caveat: str = "") -> str:
    if result.verdict != passing:
        return f"not passed ({result.verdict})"  # the gate, below it, gives the reasons
    return f"passed ({result.verdict}): {'; '.join(result.reasons)}{caveat}"


def switched(report: Switched) -> Iterator[str]:
    flag = report["flag"]
    subject = _TITLES[report["learner"]] if flag == "enabled" else f"`{flag}`"
    effect = f" {learner_state.effect(report)}" if flag in ("enabled", report["switch"]) else ""
    yield Heading(f"{subject} is {parts.on_off(report['flags'][flag])}.{effect}")
    if flag == "steer" and report["steer"] and (reward := report["reward"]) and reward["verdict"] != "helps":
        yield from parts.labelled(
            "note",
            f"{REWARD_HEADINGS[reward['verdict']]}. `navin agi policy status` compares it with shuffled rewards.",
        )
    if flag == "trial" and report["flags"][flag]:
        yield "While advice is live, some conversations are now picked at random to get none. `navin effect` compares them."
    if Path(report["project"]) != Path.cwd():
        yield from parts.labelled("project", report["project"])
    if learner_state.is_switched_on(report) and not report["gate"]["open"]:
        yield from learner_state.gate(report)
    if report["enabled"] or flag != "enabled":
        yield from learner_state.ending(report)
    else:
        yield from parts.labelled("note", *report["notes"])
