"""Codex loads one file of each folder, and follows no import. An override would hide AGENTS.md, so navin makes none."""

import re
import tomllib
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from navin.generated.fixes.settings import BLOCK
from navin.generated.hosts.codex import INSTRUCTION_BYTES
from navin.integrations.hosts.instructions import FirstFileLoader, Room, has_text, text_of

_OVERRIDE = "AGENTS.override.md"
_COMMON = "AGENTS.md"
_SETTING = "developer_instructions = '''"
_SOMEONE_ELSES = re.compile(rf"^[^\w\n]*developer_instructions\W*=(?! '''\s+{BLOCK['begin']})", re.MULTILINE)


class HostLoader(FirstFileLoader):
    """Follows Codex's settings for the names and the size of instructions, and keeps personal lines in `config.toml`."""

    borrows = False
    has_read_tool = False
    wrappers: ClassVar = {"config.toml": ([_SETTING], ["'''"])}

    def names(self) -> list[str]:
        given = self._settings.get("project_doc_fallback_filenames")
        names = [_OVERRIDE, _COMMON]
        if isinstance(given, list):
            names += [name.strip() for name in given if isinstance(name, str) and name.strip()]
        return names

    def personal(self) -> list[Path]:
        """A project's setting would replace the person's own."""
        override = self.checkout / _OVERRIDE
        paths = [override] if has_text(override) else []
        if not any(_SOMEONE_ELSES.search(text_of(file)) for file in self._settings_files):
            paths.append(self.checkout / self.host.server_file)
        return paths

    def everywhere(self) -> Path:
        """Here an empty override hides nothing."""
        override = self.user_folder / _OVERRIDE
        return override if has_text(override) else self.user_folder / _COMMON

    def room(self) -> Room:
        total = self._settings.get("project_doc_max_bytes")
        taken = max(map(self._bytes_down_to, self.starts), default=0)
        return Room(total if isinstance(total, int) else INSTRUCTION_BYTES, taken)

    def _bytes_down_to(self, start: Path) -> int:
        folders = [folder for folder in (start, *start.parents) if self.checkout in folder.parents]
        files = (self.loaded_in(folder)[0] for folder in folders)
        return sum(file.stat().st_size for file in files if has_text(file))

    @property
    def _settings_files(self) -> list[Path]:
        """The later one wins."""
        return [self.user_folder / self.host.user_server_file, self.checkout / self.host.server_file]

    @cached_property
    def _settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = {}
        for file in self._settings_files:
            with suppress(ValueError, RecursionError):
                settings |= tomllib.loads(text_of(file))
        return settings
