"""The command lines that a host runs."""

import shlex
import sys
from pathlib import Path

from navin.generated.policy.flags import FILE as POLICY_FLAGS
from navin.generated.world.flags import FILE as WORLD_FLAGS
from navin.lifecycle.disk import HOME

MARK = "navin/hook/entry.py"

_ENTRY = Path(__file__).parents[2] / MARK
_IS_OFF = '"enabled" *: *false'
_SAYS_MORE = '"(steer|skip_hint)" *: *"?(true|on|yes|1)'


def hook(host: str, role: str, project: Path) -> str:
    """It starts no Python while the flags are off. Whatever happens, it exits 0: another status could block a call."""
    world, policy = (_quoted(project / HOME / flags.name) for flags in (WORLD_FLAGS, POLICY_FLAGS))
    guards = [f"test -f {world}", f"! grep -q {_quoted(_IS_OFF)} {world}"]
    if role == "say":
        guards.append(f"grep -qsiE {_quoted(_SAYS_MORE)} {world} {policy}")
    return f"{{ {' && '.join([*guards, ' '.join(map(_quoted, hook_words(host, role, project)))])}; }} 2>/dev/null || true"


def hook_words(host: str, role: str, project: Path) -> list[str]:
    return [_python(), "-EPS", "-Xutf8", str(_ENTRY), host, role, str(project)]


def server(project: Path) -> dict[str, object]:
    return {"command": _python(), "args": ["-P", "-m", "navin", "mcp", "--project", str(project)]}


def _python() -> str:
    """One spelling, by whichever of its names this Python was started."""
    usual = Path(sys.executable).with_name("python3")
    return str(usual) if usual.exists() and usual.samefile(sys.executable) else sys.executable


def _quoted(word: object) -> str:
    return shlex.quote(str(word)).replace(
        "$", "$''"
    )  # Gemini CLI expands $NAME in its settings, also in quotes
