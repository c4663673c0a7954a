"""The world model inside an agent's process."""

import secrets
from pathlib import Path
from typing import Any, NamedTuple

from navin.api.guard import never_raises
from navin.api.link import Served
from navin.api.writer import Writer
from navin.calls.call import Call, result_text, timestamp
from navin.errors import Refusal
from navin.generated.lifecycle.storage import TURN_WAIT_SECONDS
from navin.generated.world.flags import Flags
from navin.generated.world.records import Row
from navin.lifecycle import runner
from navin.lifecycle.watch import Watch
from navin.world.learner import World
from navin.world.rows import RowMaker
from navin.world.serving import Serving


class Observed(NamedTuple):
    """A call as the agent handed it over. The writer's thread reads it."""

    session: str
    tool: object
    args: object
    result: object
    is_error: object
    exit_code: Any
    ms: Any
    cwd: object
    episode: object
    at: float

    def call(self, project: Path) -> Call:
        return Call(
            self.session,
            str(self.tool),
            self.args,
            result_text(self.result),
            is_error=bool(self.is_error) or isinstance(self.result, BaseException),
            exit_code=None if self.exit_code is None else int(self.exit_code),
            ms=None if self.ms is None else float(self.ms),
            ts=timestamp(self.at),
            id=secrets.token_hex(12),
            cwd=None if self.cwd is None else str(self.cwd),
            root=str(project),
            episode=None if self.episode is None else str(self.episode),
        )


class WorldLink:
    def __init__(self, world: World, watch: Watch[Flags]) -> None:
        self.world, self._watch = world, watch
        self.refresh = watch.refresh
        self.writer: Writer[Observed | None] = Writer(self._record)  # None marks the end of a turn
        self._maker: tuple[bytes, RowMaker] | None = None
        self._served = Served(watch, Serving)

    @property
    def flags(self) -> Flags:
        return self._watch.flags

    def live(self) -> Serving | None:
        """What serves, if it may advise now. The calls seen so far may have cut it, so they go first."""
        if not (self.flags.enabled and self.flags.advise):
            return None
        self.writer.flush(TURN_WAIT_SECONDS)
        live = self._served.now()
        return live.serving if live else None

    @never_raises(lambda: Refusal("damaged", "navin could not read its files").report())
    def predict(self, tool: object = None, args: object = None, **unknown: object) -> dict[str, Any]:
        if unknown or not isinstance(tool, str):
            return Refusal("usage", "give `tool`, a tool's name, and `args`, its arguments").report()
        self.refresh()
        if serving := self.live():
            return serving.predict(tool, args)
        return Refusal("gate_closed", "the world model is not advising now").report()

    def score(self, rows: list[Row]) -> None:
        if live := self._served.now():
            live.serving.score(rows, live.window)

    def _record(self, batch: list[Observed | None], dropped: int) -> None:
        flags, store = self.world.flags.read().flags, self.world.store
        if not flags.enabled:
            return
        salt = store.prepare()
        if self._maker is None or self._maker[0] != salt:
            self._maker = (salt, RowMaker(salt))
        rows = [row for seen in batch if seen and (row := self._row(self._maker[1], seen))]
        if flags.log:
            store.rows.append(rows)
        if dropped:
            store.note("dropped", "auto", f"{dropped} calls came faster than they could be written")
        if rows and flags.advise:
            self.score(rows)
        if None in batch:
            runner.start_if_due(self._watch)

    @never_raises(lambda: None)
    def _row(self, maker: RowMaker, seen: Observed) -> Row | None:
        return maker.row(seen.call(self.world.project))
