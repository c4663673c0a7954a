"""A scripted agent. Its calls are real, and it falls into the same traps in every session."""

import time

from navin.demo.scratch_project import ScratchProject
from navin.integrations.api.session import Session


def work_once(session: Session, scratch: ScratchProject) -> str:
    """One turn. Returns the advice that it was given."""

    def call(tool: str, **args: str) -> bool:
        started, code = time.monotonic(), None
        result: str | OSError
        try:
            if tool == "bash":
                code, result = scratch.shell(args["command"])
            elif tool == "read_file":
                result = (scratch.project / args["path"]).read_text(encoding="utf-8")
            else:
                result = f"wrote {(scratch.project / args['path']).write_text(args['text'], encoding='utf-8')} bytes"
        except OSError as error:
            result = error
        failed = bool(code) or isinstance(result, OSError)
        session.observe(
            tool, args, result, is_error=failed, exit_code=code, ms=(time.monotonic() - started) * 1000
        )
        scratch.calls += 1
        return not failed

    advice = session.begin_turn("Check the greeter, note it down and push.")
    call("read_file", path="README.md")
    if not call("read_file", path="settings.yml"):
        call("read_file", path="settings.yaml")
    if not call("bash", command="python greet.py"):
        call("bash", command="python3 greet.py")
    call("bash", command="git grep TODO")
    call("write_file", path="notes.txt", text=f"checked in {session.id}\n")
    call("bash", command="git commit -qam 'Note the check'")
    call("bash", command="git push origin main")
    session.end_turn("Done.")
    return advice
