"""OpenTelemetry GenAI `execute_tool` spans: OTLP JSON, as one document or one on each line."""

from collections.abc import Iterator
from typing import Any

from navin.calls.call import Call, arguments, result_text
from navin.generated.calls.log_words import SPAN_ATTRIBUTES
from navin.generated.calls.reading import MAX_DEPTH
from navin.integrations.logs.source import Source
from navin.integrations.logs.values import Record, mapping, mappings
from navin.storage.clock import timestamp

_FIRST_LINES = 3
_OPERATION = "execute_tool"
_FAILED = ("2", "status_code_error", "error")
_UNRECORDED = "[not recorded]"  # recording results is opt-in, and a missing one is not an empty one


def recognises(outline: Record) -> bool:
    return "resourceSpans" in outline or isinstance(outline.get("spans"), list)


def read(source: Source) -> Iterator[Call]:
    """Spans are exported as they end, so a session's come in about the order of their answers."""
    for batch in _batches(source):
        spans = [span for scope in mappings(batch.get("scopeSpans")) for span in mappings(scope.get("spans"))]
        shared = _attributes(mapping(batch.get("resource")).get("attributes"))
        for span in sorted(spans + mappings(batch.get("spans")), key=lambda span: _nanoseconds(span, "end")):
            if call := _call(span, shared | _attributes(span.get("attributes"))):
                yield call


def _batches(source: Source) -> Iterator[Record]:
    """An export's resources, or the bare spans that the Python SDK writes."""
    is_lines = next(Source(source.path).records(_FIRST_LINES), None) is not None
    for record in source.records() if is_lines else [source.whole()]:
        yield from mappings(record.get("resourceSpans")) or [record]


def _call(span: Record, attributes: Record) -> Call | None:
    operation, _, named = str(span.get("name")).partition(" ")
    if attributes.get("gen_ai.operation.name", operation) != _OPERATION:
        return None
    found = {
        part: next((attributes[name] for name in names if name in attributes), None)
        for part, names in SPAN_ATTRIBUTES.items()
    }
    status, context = mapping(span.get("status")), mapping(span.get("context"))
    failed = (
        "error.type" in attributes or str(status.get("code", status.get("status_code"))).lower() in _FAILED
    )
    result = _UNRECORDED if found["result"] is None else result_text(found["result"])
    trace, id_ = span.get("traceId", context.get("trace_id")), span.get("spanId", context.get("span_id"))
    start, end = _nanoseconds(span, "start"), _nanoseconds(span, "end")
    return Call(
        str(found["session"] or trace),
        str(found["tool"] or named),
        dict(arguments(found["args"])),
        (_error(span, attributes) or result) if failed and found["result"] is None else result,
        is_error=failed,
        ms=(end - start) / 1e6 if start else None,
        ts=timestamp(start / 1e9) if start else None,
        id=f"{trace}/{id_}" if id_ else None,
    )


def _error(span: Record, attributes: Record) -> str:
    status = mapping(span.get("status"))
    events = [_attributes(event.get("attributes")) for event in mappings(span.get("events"))]
    raised = next((event for event in events if "exception.type" in event), {})
    kind = attributes.get("error.type") or raised.get("exception.type")
    message = raised.get("exception.message") or status.get("message") or status.get("description")
    return ": ".join(str(part) for part in (kind, message) if part)


def _nanoseconds(span: Record, edge: str) -> int:
    value = str(span.get(f"{edge}TimeUnixNano", span.get(f"{edge}_time")))
    return int(value) if value.isdecimal() and len(value) < 21 else 0


def _attributes(given: object, depth: int = 0) -> Record:
    return mapping(given) or {
        str(pair.get("key")): _value(mapping(pair.get("value")), depth) for pair in mappings(given)
    }


def _value(typed: Record, depth: int) -> Any:
    if depth > MAX_DEPTH // 4:
        return None
    if "kvlistValue" in typed:
        return _attributes(mapping(typed["kvlistValue"]).get("values"), depth + 1)
    if "arrayValue" in typed:
        return [_value(item, depth + 1) for item in mappings(mapping(typed["arrayValue"]).get("values"))]
    return next(iter(typed.values()), None)
