"""What navin's extension sends for pi. A call's event has the same messages that the transcript gets."""

from navin.calls.call import Call
from navin.integrations.hosts.events import Calls, Event
from navin.integrations.hosts.pi import transcript
from navin.runtime.memory import Memory
from navin.spec_support.hosts import Host
from navin.transcripts.logs.values import Record, first_use, mappings
from navin.transcripts.logs.watcher import Watcher


class HostEvent(Event):
    """An event of the extension for pi, which is read like a few lines of the transcript."""

    def __init__(self, host: Host, fields: Record) -> None:
        super().__init__(host, fields)
        self.reaches_model = self.moment != "start"

    def calls(self, memory: Memory) -> Calls:
        messages = [self.fields.get("message"), *mappings(self.fields.get("toolResults"))]
        place = Call(self.session, "", None, cwd=self.cwd)
        found = transcript.calls([{"message": message} for message in messages], place, Watcher())
        return Calls(list(map(first_use, found)))
