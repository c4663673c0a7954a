"""Codex loads one file of a folder, and follows no import. An override would hide AGENTS.md, so navin makes none."""

import re
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from navin.generated.fixes.settings import BLOCK
from navin.generated.hosts.codex import INSTRUCTION_BYTES
from navin.integrations.hosts.instructions import Loader, has_text
from navin.storage import disk

_OVERRIDE = "AGENTS.override.md"
_SETTING = "developer_instructions = '''"
_SOMEONE_ELSES = re.compile(rf"^\W*developer_instructions\W*=(?! '''\s+{BLOCK['begin']})", re.MULTILINE)


class HostLoader(Loader):
    follows_imports = False
    most_bytes = INSTRUCTION_BYTES
    wrappers: ClassVar = {"config.toml": ([_SETTING], ["'''"])}

    def shared(self) -> list[Path]:
        return [_loaded_in(self.checkout)]

    def personal(self) -> list[Path]:
        """A project's setting would replace the person's own."""
        settings = self.checkout / self.host.server_file
        is_free = not any(map(_uses_setting, (settings, self.user_folder / self.host.user_server_file)))
        return [self.checkout / _OVERRIDE] * has_text(self.checkout / _OVERRIDE) + [settings] * is_free

    def everywhere(self) -> Path:
        return _loaded_in(self.user_folder)


def _loaded_in(folder: Path) -> Path:
    return folder / (_OVERRIDE if has_text(folder / _OVERRIDE) else "AGENTS.md")


def _uses_setting(settings: Path) -> bool:
    with suppress(OSError):
        return bool(_SOMEONE_ELSES.search(disk.read(settings).decode(errors="replace")))
    return False
