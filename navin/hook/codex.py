"""Codex's events. They have no exit code and leave out every call that was refused, so its transcript decides."""

from navin.calls.call import Call, result_text
from navin.generated.calls.reading import FAILED_RESULT
from navin.hook.dialect import Seen, Tail, recall_folder, remember_folder
from navin.hook.folder import Memory
from navin.transcripts import codex
from navin.transcripts.values import Record, first_use, integer, mapping, text


def see(event: Record, memory: Memory, turn_is_over: bool) -> Seen:
    id_, tail = text(event.get("tool_use_id")), Tail(event, memory)
    log, status = codex.Log(str(event.get("session_id"))), None
    missed: list[Call] = []
    if (header := tail.header()).get("type") == "session_meta":
        missed += log.take(header)
    if id_ is None:  # a call's event has the call's own folder, and not the turn's
        remember_folder(memory, event)
    log.cwd = recall_folder(memory) or log.cwd or text(event.get("cwd"))
    for record in tail:
        missed += log.take(record)
        item = mapping(mapping(record.get("payload")).get("item"))
        status = item if id_ and item.get("id") == id_ else status
        if log.is_idle:
            tail.mark()
    if turn_is_over:
        missed += log.unfinished()
        tail.mark()

    # The transcript's version is the one that an import would read.
    own = [call for call in missed if call.id == id_]
    if id_ and not own and all(call.id != id_ for call in log.unfinished()):
        args = event.get("tool_input")
        asked = log.asked.get(id_) or Call(
            log.session, str(event.get("tool_name")), args, id=id_, cwd=text(event.get("cwd"))
        )
        own = [_answered(asked, event, status)] if status or id_ not in log.asked else []
    return Seen(list(map(first_use, own)), list(map(first_use, missed)))


def _answered(call: Call, event: Record, status: Record | None) -> Call:
    response = event.get("tool_response")
    if event.get("tool_name") == "Bash":
        call = call._replace(result=result_text(response))
    else:
        call, _ = codex.answered(call, result_text(response))
    if status:
        return call._replace(is_error=codex.has_failed(status), exit_code=integer(status.get("exit_code")))
    failed = mapping(response).get("isError") is True or bool(FAILED_RESULT.search(call.result))
    return call._replace(is_error=failed, finished=False)  # an unknown status proves nothing
