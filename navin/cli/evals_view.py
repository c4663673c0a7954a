"""The policy's backtest, and the steps from eval logs to suggestions."""

from collections.abc import Iterator

from navin.cli import (
    approval_view,
    backtest_view,
    learner_state,
    parts,
    reading_view,
    reward_view,
    score_tables,
)
from navin.cli.text import Heading
from navin.generated.results.policy import (
    ApprovedSteering,
    Compared,
    Contrasts,
    ExampleRun,
    PolicyBacktest,
    RunPair,
    RunsWithPattern,
    SteeringOffer,
)
from navin.spec_support.numbers import counted

_LISTED = 8
_WITH_RUNS = 3


def backtest(report: PolicyBacktest) -> Iterator[str]:
    yield Heading(f"{counted(report['steps'], 'step')} in {reading_view.runs(report)}")
    yield from reading_view.runs_read(report)
    yield ""
    yield from _contrasts(report)
    yield ""
    yield Heading(f"When each case is predicted from the others, the result is {report['folds']['verdict']}")
    yield from score_tables.policy_exam(report["folds"]["scores"], "passed step")
    for sentence in _radar(report):
        yield from parts.wrapped(sentence, "  ")
    yield ""
    yield from backtest_view.outlook(report, score_tables.policy_exam)
    if report["reward"]:
        yield from ("", *reward_view.section(report["reward"]))
    yield from backtest_view.next_steps(report)


def _radar(report: PolicyBacktest) -> Iterator[str]:
    radar = report["radar"]
    if not radar["up"]:
        yield "These calls give no world model that passes its exam, and the policy needs one. More runs, or this project's own sessions, may give one."
        return
    yield f"Without what the world model expected of failed calls, the log-loss is {radar['log_loss_without']:.3f}."
    for action in radar["useless"]:
        yield f"`{action}` is never suggested, because the world model expects it to be useless."


def _contrasts(report: Contrasts) -> Iterator[str]:
    found, compared = report["contrasts"], report["compared"]
    if not (compared["runs_within_cases"] or compared["runs_across_cases"]):
        yield Heading("Passed and failed runs cannot be compared, because no suite has both")
        return
    if not found:
        yield Heading("Nothing sets passed runs apart from failed ones more than chance would")
        yield from parts.wrapped(_method(compared), "  ")
        return
    yield Heading(
        "What sets passed runs apart from failed ones (these are associations, and may not be causes)"
    )
    rows = [
        (
            number,
            one["goes_with"],
            _share(one["failed"]),
            _share(one["passed"]),
            f"{one['p']:.3f}",
            one["text"],
        )
        for number, one in enumerate(found[:_LISTED], 1)
    ]
    yield from parts.table([">", "goes with", ">in failed runs", ">in passed runs", ">p", ""], rows)
    more = f" --json lists {len(found) - _LISTED} more." if len(found) > _LISTED else ""
    yield from parts.wrapped(f"{_method(compared)} p allows for that many.{more}", "  ")
    yield from ("", "  Open these runs to compare them (--json names runs for every contrast):")
    shown: list[RunPair] = []
    for number, one in enumerate(found[:_WITH_RUNS], 1):
        unseen = [pair for pair in one["examples"] if pair not in shown]
        for pair in (unseen or one["examples"])[:1]:
            shown.append(pair)
            yield f"  {number}  {_run(pair['with'], 'with')}"
            yield f"     {_run(pair['without'], 'without')}"


def _method(compared: Compared) -> str:
    within, across = compared["runs_within_cases"], compared["runs_across_cases"]
    ways = []
    if within:
        cases = counted(compared["cases_with_both"], "case")
        ways.append(f"{within:,} runs within the {cases} that both passed and failed")
    if across:
        ways.append(f"{across:,} runs across cases, where a case's difficulty can make a difference too")
    return f"navin compared {', and '.join(ways)}. It tried {counted(compared['patterns'], 'pattern')} of actions and answers."


def _share(side: RunsWithPattern) -> str:
    return f"{side['with']:,} of {side['runs']:,} ({side['with'] / side['runs']:.0%})"


def _run(run: ExampleRun, has: str) -> str:
    place = parts.short(run["path"]) + (f":{run['line']}" if run["line"] else "")
    name = ", ".join(filter(None, [run["case"], run["run"]]))
    return f"{'passed' if run['passed'] else 'failed'} {has} it: {name} in {place}"


def offer(offer: SteeringOffer | ApprovedSteering) -> Iterator[str]:
    yield Heading(
        f"On a copy of this project, the policy passed both tests with {reading_view.runs(offer['imported'])}."
    )
    yield from reading_view.runs_read(offer["imported"])
    if not offer["is_new"]:
        yield from parts.labelled("checkpoint", "The active one stays, because a new one did no better.")
    if offer["exam"] and offer["ab"]:
        yield from approval_view.tests(offer["exam"].reasons, offer["ab"].reasons)
    if offer["reward"]:
        yield from ("", *reward_view.section(offer["reward"]))
    yield from ("", Heading("These are the steps:"))
    for number, step in enumerate(offer["steps"], 1):
        yield from (f"  {number}. {step['does']}", f"       {step['command']}")
    yield ""


def approved(result: SteeringOffer | ApprovedSteering) -> Iterator[str]:
    if not result["reviewed"]:
        yield from offer(result)
    if "error" in result:
        yield approval_view.NOBODY_TO_ASK
    else:
        yield Heading(f"The steps are done, and `steer` is on. {learner_state.effect(result)}")
        yield from learner_state.ending(result)
