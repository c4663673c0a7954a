"""Gemini CLI loads GEMINI.md, the files that its settings name, and its private memory of a project."""

import re
from pathlib import Path

from navin.integrations.hosts.gemini_cli.discovery import home, project_folders
from navin.integrations.hosts.instructions import Loader, text_of

_OWN = "GEMINI.md"
# Its settings may have comments, so they are not read as JSON.
_NAMES = re.compile(r'^(?!\s*//).*"fileName"\s*:\s*(\[[^]]*]|"[^"]*")', re.MULTILINE)


class HostLoader(Loader):
    """Follows the file names in Gemini CLI's settings, and keeps personal lines in its memory of the project."""

    def shared(self) -> list[Path]:
        settings = self.checkout / self.host.hook_file, self.user_folder / self.host.user_hook_file
        names = next(filter(None, map(_names_in, settings)), [])
        return [self.checkout / name for name in [*names, _OWN]]

    def personal(self) -> list[Path]:
        """A new MEMORY.md would hide the file that older versions kept there."""
        files = []
        for folder, root in project_folders(home()).items():
            if Path(root) == self.checkout:
                new = folder / "memory/MEMORY.md"
                old = folder / "memory" / _OWN
                files.append(old if old.exists() and not new.exists() else new)
        return files

    def everywhere(self) -> Path:
        return self.user_folder / _OWN


def _names_in(settings: Path) -> list[str]:
    found = _NAMES.search(text_of(settings))
    return re.findall(r'"([\w./-]+\.md)"', found[1]) if found else []
