"""The command lines that a host runs in one project."""

import shlex
import sys
from collections.abc import Callable
from pathlib import Path

from navin.generated.policy.flags import FILE as POLICY_FLAGS
from navin.generated.world.flags import FILE as WORLD_FLAGS
from navin.integrations.hosts import powershell
from navin.storage.layout import HOME, HOOK_ENTRY, flags_copy, world_file
from navin.storage.system import IS_WINDOWS

_QUICK_START = ("-EPS", "-Xutf8")

_ENTRY = Path(__file__).parents[3] / HOOK_ENTRY


def hook(host: str, role: str, project: Path) -> str:
    """A hook's command line. It starts no Python while the flags are off.

    Whatever happens, it exits 0, since another status could block a call.
    """
    is_idle = idle_test(role, lambda path: quoted(project / path))
    start = " || ".join(python_lines(hook_arguments(host, role, project)))
    for_sh = f"{{ {is_idle} || {start}; }} 2>/dev/null || true"
    if not IS_WINDOWS:
        return for_sh
    return powershell.beside(for_sh, powershell.hook(role, project, _ENTRY, _words(host, role, project)))


def idle_test(role: str, spelled: Callable[[Path], str]) -> str:
    """A shell test for flags that leave nothing to do. `spelled` turns a path in the project into a word."""
    flags = {"world": spelled(Path(HOME, WORLD_FLAGS.name)), "policy": spelled(Path(HOME, POLICY_FLAGS.name))}

    def is_known(learner: str, verdict: str) -> str:
        copy = spelled(Path(flags_copy("", learner, verdict)))
        return f"{{ test -f {copy} && cmp -s {flags[learner]} {copy}; }}"

    is_off = {name: f"test ! -f {path} || {is_known(name, 'off')}" for name, path in flags.items()}
    if role != "say":
        return is_off["world"]
    is_quiet = f"{is_known('world', 'quiet')} && {{ {is_off['policy']} || {is_known('policy', 'quiet')}; }}"
    return f"{is_off['world']} || test ! -d {spelled(Path(world_file('')))} || {{ {is_quiet}; }}"


def hook_arguments(host: str, role: str, project: Path) -> str:
    return f"{host} {role} {quoted(project)}"


def python_lines(arguments: str) -> list[str]:
    """Two ways to start a hook. The first is quicker. The second works after an upgrade to a newer Python has moved
    the package.
    """
    python = quoted(Path(own_python()))
    return [
        f"{python} {' '.join(_QUICK_START)} {quoted(_ENTRY)} {arguments}",
        f"{python} -EP -Xutf8 -m navin.hook.entry {arguments}",
    ]


def python_words(host: str, role: str, project: Path) -> list[str]:
    """What a hook's command starts, for use without a shell."""
    return list(map(str, _words(host, role, project)))


def _words(host: str, role: str, project: Path) -> list[Path | str]:
    return [Path(own_python()), *_QUICK_START, _ENTRY, host, role, project]


def server(project: Path | None) -> dict[str, object]:
    named = ["--project", str(project)] if project else []
    return {"command": own_python(), "args": ["-P", "-m", "navin", "mcp", *named]}


def own_python() -> str:
    """The path of this Python, spelled the same by whichever of its names it was started."""
    usual = Path(sys.executable).with_name("python3")
    return str(usual) if usual.exists() and usual.samefile(sys.executable) else sys.executable


def quoted(path: Path) -> str:
    """Some hosts expand $NAME anywhere in their settings, also inside quotes."""
    return shlex.quote(path.as_posix()).replace("$", "$''")
