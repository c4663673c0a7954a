"""Which of navin's lines and mends are in the files now. The ledger only says where to look."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from navin.fixes import block, mending
from navin.fixes.files import identity, real
from navin.fixes.places import Places
from navin.fixes.settings import standing
from navin.generated.fixes.records import Fix
from navin.generated.host_list import HOSTS

Entries = dict[Path, list[block.Entry]]


class Presence:
    """Looks in the instructions for navin's lines."""

    def __init__(self, places: Places, done: Sequence[Fix]) -> None:
        self._places, self._files, self._done = places, places.files, done

    def loaded_by(self, hosts: Collection[str]) -> Entries:
        return self._entries(path for host in hosts for path in self._places.loaded_by(host))

    def all(self) -> Entries:
        """The lines that the project's agents load, and those for an agent whose transcripts are gone."""
        places = self._places
        own = [path for host in places.agents for path in places.loaded_by(host)]
        others = [path for host in HOSTS for path in places.loaded_by(host)]
        if not places.everywhere:
            others = [path for path in others if path not in places.global_files]
        noted = [real(self._files.checkout / fix.file) for fix in self._done if fix.action == "add"]
        return self._entries([*own, *others, *noted])

    def has(self, fix: Fix) -> bool:
        """Whether the files show a change. A line that was added may have been reworded, or moved."""
        if fix.action == "set":
            return standing.holds(self._files, standing.part_of(fix, self._files))
        if fix.action == "mend":
            return mending.position(self.text_of(fix), fix) is not None
        if any(entry.id == fix.id for entry in block.entries(self.text_of(fix))):
            return fix.action == "add"
        if fix.action == "add":
            return any(entry.id == fix.id for entries in self.all().values() for entry in entries)
        return True

    def settings(self) -> list[standing.Written]:
        return list(standing.written(self._places.settings, self._files, self._done))

    def text_of(self, fix: Fix) -> str:
        return self._files.text(self._files.checkout / fix.file)

    def _entries(self, paths: Iterable[Path]) -> Entries:
        first_names: dict[object, Path] = {}
        for path in paths:
            first_names.setdefault(identity(path), path)
        found = {path: block.entries(self._files.text(path)) for path in first_names.values()}
        return {path: entries for path, entries in found.items() if entries}
