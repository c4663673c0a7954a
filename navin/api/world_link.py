"""The world model inside an agent's process."""

import os
import secrets
from pathlib import Path
from typing import Any, NamedTuple

from navin.api.guard import never_raises
from navin.api.writer import Writer
from navin.calls.call import Call, result_text, timestamp
from navin.errors import Refusal
from navin.generated.lifecycle.storage import TURN_WAIT_SECONDS
from navin.generated.world.flags import Flags
from navin.generated.world.records import Row
from navin.lifecycle import gate, runner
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


class WorldLink:
    def __init__(self, project: Path) -> None:
        self.world = World(project)
        self.flags = Flags()
        self.writer: Writer[Observed | None] = Writer(self._record)  # None marks the end of a turn
        self._flag_file = str(self.world.flags.path)
        self._signature: tuple[int, ...] | None = None
        self._maker: tuple[bytes, RowMaker] | None = None
        self._serving: Serving | None = None

    def refresh(self) -> Flags:
        """One `stat`, and a read only if the flag file has changed."""
        try:
            stat = os.stat(self._flag_file)
        except (OSError, ValueError):
            self._signature, self.flags = None, Flags()
            return self.flags
        signature = (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        if signature != self._signature:
            self._signature, self.flags = signature, self.world.flags.read().flags
        return self.flags

    def live(self) -> Serving | None:
        """What serves, if it may advise now. The calls seen so far may have cut it, so they go first."""
        if not (self.flags.enabled and self.flags.advise):
            return None
        self.writer.flush(TURN_WAIT_SECONDS)
        return self._serving_of(gate.assess(self.world))

    @never_raises(lambda: Refusal("damaged", "navin could not read its files").report())
    def predict(self, tool: object = None, args: object = None, **unknown: object) -> dict[str, Any]:
        if unknown or not isinstance(tool, str):
            return Refusal("usage", "give `tool`, a tool's name, and `args`, its arguments").report()
        self.refresh()
        if serving := self.live():
            return serving.predict(tool, args)
        return Refusal("gate_closed", "the world model is not advising now").report()

    def _serving_of(self, standing: gate.Standing[Flags]) -> Serving | None:
        if not standing.is_live or standing.checkpoint is None:
            return None
        known = self._serving
        if known is None or (known.checkpoint.digest, known.checkpoint.number, known.flags) != (
            standing.checkpoint.digest,
            standing.checkpoint.number,
            standing.flags,
        ):
            known = self._serving = Serving(self.world, standing.checkpoint, standing.flags)
        return known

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
            standing = gate.assess(self.world)
            if serving := self._serving_of(standing):
                serving.score(rows, standing.state.window)
        if None in batch:
            runner.start_if_due(self.world)

    @never_raises(lambda: None)
    def _row(self, maker: RowMaker, seen: Observed) -> Row | None:
        call = Call(
            seen.session,
            str(seen.tool),
            seen.args,
            result_text(seen.result),
            is_error=bool(seen.is_error) or isinstance(seen.result, BaseException),
            exit_code=None if seen.exit_code is None else int(seen.exit_code),
            ms=None if seen.ms is None else float(seen.ms),
            ts=timestamp(seen.at),
            id=secrets.token_hex(12),
            cwd=None if seen.cwd is None else str(seen.cwd),
            root=str(self.world.project),
            episode=None if seen.episode is None else str(seen.episode),
        )
        return maker.row(call)
