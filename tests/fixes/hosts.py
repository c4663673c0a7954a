"""Sessions of hosts other than Claude Code, in the places where they keep them."""

from itertools import count
from pathlib import Path

from tests.support import logs
from tests.support.project import write_lines

_numbers = count()


def codex_worked_in(folder, *calls, sessions=3):
    for _ in range(sessions):
        number = next(_numbers)
        lines = [logs.codex_start(f"x{number}", str(folder))]
        for step, call in enumerate(calls):
            output = (
                f"Exit code: {call.get('exit_code') or 0}\nWall time: 0 seconds\nOutput:\n{call['result']}"
            )
            lines += logs.codex_call(
                f"x{number}-{step}", "exec_command", {"cmd": call["args"]["command"]}, output
            )
        write_lines(Path.home() / f".codex/sessions/2026/01/05/rollout-x{number}.jsonl", lines)
