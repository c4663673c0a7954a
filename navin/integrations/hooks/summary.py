"""The project as a hook sees it.

Loading the learners takes most of a hook's time, so their summary is kept in a file.
"""

import json
import os
from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from navin.integrations.hooks.files import HookFiles
from navin.runtime.recording import Summary
from navin.storage.disk import digest_text, signature
from navin.storage.layout import SALT

if TYPE_CHECKING:
    from navin.calls.features import Fields
    from navin.runtime.project import Project


class LazyProject:
    """Answers from the stored summary, and loads the real project only when that is not enough."""

    def __init__(self, files: HookFiles) -> None:
        self._files = files
        self._summary: Summary | None = None

    @cached_property
    def loaded(self) -> "Project":
        from navin.runtime.project import Project

        project = Project(self._files.project)
        for learner in project.learners.values():
            learner.overrides.read = partial(self._read_overrides, learner.name)
        project.refresh()
        return project

    @property
    def is_loaded(self) -> bool:
        return "loaded" in vars(self)

    def score(self, rows: Sequence["Fields"]) -> None:
        self.loaded.score(rows)

    def summary(self) -> Summary:
        return self._summary or self.refresh()

    def refresh(self, always: bool = False) -> Summary:
        """The stored summary holds until one of the files behind it changes."""
        if not self._files.is_ready() and not self.loaded.summary().enabled:
            return Summary()
        with self._files.memory("summary") as stored:
            watched = stored.get("watched")
            if always or not watched or watched != self._signatures(watched):
                stored |= self._summarised()
            self._summary = Summary(*stored["summary"])
        return self._summary

    def _signatures(self, names: Sequence[str]) -> dict[str, list[int]]:
        return {name: list(signature(os.path.join(self._files.project, name)) or ()) for name in names}

    def _summarised(self) -> dict[str, Any]:
        from navin.integrations.hosts import shortcuts

        project = self.loaded
        files = [*project.running_world.files(), project.policy.flags.path, project.world.store.folder / SALT]
        # Looked at before they are read, so that a change in between shows next time.
        watched = self._signatures([os.path.relpath(path, project.folder) for path in files])
        summary = project.summary()
        shortcuts.update(project.world, may_speak=project.lacks_room())
        shortcuts.update(project.policy)
        return {"watched": watched, "summary": summary}

    def _read_overrides(self, learner: str, path: str, text: str) -> Any:
        """A hook imports no YAML parser. A child reads each new text, once."""
        import msgspec

        from navin.storage.override_file import Written
        from navin.storage.system import children

        with self._files.memory(f"{learner}-overrides") as known:
            if known.get("of") != (mark := digest_text(path + text)):
                child = children.run_module(
                    ["navin.storage.override_file"], json.dumps([path, text]).encode()
                )
                known |= {"written": json.loads(child.stdout), "of": mark}
            return msgspec.convert(known["written"], Written)
