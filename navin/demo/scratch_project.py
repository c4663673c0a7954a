"""A real project with three lasting traps: no `python`, a renamed file, and a remote that refuses pushes."""

import shutil
import sys
from pathlib import Path

from navin.errors import Refusal
from navin.storage import system

_FILES = {
    "AGENTS.md": "# Greeter\n\nRun `python greet.py` to try it.\n\nIts settings are in settings.yml.\n",
    "greet.py": 'print("hello")\n',
    "settings.yaml": "language: en\n",
    "notes.txt": "",
}
_REFUSING_HOOK = "#!/bin/sh\necho 'main is a protected branch' >&2\nexit 1\n"


class ScratchProject:
    def __init__(self, folder: Path) -> None:
        git = shutil.which("git")
        if git is None:
            raise Refusal("demo_failed", "the demo needs git on the PATH")
        self.project, self.calls = folder / "project", 0
        self._programs, self._hook = folder / "bin", folder / "remote.git" / "hooks" / "pre-receive"
        # Its own PATH and HOME, so that nothing of this machine's set-up takes part.
        self.environment = {
            "PATH": str(self._programs),
            "HOME": str(folder),
            "GIT_CONFIG_NOSYSTEM": "1",
            "LC_ALL": "C",
        }
        self._programs.mkdir(parents=True)
        (self._programs / "git").symlink_to(git)
        (self._programs / "python3").symlink_to(sys.executable)
        self.project.mkdir()
        for name, text in _FILES.items():
            (self.project / name).write_text(text, encoding="utf-8")
        code, output = self.shell(
            "git init -q --bare --template= ../remote.git && git init -q --template= && git checkout -q -b main"
            " && git config user.name demo && git config user.email demo@example.invalid"
            " && git remote add origin ../remote.git && git add . && git commit -q -m Start"
        )
        if code:
            raise Refusal("demo_failed", f"git could not set up the scratch project: {output}")
        self._hook.parent.mkdir(exist_ok=True)
        self.refuse_pushes(True)

    def shell(self, command: str) -> tuple[int, str]:
        done = system.run([*system.SHELL, f"exec 2>&1; {command}"], cwd=self.project, env=self.environment)
        return done.returncode, done.stdout.decode(errors="replace")

    def mend(self) -> None:
        """The world changes: every trap is gone."""
        (self._programs / "python").symlink_to(sys.executable)
        shutil.copy(self.project / "settings.yaml", self.project / "settings.yml")
        self.refuse_pushes(False)

    def refuse_pushes(self, refuses: bool) -> None:
        self._hook.write_text(_REFUSING_HOOK if refuses else "#!/bin/sh\n", encoding="utf-8")
        self._hook.chmod(0o755)
