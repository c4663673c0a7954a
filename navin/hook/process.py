"""A hook's input, output and deadline. Whatever goes wrong, it prints nothing."""

import json
import sys

from navin.generated.hosts.hooks import DEADLINE_SECONDS, MAX_INPUT_MB
from navin.hook.folder import Folder
from navin.hook.handling import Handler

PROBE = "NavinDoctor"


class OutOfTime(BaseException):
    """Not an Exception, so that nothing on the way carries on after it."""


def run(host: str, role: str, project: str) -> None:
    folder = Folder(project)
    try:
        _set_deadline()
        event = _read_event()
        handler = Handler(folder, host, role, event)
        if reply := handler.probe() if event.get("hook_event_name") == PROBE else handler.handle():
            sys.stdout.write(json.dumps(reply) + "\n")
            sys.stdout.flush()
    except (Exception, OutOfTime) as error:
        folder.note_error(host, error)


def _set_deadline() -> None:
    import _signal  # `signal` builds three enums on import

    def give_up(*_: object) -> None:
        raise OutOfTime

    _signal.signal(_signal.SIGALRM, give_up)
    _signal.alarm(DEADLINE_SECONDS)


def _read_event() -> dict[str, object]:
    limit = MAX_INPUT_MB * 2**20
    content = sys.stdin.buffer.read(limit + 1)
    if len(content) > limit:
        raise OSError(0, f"the input is larger than {MAX_INPUT_MB} MB")
    event = json.loads(content.decode(errors="replace").removeprefix("\ufeff"))
    if not isinstance(event, dict):
        raise OSError(0, "the input is no JSON object")
    return event
