"""The parts about the project: its findings, their effect, and navin's lines and settings."""

import math
import threading
import time
from functools import partial
from pathlib import Path

from navin.cli import effect_view, scan_view
from navin.findings.ids import chosen_id
from navin.findings.stopping import appearance
from navin.fixes.workspace import Workspace
from navin.generated.panel.limits import REFRESH_SECONDS, REST_PER_READING, SHOWN_CALLS
from navin.generated.results.common import Done
from navin.generated.results.findings import HistoryRead
from navin.history import shown_calls
from navin.history.project import ProjectHistory
from navin.operations import effect
from navin.operations.hosts.connections import Connections
from navin.operations.panel.board import Board
from navin.panel.forms import Facts
from navin.panel.parts import Parts
from navin.runtime.project import Project
from navin.storage.disk import digest_text, signature
from navin.transcripts.discovery import usual_places
from navin.transcripts.reader import Reader


class ReadFrom(Done, HistoryRead):
    """The answer to a request to read other transcripts."""


class FindingParts(Parts):
    """The project's parts.

    Transcripts are looked at in rounds. A change to the instructions or the ledger shows at once.
    """

    def __init__(self, project: Project, paths: list[Path]) -> None:
        super().__init__(project, "project")
        self.parts = {name: partial(self._part, name) for name in ("findings", "effect", "lines")}
        self.workspace = Workspace(project.folder, project.checkout)
        self._paths, self._lock = paths, threading.RLock()
        self._round, self._next_round = 0, math.inf
        self._watched: list[Path] = []
        self._read: tuple[int, list[object], ProjectHistory] | None = (
            None  # the round, and what it was read from
        )
        self._shown: tuple[str, dict[str, Facts]] = "", {}

    def stamps(self) -> dict[str, str]:
        if time.monotonic() >= self._next_round:
            self._round, self._next_round = self._round + 1, math.inf
        return dict.fromkeys(self.parts, self._stamp())

    def notice_basis(self) -> object:
        project, done = self.opened(), self.workspace.ledger().read()
        files = [signature(project.checkout / fix.file) for fix in done if fix.file]
        connected = Connections(project.world, project.checkout, tries=False).working()
        return done, files, sorted(project.world.dismissals().marks()), connected, self._paths

    def history(self) -> ProjectHistory:
        """The history that the page shows."""
        with self._lock:
            return self._read[2] if self._read else self._current()

    def read_from(self, paths: list[Path]) -> ReadFrom:
        history = ProjectHistory(self.workspace.project, paths)
        with self._lock:
            self._paths, self._round = paths, self._round + 1
            self._read = self._round, [], history
        return {"ok": True, **history.report()}

    def calls(self, id_: str) -> Facts:
        history = self.history()
        found = history.survey.named[chosen_id(history.survey.named, id_)]
        return {"shown": shown_calls.latest(history, found, SHOWN_CALLS), "calls": len(found.failures)}

    def _stamp(self) -> str:
        return digest_text(repr((self._round, list(map(signature, self._watched)))))

    def _part(self, name: str) -> Facts:
        with self._lock:
            started, stamp = time.monotonic(), self._stamp()
            if stamp != self._shown[0]:
                try:
                    self._shown = stamp, self._gathered(self.opened(), self._current())
                finally:
                    rest = max(REFRESH_SECONDS, REST_PER_READING * (time.monotonic() - started))
                    self._next_round = min(self._next_round, time.monotonic() + rest)
            return self._shown[1][name]

    def _current(self) -> ProjectHistory:
        world, round_ = self.opened().world, self._round
        if self._read and self._read[0] == round_:
            return self._read[2]
        files = world.store.rows.path, world.flags.path, *world.overrides.files()
        inputs = [*Reader(world.project, self._paths).states(), *map(signature, files)]
        if self._read and self._read[1] == [*inputs, *_appeared(self._read[2])]:
            history = self._read[2]
        else:
            history = ProjectHistory(world.project, self._paths)
        self._read = round_, [*inputs, *_appeared(history)], history
        return history

    def _gathered(self, project: Project, history: ProjectHistory) -> dict[str, Facts]:
        board, measured = Board(self.workspace, history), effect.of(project, history, self._paths)
        cards, read = board.cards(), history.report()
        places = board.planner.places
        loaded = [path for host in places.agents for path in places.loaded_by(host)]
        searched = [document.path for document in board.planner.documents]
        own = self.workspace.ledger().path, project.world.store.state_file, project.world.flags.path
        settings = [part.path for setting in places.settings for part in setting.parts]
        self._watched = list(dict.fromkeys([*own, *loaded, *searched, *settings]))
        return {
            "findings": {
                "missing": history.missing is not None and not history.rows and "unsure_sessions" not in read,
                "findings": cards,
                "dismissed": board.dismissed(),
                "summary": list(scan_view.summary(read, cards)),
                "reading": list(scan_view.reading(read)),
                "looked_in": list(map(str, usual_places())),
                "read_from": list(map(str, self._paths)),
                "from_call_log": read["from_call_log"],
            },
            "effect": {
                "fixes": effect_view.fixes(measured),
                "undated": effect_view.undated(measured) if measured["undated"] else None,
                "trial": effect_view.trial(measured),
                "is_running": measured["trial"]["running"],
                "trial_state": effect_view.trial_state(measured["trial"]),
            },
            "lines": {"lines": board.lines(), "removed": board.removed_lines(), "settings": board.settings()},
        }


def _appeared(history: ProjectHistory) -> list[str | None]:
    return [appearance(found.mistakes[0], history.project) for found in history.survey.findings]
