"""Chat messages with tool calls, as OpenAI shapes them and as eval harnesses vary that shape."""

import math
from collections.abc import Iterable, Iterator

from navin.calls.call import Call, result_text
from navin.calls.episode import Event, Prompt, Reply
from navin.generated.calls.log_words import FAILED_RESULT, GRADES
from navin.transcripts.logs.values import Record, integer, mapping, mappings


def events(messages: object) -> list[Event]:
    found: list[Event] = []
    waiting: dict[int, Call] = {}  # by place in `found`
    reply = None
    last_role = ""
    for message in _flattened(mappings(messages)):
        role = role_of(message)
        content = result_text(message.get("content"))
        if role == "assistant":
            asked = mappings(message.get("tool_calls")) or mappings([message.get("function_call")])
            reply = None if asked else Reply(content)
            if last_role != role:
                waiting = {}
            for call in map(_call, asked):
                waiting[len(found)] = call
                found.append(call._replace(id=None, refused=True))
        elif role in ("tool", "function") and message.get("requestor") != "user":
            id_ = message.get("tool_call_id") or message.get("id")
            places = (place for place, call in waiting.items() if not id_ or call.id in (None, id_))
            if (place := next(places, None)) is not None:
                found[place] = _answered(waiting.pop(place), message, content)
        elif role == "user" and not message.get("tool_calls"):  # a simulated user has tools of its own
            if reply and found:  # a greeting before any prompt answers nothing
                found.append(reply)
            found.append(Prompt(content))
            reply = None
        last_role = role
    return [*found, reply] if reply else found


def role_of(message: Record) -> str:
    return str(message.get("role")).strip().lower()


def score(value: object) -> float | None:
    """The score that a number, a truth value or a grade stands for. Several give their mean."""
    if isinstance(value, dict | list):
        parts = [score(part) for part in (value.values() if isinstance(value, dict) else value)]
        known = [part for part in parts if part is not None]
        return sum(known) / len(known) if known else None
    word = str(value).strip().lower()
    try:
        number = float(GRADES.get(word, word))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _flattened(messages: Iterable[Record]) -> Iterator[Record]:
    for message in messages:
        yield from mappings(message.get("tool_messages")) or [message]


def _call(asked: Record) -> Call:
    function = asked.get("function")
    described = mapping(function) or asked
    name = function if isinstance(function, str) else described.get("name")
    return Call("", str(name).strip(), described.get("arguments"), id=asked.get("id") or None)


def _answered(call: Call, message: Record, content: str) -> Call:
    error = message.get("error", message.get("is_error"))
    failed = bool(FAILED_RESULT.search(content) if error is None else error)
    if details := mapping(error):
        content = f"{str(details.get('type')).replace('_', ' ')}: {details.get('message')}"
    return call._replace(
        id=None, result=content, is_error=failed, exit_code=integer(message.get("exit_code"))
    )
