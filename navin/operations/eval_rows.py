"""The rows of eval logs, with every case on one side."""

from collections.abc import Iterable
from typing import Any, cast

from navin.errors import Refusal
from navin.generated.lifecycle.storage import HELDOUT_ONE_IN
from navin.generated.policy.cases import Split
from navin.generated.policy.limits import MAX_IMPORT_ROWS
from navin.generated.policy.records import Row
from navin.integrations.reading.eval_runs import Runs
from navin.learners.policy.rows import Expectation, rows_of
from navin.storage.disk import bucket, digest_text


def read(runs: Runs, known: Iterable[Row], expect: Expectation) -> list[Row]:
    """A case keeps the side that it has in `known`. A new one takes the side that its log names, or that of its name."""
    sides, rows = {row.fingerprint: row.split for row in known}, []
    for episode, reward, source in runs:
        fingerprint, named = digest_text(episode.case), cast(Split | None, episode.split)
        if named and sides.setdefault(fingerprint, named) != named:
            source.skip(
                f"the case {episode.case[:80]} is `{sides[fingerprint]}` already, and cannot be `{named}` too"
            )
            continue
        side: Split = "train" if bucket(episode.case, HELDOUT_ONE_IN) else "heldout"
        rows += rows_of(episode, reward, "import", side, fingerprint, expect)
        if len(rows) > MAX_IMPORT_ROWS:
            raise Refusal(
                "over_budget", f"the logs hold more than {MAX_IMPORT_ROWS:,} steps; name fewer of them"
            )
    for row in rows:
        row.split = sides.get(row.fingerprint, row.split)
    return rows


def census(rows: list[Row]) -> dict[str, Any]:
    rewards = {row.episode: row.reward for row in rows}
    return {
        "steps": len(rows),
        "episodes": len(rewards),
        "passed": int(sum(rewards.values())),
        "cases": len({row.fingerprint for row in rows}),
        "heldout_cases": len({row.fingerprint for row in rows if row.split == "heldout"}),
    }
