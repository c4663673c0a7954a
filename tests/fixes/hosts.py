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


def gemini_worked_in(folder, call, sessions=3):
    own = Path.home() / ".gemini/tmp/app"
    (own / "chats").mkdir(parents=True)
    (own / ".project_root").write_text(str(folder))
    output = f"Output: {call['result']}\nExit Code: {call['exit_code']}"
    for number in range(sessions):
        message = logs.gemini_message(f"g{number}", "run_shell_command", call["args"], output=output)
        start = {"sessionId": f"g{number}", "projectHash": "app"}
        write_lines(own / f"chats/session-{number}.jsonl", [start, message | {"id": f"m{number}"}])
