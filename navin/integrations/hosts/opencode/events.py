"""What navin's plug-in sends for OpenCode. Every call has an event, with the part that the database gets."""

from navin.calls.call import Call
from navin.integrations.hosts.events import Calls, Event
from navin.integrations.hosts.opencode import transcript
from navin.runtime.memory import Memory
from navin.spec_support.hosts import Host
from navin.transcripts.logs.values import Record, first_use, mapping


class HostEvent(Event):
    """An event of the plug-in for OpenCode. The end of a subagent's turn is ignored."""

    def __init__(self, host: Host, fields: Record) -> None:
        super().__init__(host, fields)
        self._part = mapping(fields.get("part"))
        has_thrown = mapping(self._part.get("state")).get("status") == "error"
        self.reaches_model = self.moment != "start" and not has_thrown
        if self.moment == "stop" and fields.get("agent_id"):
            self.moment = None

    def calls(self, memory: Memory) -> Calls:
        if not self._part:
            return Calls()
        place = Call(self.session, "", None, cwd=self.cwd)
        return Calls([first_use(transcript.call_of(self._part, place))])
