"""A script in the home folder for hooks that may name no project and no path of this machine.

Those are the hooks for all of a person's projects, and those in a settings file that a team shares.
"""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from navin.generated.host_list import HOSTS
from navin.integrations.hosts import commands, powershell
from navin.storage import disk
from navin.storage.layout import HOME
from navin.storage.system import IS_WINDOWS

Kind = Literal["user", "shared"]

_SCRIPT = """\
# Written by `navin connect`. It starts Python only where navin may be switched on, and Python then decides.
{named_python}test "$1" = mcp && exec {python} -P -m navin mcp
start() {{
  {python_lines}
  exit 0
}}
is_idle() {{
  test -d "$folder/{home}/world" || return 0
  if test "$1" = say; then
    {say_is_idle}
  else
    {is_idle}
  fi
}}
case $1 in
{project_variables}
esac
here=$(pwd -P)
folder=$here main=
while test -n "$folder"; do
  is_idle "$2" || start "$@"
  test -d "$folder/.git" && break
  if test -f "$folder/.git"; then
    test -z "$main" && read -r line < "$folder/.git"
    case $main:$line in
      ":gitdir: /"*/.git/worktrees/*) main=${{line#gitdir: }}; folder=${{main%/.git/worktrees/*}}${{here#"$folder"}}; continue ;;
      *worktrees*) start "$@" ;;
    esac
    break
  fi
  folder=${{folder%/*}}
done
"""


class Launcher:
    """One of the two scripts in `~/.navin/`, and the commands that run it."""

    def __init__(self, kind: Kind) -> None:
        self._kind = kind
        self.path = Path.home() / HOME / f"{kind}.sh"
        self.mark = f"~/{HOME}/{kind}.sh"  # as a host's settings name it

    def hook(self, host: str, role: str, for_windows_too: bool) -> str:
        for_sh = f"sh {self.mark} {host} {role} 2>/dev/null || true"
        if not (IS_WINDOWS or for_windows_too):
            return for_sh
        arguments = f"-EP -Xutf8 -m navin.hook.entry {host} {role} --{self._kind}"
        return powershell.beside(for_sh, powershell.launched(self.mark.removeprefix("~/"), arguments))

    def server(self) -> dict[str, object]:
        return commands.server(None) if IS_WINDOWS else {"command": "sh", "args": self.server_words()}

    def server_words(self) -> list[str]:
        return ["-c", f"exec sh {self.mark} mcp"]

    def python_lines(self) -> list[str]:
        return commands.python_lines(f'"$1" "$2" --{self._kind}')

    def installed(self) -> str:
        with suppress(OSError):
            return disk.read(self.path).decode(errors="surrogateescape")
        return ""

    def wanted(self) -> str:
        def spelled(path: Path) -> str:
            return f'"$folder/{path.as_posix()}"'

        variables = (
            f'  {name}) cd "${{{host.project_variable}:-.}}" ;;'
            for name, host in HOSTS.items()
            if host.project_variable
        )
        return _SCRIPT.format(
            named_python=f"# {commands.own_python()}\n" if IS_WINDOWS else "",  # for PowerShell to read
            python=commands.quoted(Path(commands.own_python())),
            python_lines=" ||\n  ".join(self.python_lines()),
            home=HOME,
            say_is_idle=commands.idle_test("say", spelled),
            is_idle=commands.idle_test("all", spelled),
            project_variables="\n".join(variables),
        )

    def write(self) -> None:
        self.path.parent.mkdir(exist_ok=True)
        disk.write_atomic(self.path, self.wanted().encode(errors="surrogateescape"))

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
        with suppress(OSError):  # it holds something else
            self.path.parent.rmdir()
