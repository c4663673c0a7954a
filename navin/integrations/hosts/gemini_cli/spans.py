"""Gemini CLI's spans. They hold the request and the whole response as JSON, if it logs prompts."""

from navin.calls.call import Call
from navin.integrations.hosts.gemini_cli import transcript
from navin.transcripts.logs.spans import Span, Spans
from navin.transcripts.logs.values import json_object, mapping


class HostSpans(Spans):
    """Reads a tool's span as if it were an entry of the transcript."""

    def claims(self, span: Span) -> bool:
        return span.operation == "tool_call"

    def call(self, span: Span) -> Call | None:
        asked = json_object(span.attributes.get("gen_ai.input.messages"))
        ended = json_object(span.attributes.get("gen_ai.output.messages"))
        call = span.call()
        call = call._replace(args=asked.get("args", call.args))
        if not (response := mapping(ended.get("response"))):
            return call._replace(finished=False)  # a command that failed has the status "OK" too
        entry = response | {
            "name": call.tool,
            "status": ended.get("status"),
            "result": response.get("responseParts"),
        }
        read = transcript.call_of(call.session, entry)
        return read._replace(args=call.args, ms=call.ms, ts=call.ts, id=call.id)
