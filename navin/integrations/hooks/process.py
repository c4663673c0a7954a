"""A hook's input, output and deadline. Whatever goes wrong, it prints nothing."""

import json
import sys

from navin.generated.hooks.limits import DEADLINE_SECONDS, MAX_INPUT_MB
from navin.generated.host_list import HOSTS
from navin.integrations.hooks import placing
from navin.integrations.hooks.files import HookFiles
from navin.integrations.hosts.registry import part
from navin.runtime import guard
from navin.storage.system import OutOfTime, deadline

PROBE = "NavinDoctor"


def run(host: str, role: str, target: str) -> None:
    """`target` is the project's folder, or `--user` or `--shared` for a hook that must find its project."""
    names_project = not target.startswith("--")
    files = HookFiles(target) if names_project else None

    def note(error: BaseException) -> None:
        if files:
            files.note_error(host, error)

    guard.report = note
    try:
        with deadline(DEADLINE_SECONDS):
            event = part(HOSTS[host], "events").HostEvent(HOSTS[host], _read_event())
            if project := placing.project_of(event, target):
                from navin.integrations.hooks.handler import Handler  # not for a project where navin is off

                files = HookFiles(project)
                handler = Handler(files, role, event, origin="" if names_project else target)
                reply = handler.probe() if event.name == PROBE else handler.handle()
                if reply:
                    print(json.dumps(reply), flush=True)
    except (Exception, OutOfTime) as error:
        note(error)


def _read_event() -> dict[str, object]:
    limit = MAX_INPUT_MB * 2**20
    content = sys.stdin.buffer.read(limit + 1)
    if len(content) > limit:
        raise OSError(0, f"the input is larger than {MAX_INPUT_MB} MB")
    event = json.loads(content.decode(errors="replace").removeprefix("\ufeff"))
    if not isinstance(event, dict):
        raise OSError(0, "the input is no JSON object")
    return event
