"""Calls as typed rows."""

from navin.calls.call import Call
from navin.calls.request import read_request
from navin.generated.world.records import Row
from navin.world.features import Describer

UNKNOWN = "?"

_SESSION_CONTEXT = ("previous_key", "previous_cls", "key_last", "subject_last", "call_last")


class RowMaker(Describer):
    def question(self, call: Call) -> Row:
        """A call asked about outside any session. That is not the same as a session's first call."""
        fields = self.unanswered(call, read_request(call))
        fields.update(dict.fromkeys(_SESSION_CONTEXT, UNKNOWN))
        return Row(**fields)

    def row(self, call: Call) -> Row | None:
        fields = self.answered(call)
        return Row(**fields) if fields else None
