"""Claude Code's spans. A tool's own span never fails: the two inside it, which end first, say what happened."""

from navin.calls.call import Call, result_text
from navin.generated.hosts.claude_code import SPAN_ARGUMENTS, STANDING_SOURCES
from navin.transcripts.logs.spans import Span, Spans

_TOOL = "claude_code.tool"


class HostSpans(Spans):
    """Joins a tool's span and the spans inside it into one call."""

    def __init__(self) -> None:
        self._inner: dict[str, dict[str, Span]] = {}  # by parent, then by name

    def claims(self, span: Span) -> bool:
        return span.name == _TOOL or span.name.startswith(f"{_TOOL}.")

    def call(self, span: Span) -> Call | None:
        if span.name != _TOOL:
            self._inner.setdefault(span.parent, {})[span.name.removeprefix(f"{_TOOL}.")] = span
            return None
        inner = self._inner.pop(span.id, {})
        output = span.events.get("tool.output", {})
        given = output | span.attributes
        call = span.call()
        args = {name: given[key] for key, name in SPAN_ARGUMENTS.items() if key in given}
        call = call._replace(tool=str(given.get("tool_name", call.tool)), args=call.args or args)
        if (asked := inner.get("blocked_on_user")) and asked.attributes.get("decision") == "reject":
            return call._replace(refused=True, denied=str(asked.attributes.get("source")) in STANDING_SOURCES)
        ran = inner.get("execution", span)
        if ran.error is not None or str(ran.attributes.get("success")).lower() == "false":
            said = result_text(ran.attributes.get("error") or ran.error)
            return call._replace(result=said or call.result, is_error=True)
        return call._replace(result=result_text(output.get("output", output.get("content", call.result))))
