"""The status of a Codex call. There is no error flag, so it is read from the output."""

import re

from navin.calls.call import Call, result_text
from navin.generated.calls.log_words import FAILED_RESULT
from navin.spec_support.patterns import lazy_pattern
from navin.transcripts.logs.values import Record, integer, json_object, mapping

_HEADER = lazy_pattern(r"(?:Command|Chunk ID|Wall time|Exit code): ")
_EXIT = lazy_pattern(r"^(?:Process exited with code|Exit code:) (-?\d{1,5})$", re.MULTILINE)
_RUNNING = lazy_pattern(r"^Process running with session ID (\d+)$", re.MULTILINE)
_WALL_TIME = lazy_pattern(r"^Wall time: (\d+(?:\.\d+)?) seconds$", re.MULTILINE)
_FAILURE = lazy_pattern(
    r"[\w/ ]{0,40}\b(?:failed|rejected)\b|unsupported call: |(?:Wall time: .*\n)?aborted\b"
)
_ESCAPED_LINE_END = lazy_pattern(r"\\{1,2}n")

Answered = tuple[Call, str | None]  # a call with its result, and the id of its process if that still runs


def has_failed(item: Record) -> bool:
    return item.get("status") in ("failed", "declined")


def without_status(call: Call) -> Call:
    """Marks a call whose status is unknown, so that it counts as no proof of success."""
    return call._replace(is_error=call.is_error or bool(FAILED_RESULT.search(call.result)), finished=False)


def thrown(call: Call, message: str) -> Call:
    """A call that ended with an error. A refusal quotes the command's own output with its line ends escaped."""
    return call._replace(result=_ESCAPED_LINE_END.sub("\n", message), is_error=True)


def answered(call: Call, output: str) -> Answered:
    wrapped = json_object(output)
    if metadata := mapping(wrapped.get("metadata")):
        result = result_text(wrapped.get("output"))
        return call._replace(result=result, exit_code=integer(metadata.get("exit_code"))), None
    header, found, body = output.partition("\nOutput:")
    if not (_HEADER.match(output) and (found or _EXIT.search(output))):
        if _FAILURE.match(output):
            return thrown(call, output), None
        return call._replace(result=output), None
    code = _EXIT.search(header)
    process = _RUNNING.search(header)
    seconds = _WALL_TIME.search(header)
    ended = call._replace(
        result=body.removeprefix("\n"),
        exit_code=int(code[1]) if code else None,
        ms=float(seconds[1]) * 1000 if seconds else None,
    )
    return ended, process[1] if process else None
