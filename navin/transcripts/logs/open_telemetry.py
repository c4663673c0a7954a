"""OpenTelemetry spans: OTLP JSON, as one document or one on each line, and the bare spans that SDKs print."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from navin.calls.call import Call
from navin.generated.calls.reading import MAX_DEPTH
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.spans import Span, Spans
from navin.transcripts.logs.values import Record, mapping, mappings

_FIRST_LINES = 3
_FAILED = ("2", "status_code_error", "error")


def recognises(outline: Record) -> bool:
    return _is_export(outline) or "context.span_id" in outline or _is_span(outline)


def is_printed(record: Record) -> bool:
    """Whether an SDK printed this record.

    The JavaScript SDK's log records come before its spans, so they count too.
    """
    return _is_span(record) or {"resource", "instrumentationScope"} <= record.keys()


def _is_export(record: Record) -> bool:
    return "resourceSpans" in record or isinstance(record.get("spans"), list)


def _is_span(record: Record) -> bool:
    return "name" in record and ("span_id" in mapping(record.get("context")) or "_spanContext" in record)


def read(of_hosts: Sequence[type[Spans]], source: Source) -> Iterator[Call]:
    """Spans are exported as they end, so a session's come in about the order of their answers."""
    conventions = [convention() for convention in (*of_hosts, Spans)]
    for batch in _batches(source):
        given = [span for scope in mappings(batch.get("scopeSpans")) for span in mappings(scope.get("spans"))]
        given += mappings(batch.get("spans"))
        if _is_span(batch):
            given.append(batch)
        shared = _attributes(mapping(batch.get("resource")).get("attributes"))
        for span in _in_order([_span(one, shared) for one in given]):
            if convention := next((one for one in conventions if one.claims(span)), None):
                if call := convention.call(span):
                    yield call
            elif span.part("tool"):
                source.unread(f"navin does not know tool spans named `{span.name[:60]}`")


def _in_order(spans: list[Span]) -> list[Span]:
    """Sorts spans by their ends. A span comes before its parent, even where their clocks disagree."""
    ends = {span.id: span.end for span in spans if span.id}
    parents = {span.parent for span in spans}
    return sorted(
        spans, key=lambda span: (min(span.end, ends.get(span.parent, span.end)), span.id in parents)
    )


def _batches(source: Source) -> Iterator[Record]:
    """The records that hold spans. Each is a resource of an export, a list of bare spans, or a single span."""
    records: Iterator[Record]
    first = next(Source(source.path).records(_FIRST_LINES), {})
    if source.is_array or recognises(first) or any(name.startswith("resource") for name in first):
        records = source.records()
    elif _is_export(source.outline):
        records = iter([source.whole()])
    else:
        is_indented = next(Source(source.path).printed_records(), None) is not None
        records = source.printed_records() if is_indented else source.records()
    for record in records:
        yield from mappings(record.get("resourceSpans")) or [record]


def _span(span: Record, shared: Record) -> Span:
    attributes = shared | _attributes(span.get("attributes"))
    context = mapping(span.get("context")) | mapping(span.get("_spanContext")) | span
    events = {
        str(one.get("name")): _attributes(one.get("attributes")) for one in mappings(span.get("events"))
    }
    return Span(
        str(span.get("name")),
        str(context.get("traceId", context.get("trace_id"))),
        str(context.get("spanId", context.get("span_id")) or ""),
        str(span.get("parentSpanId") or span.get("parent_id") or ""),
        _nanoseconds(span, "start"),
        _nanoseconds(span, "end"),
        attributes,
        events,
        _error(mapping(span.get("status")), attributes, events),
    )


def _error(status: Record, attributes: Record, events: dict[str, Record]) -> str | None:
    code = str(status.get("code", status.get("status_code"))).lower()
    if "error.type" not in attributes and code not in _FAILED:
        return None
    raised = next((event for event in events.values() if "exception.type" in event), {})
    kind = attributes.get("error.type") or raised.get("exception.type")
    message = raised.get("exception.message") or status.get("message") or status.get("description")
    return ": ".join(str(part) for part in (kind, message) if part)


def _nanoseconds(span: Record, edge: str) -> int:
    match span.get(f"{edge}TimeUnixNano", span.get(f"{edge}_time", span.get(f"{edge}Time"))):
        case [int(seconds), int(rest)]:
            value = str(seconds * 10**9 + rest)
        case other:
            value = str(other)
    if not value.isdecimal():
        with suppress(ValueError, OverflowError):
            value = str(round(datetime.fromisoformat(value).timestamp() * 1e6) * 1000)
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
