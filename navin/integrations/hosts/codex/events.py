"""Codex's events. They have no exit code and leave out every call that was refused, so its transcript decides."""

from navin.calls.call import Call, result_text
from navin.integrations.hosts.codex import outputs, transcript
from navin.integrations.hosts.events import Calls, Event, Tail, recall_folder
from navin.runtime.memory import Memory
from navin.transcripts.logs.values import Record, first_use, integer, mapping, text
from navin.transcripts.logs.watcher import Watcher


class HostEvent(Event):
    """An event of Codex, whose calls are read from the transcript wherever that has them."""

    def calls(self, memory: Memory) -> Calls:
        id_ = text(self.fields.get("tool_use_id"))
        tail = Tail(self.fields, memory)
        log = transcript.Log(self.session, Watcher())
        header = tail.header()
        missed = list(log.take(header)) if header.get("type") == "session_meta" else []
        status = None  # the transcript's record of how the event's call ended
        if id_ is None:  # a call's event has the call's own folder, and not the turn's
            self.remember_folder(memory)
        log.cwd = recall_folder(memory) or log.cwd or self.cwd
        for record in tail:
            missed += log.take(record)
            item = mapping(mapping(record.get("payload")).get("item"))
            if id_ and item.get("id") == id_:
                status = item
            if log.is_idle:
                tail.mark()
        if self.moment != "call":
            missed += log.unfinished()
            tail.mark()

        # The transcript's version is the one that an import would read.
        own = [call for call in missed if call.id == id_]
        if id_ and not own and all(call.id != id_ for call in log.unfinished()):
            tool = str(self.fields.get("tool_name"))
            args = self.fields.get("tool_input")
            asked = log.asked.get(id_) or Call(log.session, tool, args, id=id_, cwd=self.cwd)
            if status or id_ not in log.asked:
                own = [_answered(asked, self.fields, status)]
        is_in_script = bool(header and id_ and id_.startswith(transcript.IN_SCRIPT))
        return Calls(list(map(first_use, own)), list(map(first_use, missed)), is_logged_later=is_in_script)


def _answered(call: Call, event: Record, status: Record | None) -> Call:
    response = event.get("tool_response")
    if event.get("tool_name") == "Bash":
        call = call._replace(result=result_text(response))
    else:
        call, _ = outputs.answered(call, result_text(response))
    if status:
        return call._replace(is_error=outputs.has_failed(status), exit_code=integer(status.get("exit_code")))
    return outputs.without_status(call._replace(is_error=mapping(response).get("isError") is True))
