"""Validates one stored record against a shipped JSON Schema, and finds where each fault stands in its text."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.protocols import Validator

from navin.generated.lifecycle.stored_files import MAX_QUOTED_CHARS
from navin.generated.lifecycle.terms import RefusalCode
from navin.operations.spec.spec_files import SHIPPED_SCHEMAS
from navin.spec_support.hints import did_you_mean
from navin.storage import disk

Keys = tuple[str | int, ...]  # the way from the top of a record to one of its values

_KINDS = {
    "string": "a text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "an object",
}
_SYNTAX_ERROR = re.compile(r"JSON is malformed: (?P<what>.*) \(byte (?P<byte>\d+)\)")
_NEXT_TOKEN = re.compile(r"[^\s,:]")
_SCANNER = json.JSONDecoder()


class RecordFault(NamedTuple):
    """Something that is wrong with a record, and its place in the record's own text."""

    line: int
    column: int
    message: str
    code: RefusalCode = "damaged"


_NEWER = RecordFault(1, 1, f"this record {disk.NEWER}", "newer_format")


@cache
def validator_of(schema_name: str) -> Validator:
    """JSON Schema counts 1.0 as an integer. navin's readers do not, so this validator does not either."""
    schema = json.loads((SHIPPED_SCHEMAS / f"{schema_name}.schema.json").read_bytes())
    types = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int)
    strict: type[Validator] = validators.extend(Draft202012Validator, type_checker=types)  # type: ignore[no-untyped-call]
    return strict(schema)


def faults_in(content: bytes, schema_name: str, part_schemas: Mapping[Keys, str]) -> Iterator[RecordFault]:
    try:
        text = content.decode()
        record = msgspec.json.decode(content)  # `json` would also take NaN, which navin's readers refuse
        if _is_newer(record):
            yield _NEWER
            return
        for keys, message in _violations(record, {(): schema_name, **part_schemas}):
            yield _fault_after(text[: _offset_of(keys, text)], message)
    except UnicodeDecodeError as error:
        yield _fault_after(content[: error.start].decode(), "not UTF-8 text")
    except msgspec.DecodeError as error:
        yield _NEWER if disk.is_newer(content) else _syntax_fault(content, str(error))
    except RecursionError:
        yield RecordFault(1, 1, "the record is nested too deep")


def _is_newer(record: object) -> bool:
    version = record.get("v") if isinstance(record, dict) else None
    return isinstance(version, int) and version > disk.FORMAT_VERSION


def _syntax_fault(content: bytes, complaint: str) -> RecordFault:
    if found := _SYNTAX_ERROR.fullmatch(complaint):
        before = content[: int(found["byte"])].decode(errors="ignore")
        return _fault_after(before, f"not JSON: {found['what']}")
    if "truncated" in complaint:
        return _fault_after(content.rstrip().decode(), "not JSON: the record is cut short")
    return RecordFault(1, 1, f"not JSON: {complaint.partition(' - at ')[0].lower()}")


def _fault_after(before: str, message: str) -> RecordFault:
    return RecordFault(before.count("\n") + 1, len(before) - before.rfind("\n"), message)


def _violations(record: Any, schemas: Mapping[Keys, str]) -> Iterator[tuple[Keys, str]]:
    for start, schema_name in schemas.items():
        part = record
        try:
            for key in start:
                part = part[key]
        except (KeyError, TypeError):
            continue  # the schema of the enclosing record reports that
        previous = None
        for error in _causes(validator_of(schema_name).iter_errors(part)):
            violation = _described(error, (*start, *error.absolute_path))
            if violation != previous:  # each missing field is an error, and one message names them all
                yield violation
            previous = violation


def _causes(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    """An optional value is "this type, or null". Its fault is why it does not have the type."""
    for error in errors:
        if error.validator == "anyOf":
            yield from _causes(inner for inner in error.context if inner.relative_schema_path[0] == 0)
        else:
            yield error


def _described(error: ValidationError, keys: Keys) -> tuple[Keys, str]:
    """The keys of the value at fault, and a sentence. jsonschema's own would quote the whole value."""
    name = _name_of(keys)
    value: Any = error.instance
    wanted: Any = error.validator_value
    schema: Any = error.schema
    match str(error.validator):
        case "required":
            missing = ", ".join(f"`{field}`" for field in wanted if field not in value)
            return keys, f"{name} lacks {missing}"
        case "additionalProperties":
            key = next(key for key in value if key not in schema["properties"])
            hint = did_you_mean(key, schema["properties"])
            return (*keys, key), f"{name} has the unknown key `{_quoted(key)}`; {hint}"
        case "enum":
            return keys, f"{name} cannot be {_shown(value)}; {did_you_mean(str(value), wanted)}"
        case "type":
            kinds = [wanted] if isinstance(wanted, str) else wanted
            expected = " or ".join(_KINDS[kind] for kind in kinds)
        case "minimum":
            expected = f"at least {wanted}"
        case "const":
            expected = str(wanted)
        case keyword:
            expected = f"what the schema's `{keyword}` allows"
    return keys, f"{name} must be {expected}, and is {_shown(value)}"


def _name_of(keys: Keys) -> str:
    """
    >>> _name_of(("fixes", 0, "action")), _name_of(())
    ('`fixes[0].action`', 'the record')
    """
    if not keys:
        return "the record"
    steps = (f"[{key}]" if isinstance(key, int) else f".{_quoted(key)}" for key in keys)
    return f"`{''.join(steps).removeprefix('.')}`"


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return _KINDS["object"]
    if isinstance(value, list):
        return _KINDS["array"]
    if isinstance(value, str):
        return f'"{_quoted(value)}"'
    return _quoted(json.dumps(value))


def _quoted(text: str) -> str:
    """The start of a text, escaped so that it stays on one line and cannot control a terminal."""
    start = json.dumps(text[:MAX_QUOTED_CHARS])[1:-1]
    return start if len(text) <= MAX_QUOTED_CHARS else f"{start}..."


def _offset_of(keys: Sequence[str | int], text: str) -> int:
    """Where a value starts in a text that is valid JSON.

    >>> _offset_of(["a", 1], '{"a": [10, 20]}')
    11
    """
    offset = _next_token(text, 0)
    for key in keys:
        offset = dict(_members(text, offset))[key]
    return offset


def _members(text: str, opening: int) -> Iterator[tuple[str | int, int]]:
    """The key or the index of each value in the object or list that opens here, with the value's offset."""
    offset = _next_token(text, opening + 1)
    index = 0
    while text[offset] not in "]}":
        key: str | int = index
        if text[opening] == "{":
            key, end = _SCANNER.raw_decode(text, offset)
            offset = _next_token(text, end)
        yield key, offset
        _, end = _SCANNER.raw_decode(text, offset)
        offset = _next_token(text, end)
        index += 1


def _next_token(text: str, offset: int) -> int:
    found = _NEXT_TOKEN.search(text, offset)
    return found.start() if found else len(text)
