"""A real project with three lasting traps: no `python`, a renamed file, and a remote that refuses pushes."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from navin.errors import Refusal
from navin.storage.system import IS_WINDOWS, children

_FILES = {
    "AGENTS.md": "# Greeter\n\nRun `python greet.py` to try it.\n\nIts settings are in settings.yml.\n",
    "greet.py": 'print("hello")\n',
    "settings.yaml": "language: en\n",
    "notes.txt": "",
}
_GIT_SET_UP = (
    "git init -q --bare --template= ../remote.git",
    "git init -q --template=",
    "git checkout -q -b main",
    "git config user.name demo",
    "git config user.email demo@example.invalid",
    "git remote add origin ../remote.git",
    "git add .",
    "git commit -q -m Start",
)
_REFUSING_HOOK = "#!/bin/sh\necho 'main is a protected branch' >&2\nexit 1\n"
_REFUSING_SCRIPT = "raise SystemExit('main is a protected branch: Permission denied')\n"
_NOT_FOUND = 127


def usable_git() -> str:
    """Its remote refuses by a shell script. Without git and a shell, a Python script stands in for the remote."""
    return "" if IS_WINDOWS else children.program("git")


class ScratchProject:
    """A small real project with three traps, in which the demo's agent works."""

    def __init__(self, folder: Path) -> None:
        self.project, self.calls, self.git = folder / "project", 0, usable_git()
        self._hook = folder / "remote.git" / "hooks" / "pre-receive"
        # Its own programs and home folder, so that nothing of this machine's set-up takes part.
        self._programs = {"python3": sys.executable, "git": self.git}
        self.environment = {
            "PATH": os.path.dirname(self.git),
            "HOME": str(folder),
            "USERPROFILE": str(folder),
            "SYSTEMROOT": os.environ.get("SYSTEMROOT", ""),
            "GIT_CONFIG_NOSYSTEM": "1",
            "LC_ALL": "C",
        }
        self.project.mkdir(parents=True)
        for name, text in _FILES.items():
            (self.project / name).write_bytes(text.encode())
        for code, output in map(self.shell, _GIT_SET_UP if self.git else ()):
            if code:
                raise Refusal("demo_failed", f"git could not set up the scratch project: {output}")
        self.push = "git push origin main" if self.git else "python3 push.py"
        self.refuse_pushes(True)

    def shell(self, command: str) -> tuple[int, str]:
        """It runs one program, and answers in the same words on every system."""
        name, *words = shlex.split(command)
        if not (program := self._programs.get(name)):
            return _NOT_FOUND, f"{name}: command not found"
        done = children.run([program, *words], cwd=self.project, env=self.environment)
        return done.returncode, (done.stdout + done.stderr).decode(errors="replace")

    def mend(self) -> None:
        """The world changes: every trap is gone."""
        self._programs["python"] = sys.executable
        shutil.copy(self.project / "settings.yaml", self.project / "settings.yml")
        self.refuse_pushes(False)

    def refuse_pushes(self, refuses: bool) -> None:
        if not self.git:
            (self.project / "push.py").write_text(_REFUSING_SCRIPT * refuses, encoding="utf-8")
            return
        self._hook.parent.mkdir(exist_ok=True)
        self._hook.write_text(_REFUSING_HOOK if refuses else "#!/bin/sh\n", encoding="utf-8")
        self._hook.chmod(0o755)
