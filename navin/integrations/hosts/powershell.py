"""A hook's command for Windows, where a host runs it in PowerShell or in Git Bash, by what is installed.

The PowerShell has no variable, since some hosts expand $NAME in their settings, and no script file, since Windows
forbids those by default. It is written for version 5.1, which comes with Windows.
"""

from collections.abc import Sequence
from pathlib import Path

from navin.generated.policy.flags import FILE as POLICY_FLAGS
from navin.generated.world.flags import FILE as WORLD_FLAGS
from navin.storage.layout import HOME, flags_copy, world_file
from navin.storage.system import typed

MARK = "echo `# <#` >/dev/null;"


def beside(for_sh: str, for_powershell: str) -> str:
    """One line for both shells. To each of them, the other's part is a comment."""
    return f"{MARK} {for_sh}; exit 0 #> | Out-Null; try {{ {for_powershell} }} catch {{}}; exit 0"


def hook(role: str, project: Path, entry: Path, words: Sequence[Path | str]) -> str:
    """The PowerShell that starts a hook, unless the same test as in `commands.idle_test` finds nothing to do."""
    flags = {"world": project / HOME / WORLD_FLAGS.name, "policy": project / HOME / POLICY_FLAGS.name}

    def is_known(learner: str, verdict: str) -> str:
        copy = Path(flags_copy(project, learner, verdict))
        return f"({_exists(copy)} -and ({_text(flags[learner])} -ceq {_text(copy)}))"

    is_off = {name: f"-not {_exists(path)} -or {is_known(name, 'off')}" for name, path in flags.items()}
    is_idle = f"-not {_exists(entry)} -or {is_off['world']}"
    if role == "say":
        is_quiet = f"{is_known('world', 'quiet')} -and ({is_off['policy']} -or {is_known('policy', 'quiet')})"
        is_idle += f" -or -not {_exists(Path(world_file(project)))} -or ({is_quiet})"
    command = " ".join(_quoted(word) if isinstance(word, Path) else word for word in words)
    return f"if (-not ({is_idle})) {{ & {command} }}"


def launched(script: str, arguments: str) -> str:
    """The PowerShell that starts the Python which the second line of a launcher script names."""
    lines = f"Get-Content -ErrorAction Stop -Encoding UTF8 -LiteralPath ((Get-Item Env:USERPROFILE).Value + '/{script}')"
    return f"& (({lines})[1].Substring(2)) {arguments}"


def _exists(path: Path) -> str:
    return f"(Test-Path -LiteralPath {_quoted(path)})"


def _text(path: Path) -> str:
    return f"(Get-Content -Raw -LiteralPath {_quoted(path)})"


def _quoted(path: Path) -> str:
    text = typed.for_powershell(path.as_posix())
    return "(" + text.replace("$", "$'+'") + ")" if "$" in text else text
