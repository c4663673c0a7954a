"""The instructions of a project's agents as they are now, read once until they change."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from navin.findings.finding import Finding
from navin.fixes import block, search, warnings
from navin.fixes.passages import Document, Line
from navin.fixes.places import Places
from navin.fixes.presence import Presence


class Instructions:
    """Finds the lines about a finding: navin's own, those that lead to it, and those that warn of it."""

    def __init__(self, places: Places, presence: Presence) -> None:
        self.places, self.presence = places, presence
        self._documents: list[Document] | None = None
        self._sources: dict[str, dict[Line, list[search.Mention]]] = {}
        self._files_of = cache(places.loaded_by)
        self._entries_of = cache(presence.loaded_by)

    @property
    def documents(self) -> list[Document]:
        if self._documents is None:
            self._documents = self._read()
        return self._documents

    def read_again(self) -> None:
        self._documents = None
        self._sources.clear()
        self._files_of.cache_clear()
        self._entries_of.cache_clear()

    def lines_about(self, finding: Finding, hosts: Collection[str]) -> list[tuple[Path, block.Entry]]:
        return [
            (path, entry)
            for path, entries in self._entries_of(tuple(hosts)).items()
            for entry in entries
            if finding.has_id(entry.id)
        ]

    def sources(self, finding: Finding) -> dict[Line, list[search.Mention]]:
        if finding.id not in self._sources:
            self._sources[finding.id] = search.sources(self.documents, finding)
        return self._sources[finding.id]

    def source(self, finding: Finding) -> str:
        """Where the first line stands that prescribes what fails."""
        return self._place(next(iter(self.sources(finding)), None))

    def warning(self, finding: Finding, host: str) -> str:
        """Where a line of the person's warns a host of it."""
        loaded = [document for document in self.documents if document.path in self._files_of(host)]
        return self._place(next(warnings.lines(loaded, finding), None))

    def _place(self, line: Line | None) -> str:
        return f"{self.places.files.name(line.path)}:{line.number}" if line else ""

    def _read(self) -> list[Document]:
        files = self.places.files
        paths = [path for host in self.places.agents for path in self._files_of(host)]
        if not self.places.everywhere:
            paths = [*search.instruction_files(files), *paths]
        return [Document(path, files.text(path)) for path in files.with_imports(paths)]
