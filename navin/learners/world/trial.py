"""The trial's draws. Each conversation gets one, which is recorded before its first call."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from navin.errors import Refusal
from navin.findings.beliefs import Belief
from navin.generated.lifecycle.storage import ROTATE_LOG_MB
from navin.generated.world.limits import WITHHELD_ONE_IN
from navin.generated.world.records import Draw, Row
from navin.learners.world import advice
from navin.storage.clock import now
from navin.storage.layout import APPEND_LOCK
from navin.storage.log import Log
from navin.storage.store import Store


def toss() -> bool:
    return secrets.randbelow(WITHHELD_ONE_IN) == 0


class Trial:
    """Decides at random which conversations get no advice, so that `navin effect` can compare them."""

    def __init__(self, store: Store[Row], project: Path) -> None:
        self._store, self._project = store, project
        self.draws = Log(store.folder / "trial.jsonl", Draw, ROTATE_LOG_MB, store.folder / APPEND_LOCK)

    def withholds(self, session: str, warnings: Sequence[Belief]) -> bool:
        """A conversation that has made a call, or that has nothing to be told, takes no part."""
        with suppress(OSError, Refusal), self._store.lock("trial"):  # without a record, nothing is withheld
            if recorded := self.draws.tail(1, f'"{session}"'):
                return recorded[0].withheld
            lines = {
                beliefs[0].mistake.id: [belief.subject for belief in beliefs]
                for beliefs in advice.lines(warnings).values()
            }
            if lines and not self._store.rows.tail(1, f'"{session}"'):
                self.draws.append([draw := Draw(ts=now(), session=session, withheld=toss(), lines=lines)])
                return draw.withheld
        return False
