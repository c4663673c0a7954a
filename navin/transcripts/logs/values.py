"""Values of a log or of a hook's input, whose shapes nobody promises."""

import json
from typing import Any

from navin.calls.call import Call
from navin.generated.calls.log_words import UNIQUE_ID
from navin.generated.calls.reading import MAX_RUNNING_CHARS

Record = dict[str, Any]

UNRECORDED = "[not recorded]"  # a result that a log leaves out is not an empty one


def mapping(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def mappings(value: object) -> list[Record]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def text(value: object) -> str | None:
    return value if isinstance(value, str) and value else None


def integer(value: object) -> int | None:
    return value if isinstance(value, int) else None


def scoped_id(call: Call) -> str | None:
    """The call's id with its session in front, or None if the id is unique by itself."""
    return None if UNIQUE_ID.search(str(call.id)) else f"{call.session}/{call.id}"


def first_use(call: Call) -> Call:
    """The call with the id that an import gives it, provided that its conversation uses no id twice."""
    scoped = scoped_id(call)
    return call._replace(id=f"{scoped}/1") if scoped else call


def continued(command: Call, output: str, exit_code: int | None) -> Call:
    """The end of a slow command arrives in a poll, but it is the command's result."""
    result = (command.result + output)[-MAX_RUNNING_CHARS:]
    return command._replace(result=result, exit_code=exit_code, finished=exit_code is not None)


def json_object(value: object) -> Record:
    """JSON inside a string, or nothing."""
    try:
        return mapping(json.loads(value)) if isinstance(value, str) and value.startswith("{") else {}
    except (ValueError, RecursionError):
        return {}
