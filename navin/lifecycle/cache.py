"""A learner's flags and gate, for a process that asks often. Files are read again only when one has changed."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Generic

from navin.errors import Refusal
from navin.lifecycle import checkpoints, frozen, gate
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import F, Learner
from navin.storage.disk import signature


class AssessmentCache(Generic[F]):
    """Keeps a learner's flags and assessment until one of their files changes."""

    def __init__(self, learner: Learner[Any, Any, F, Any]) -> None:
        self.learner = learner
        self.flags: F = learner.flag_file.defaults
        self._flag_file = str(learner.flags.path)
        self._flags_seen: object = None
        self._known: tuple[object, Assessment[F]] | None = None

    def refresh(self) -> F:
        """The flags. While their file is unchanged, this costs one `stat`."""
        seen = signature(self._flag_file)
        if seen != self._flags_seen:
            self._flags_seen, self.flags = seen, self.learner.flags.read().flags
        return self.flags

    def assessment(self) -> Assessment[F]:
        known, learner = self._known, self.learner
        seen = [*map(signature, self.files()), str(learner.suspension()), learner.store.approval_is_tracked()]
        if known is None or known[0] != seen:
            known = self._known = seen, gate.assess(self.learner)
        return known[1]

    def _active(self) -> int | None:
        if self._known:
            return self._known[1].state.active
        with suppress(Refusal):  # the assessment will name it
            return self.learner.store.state().active
        return None

    def files(self) -> list[Path]:
        """The files that an assessment is worked out from."""
        learner = self.learner
        return [
            learner.flags.path,
            *learner.overrides.files(),
            learner.store.state_file,
            *frozen.paths(learner),
            checkpoints.path_of(learner, self._active() or 0),
        ]
