"""The command lines that a host runs."""

import shlex
import sys
from pathlib import Path

from navin.generated.policy.flags import FILE as POLICY_FLAGS
from navin.generated.world.flags import FILE as WORLD_FLAGS
from navin.integrations.hosts.shortcuts import copy_path
from navin.storage.layout import HOME, world_file

MARK = "navin/hook/entry.py"

_ENTRY = Path(__file__).parents[3] / MARK


def hook(host: str, role: str, project: Path) -> str:
    """It starts no Python while the flags are off. Whatever happens, it exits 0: another status could block a call."""
    flags = {"world": project / HOME / WORLD_FLAGS.name, "policy": project / HOME / POLICY_FLAGS.name}

    def is_known(learner: str, finding: str) -> str:
        copy = _quoted(copy_path(project, learner, finding))
        return f"{{ test -f {copy} && cmp -s {_quoted(flags[learner])} {copy}; }}"

    is_off = {name: f"test ! -f {_quoted(path)} || {is_known(name, 'off')}" for name, path in flags.items()}
    nothing_to_do = [is_off["world"]]
    if role == "say":
        is_quiet = (
            f"{is_known('world', 'quiet')} && {{ {is_off['policy']} || {is_known('policy', 'quiet')}; }}"
        )
        nothing_to_do += [f"test ! -d {_quoted(world_file(project))}", f"{{ {is_quiet}; }}"]
    return f"{{ {' || '.join([*nothing_to_do, python_line(host, role, project)])}; }} 2>/dev/null || true"


def python_line(host: str, role: str, project: Path) -> str:
    """The part of a hook's command that every version of navin has installed."""
    return " ".join(map(_quoted, hook_words(host, role, project)))


def hook_words(host: str, role: str, project: Path) -> list[str]:
    return [_python(), "-EPS", "-Xutf8", str(_ENTRY), host, role, str(project)]


def server(project: Path) -> dict[str, object]:
    return {"command": _python(), "args": ["-P", "-m", "navin", "mcp", "--project", str(project)]}


def _python() -> str:
    """One spelling, by whichever of its names this Python was started."""
    usual = Path(sys.executable).with_name("python3")
    return str(usual) if usual.exists() and usual.samefile(sys.executable) else sys.executable


def _quoted(word: object) -> str:
    """Some hosts expand $NAME anywhere in their settings, also inside quotes."""
    return shlex.quote(str(word)).replace("$", "$''")
