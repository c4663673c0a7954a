"""The rows of eval logs, with every case on one side."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from navin.calls.call import Call
from navin.errors import Refusal
from navin.generated.lifecycle.storage import HELDOUT_ONE_IN
from navin.generated.policy.cases import Split
from navin.generated.policy.head import FAILURES
from navin.generated.policy.limits import MAX_IMPORT_ROWS
from navin.generated.policy.records import Row
from navin.generated.results.policy import RunPlace
from navin.generated.results.reading import RunCounts
from navin.learners.policy.rows import Expectation, moved_to, run_id, run_of, steps_of
from navin.storage.disk import bucket, digest_text
from navin.transcripts.eval_runs import Runs


class RunRows(NamedTuple):
    """The steps of some eval runs."""

    rows: list[Row]
    places: dict[str, RunPlace]  # where to open each run, by its `episode`
    failures: list[tuple[Row, Call]]


def read(runs: Runs, known: Iterable[Row], expect: Expectation) -> RunRows:
    """A case keeps the side that it has in `known`.

    A new one takes the side that its log names, or that of its name.
    """
    sides, stored = {}, set()
    for row in known:
        sides[row.fingerprint] = row.split
        stored.add(run_of(row))
    rows: list[Row] = []
    failures: list[tuple[Row, Call]] = []
    places: dict[str, RunPlace] = {}
    twins = {}  # by the id of a new run, the id that it would have with the other score
    for episode, reward, source in runs:
        fingerprint, named = digest_text(episode.case), cast(Split | None, episode.split)
        if named and sides.setdefault(fingerprint, named) != named:
            why = (
                f"the case {episode.case[:80]} is `{sides[fingerprint]}` already, and cannot be `{named}` too"
            )
            source.gaps.skip_run(source.path, source.line or None, why)
            continue
        side: Split = "train" if bucket(episode.case, HELDOUT_ONE_IN) else "heldout"
        steps = steps_of(episode, reward, "import", side, fingerprint, expect)
        rows += [row for row, _ in steps]
        failures += [
            (row, call._replace(result=""))
            for row, call in steps
            if row.obs in FAILURES and isinstance(call, Call)
        ]
        if len(rows) > MAX_IMPORT_ROWS:
            raise Refusal(
                "over_budget", f"the logs hold more than {MAX_IMPORT_ROWS:,} steps; name fewer of them"
            )
        if steps:
            row, _ = steps[0]
            places[row.episode] = {
                "case": row.case,
                "path": str(source.path),
                "line": source.line or None,
                "run": episode.name,
            }
            if stored and run_of(row) not in stored and episode.score in (0, 1):
                twins[run_of(row)] = run_id(episode._replace(score=float(not episode.score)), fingerprint)
    for row in rows:
        row.split = sides.get(row.fingerprint, row.split)
    return RunRows(_rescored(rows, twins, stored), places, failures)


def foresee(reading: RunRows, expect: Expectation) -> None:
    """Adds what a world model expects to rows that were read without one.

    An adapter reads `s3` only of the calls that failed.
    """
    for row, call in reading.failures:
        row.s3 = expect(call)


def _rescored(rows: list[Row], twins: dict[str, str], stored: set[str]) -> list[Row]:
    """A run's id depends on its score. One that is stored with the other score was scored again, and is no new run."""
    absent = stored - set(map(run_of, rows))
    return [moved_to(twin, row) if (twin := twins.get(run_of(row), "")) in absent else row for row in rows]


def census(rows: list[Row]) -> RunCounts:
    rewards = {row.episode: row.reward for row in rows}
    return {
        "steps": len(rows),
        "episodes": len(rewards),
        "passed": int(sum(rewards.values())),
        "cases": len({row.fingerprint for row in rows}),
        "heldout_cases": len({row.fingerprint for row in rows if row.split == "heldout"}),
    }
