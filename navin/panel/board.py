"""What the page shows of one learner, in parts. The page fetches a part again when its stamp changes."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from navin.errors import Refusal
from navin.generated.hosts.settings import HOOK_FILES
from navin.generated.panel.page import LISTED_ROWS
from navin.lifecycle import flags, gate, kill_switch, presence
from navin.lifecycle.disk import digest_text, signature
from navin.lifecycle.learner import AnyLearner
from navin.lifecycle.watch import Watch
from navin.operations import Report, adapters, beliefs, evidence, listings, prediction, status
from navin.panel import plots
from navin.policy import shelf
from navin.policy.learner import Policy
from navin.world.learner import World


class Board:
    def __init__(self, learner: AnyLearner) -> None:
        self.learner, self._watch = learner, Watch[Any](learner)
        self._stale: list[str] = []  # found with the plots, since it reads as much
        self._calibration: tuple[object, list[Report]] = None, []
        self._job: tuple[str, float] | None = None
        self._job_lock = threading.Lock()
        own = {"beliefs": self._beliefs} if isinstance(learner, World) else {"shelf": self._shelf}
        self.parts: dict[str, Callable[[], Report]] = {
            "summary": self._summary,
            "plots": self._plots,
            **own,
            "settings": self._settings,
            "history": self._history,
        }

    def stamps(self) -> dict[str, str]:
        """By part, a text that changes when the part may have."""
        store, standing = self.learner.store, self._watch.standing()
        files: list[Path] = self._watch.files(standing.state.active)
        files += [log.path for log in (store.rows, store.events, store.scoreboard, store.live)]
        files += [shelf.folder(), *(self.learner.project / name for name in HOOK_FILES.values())]
        stamp = repr(([signature(path) for path in files], str(standing.suspension)))
        summary = stamp + repr((self._stale, presence.is_held(self.learner), int(time.time()) // 5))
        return {part: digest_text(summary if part == "summary" else stamp) for part in self.parts}

    def job(self) -> str:
        job = self._job
        return f"{job[0]}, {int(time.monotonic() - job[1])} s" if job else ""

    @contextmanager
    def working(self, doing: str) -> Iterator[None]:
        if doing and not self._job_lock.acquire(blocking=False):
            raise Refusal("busy", f"wait for this to end: {self.job()}")
        try:
            self._job = (doing, time.monotonic()) if doing else self._job
            yield
        finally:
            if doing:
                self._job = None
                self._job_lock.release()

    def _summary(self) -> Report:
        learner, standing = self.learner, self._watch.standing()
        recent = kill_switch.window(learner, standing.state)
        return status.summary(learner, standing, len(learner.store.rows), self._stale) | {
            "stale": self._stale,
            "was_cut": bool(standing.state.cut_digests),
            "suspended": standing.suspension and standing.suspension.reasons,
            "needs": evidence.requirements(learner, standing),
            "tool_is_held": standing.is_live and presence.is_held(learner),
            "recent": {"outcomes": len(recent), "right": sum(recent)},
        }

    def _settings(self) -> Report:
        spec = self.learner.flag_file
        values = flags.plain(self._watch.standing().flags)
        return {
            "flags": [
                {"name": name, "value": value, "doc": spec.docs[name], "range": spec.ranges.get(name)}
                for name, value in values.items()
            ]
        }

    def _plots(self) -> Report:
        learner, standing = self.learner, self._watch.standing()
        self._stale = gate.staleness(learner, standing)
        if self._calibration[0] is not standing:
            self._calibration = standing, evidence.calibration(learner, standing)
        found = {
            "checkpoints": evidence.checkpoints(learner, standing),
            "suites": standing.exam.scores.get("suites") if standing.exam else None,
            "calibration": self._calibration[1],
            "classes": evidence.classes(learner) if isinstance(learner, World) else None,
            "live": evidence.live_precision(learner),
        }
        return {"plots": list(plots.of(found, learner.name))}

    def _beliefs(self) -> Report:
        assert isinstance(self.learner, World)
        return beliefs.manage(self.learner) | prediction.advice(self.learner, self._watch.standing())

    def _shelf(self) -> Report:
        assert isinstance(self.learner, Policy)
        return adapters.published(self.learner) | {"active": self._watch.standing().state.active}

    def _history(self) -> Report:
        learner = self.learner
        return (
            listings.checkpoints(learner)
            | listings.log(learner, LISTED_ROWS)
            | listings.journal(learner, LISTED_ROWS)
        )
