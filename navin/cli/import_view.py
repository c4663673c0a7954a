"""What an import added to a learner's log."""

from collections.abc import Iterator

from navin.cli import learner_state, parts
from navin.cli.reading_view import calls_read, runs, runs_read
from navin.cli.text import Heading
from navin.generated.results.learners import Added
from navin.generated.results.policy import AddedRuns, ImportedRuns
from navin.generated.results.world import ImportedCalls
from navin.spec_support.numbers import counted


def imported_calls(result: ImportedCalls) -> Iterator[str]:
    yield from added_calls(result)
    yield from learner_state.ending(result)


def imported_runs(result: ImportedRuns) -> Iterator[str]:
    yield from added_runs(result)
    yield from learner_state.ending(result, result["stale"], result["commands"])


def added_calls(result: ImportedCalls) -> Iterator[str]:
    yield from _added(result, "call")
    if result["renewed"]:
        yield from parts.labelled(
            "renewed", f"{counted(result['renewed'], 'call')} that navin now reads differently"
        )
    yield from calls_read(result)


def added_runs(result: AddedRuns) -> Iterator[str]:
    yield from _added(result, "step")
    yield from runs_read(result)
    yield from parts.labelled("found", f"{runs(result)}; {counted(result['heldout_cases'], 'case')} held out")
    if differing := result["differing"]:
        which = f"{counted(differing, 'run')} that {'was' if differing == 1 else 'were'} stored with the opposite reward"
        if result["corrected"]:
            yield from parts.labelled("corrected", which)
        else:
            yield from parts.labelled("unchanged", f"{which}; `--correct` takes the rewards of these logs")


def _added(result: Added, noun: str) -> Iterator[str]:
    known = f"; {result['known']:,} were there already" if result["known"] else ""
    yield Heading(f"Added {counted(result['added'], noun)} to the {noun} log{known}.")
    if result["rotated_out"]:
        yield from parts.labelled(
            "kept",
            f"{result['kept']:,} of them. The {noun} log is full, so its oldest {counted(result['rotated_out'], 'row')} made room.",
        )
