"""One span, however it was exported, and the call that it stands for."""

from typing import NamedTuple

from navin.calls.call import Call, arguments, result_text
from navin.generated.calls.log_words import SPAN_ATTRIBUTES
from navin.storage.clock import timestamp
from navin.transcripts.logs.values import UNRECORDED, Record

_OPERATION = "execute_tool"


class Span(NamedTuple):
    """One OpenTelemetry span, in a shape that is the same for every exporter."""

    name: str
    trace: str
    id: str
    parent: str
    start: int  # in nanoseconds since 1970
    end: int
    attributes: Record
    events: dict[str, Record]  # the attributes of each, by its name
    error: str | None  # None unless it failed

    @property
    def operation(self) -> object:
        return self.attributes.get("gen_ai.operation.name", self.name.partition(" ")[0])

    def part(self, name: str) -> object:
        return next((self.attributes[key] for key in SPAN_ATTRIBUTES[name] if key in self.attributes), None)

    def call(self) -> Call:
        result = self.part("result")
        text = (self.error or UNRECORDED) if result is None else result_text(result)
        return Call(
            str(self.part("session") or self.trace),
            str(self.part("tool") or self.name.removeprefix(f"{_OPERATION} ")),
            dict(arguments(self.part("args"))),
            text,
            is_error=self.error is not None,
            ms=(self.end - self.start) / 1e6 if self.start else None,
            ts=timestamp(self.start / 1e9) if self.start else None,
            id=f"{self.trace}/{self.id}" if self.id else None,
        )


class Spans:
    """Reads tool calls from spans by the GenAI and OpenInference conventions.

    A host with its own overrides both methods.
    """

    def claims(self, span: Span) -> bool:
        return span.operation == _OPERATION or span.attributes.get("openinference.span.kind") == "TOOL"

    def call(self, span: Span) -> Call | None:
        return span.call()
