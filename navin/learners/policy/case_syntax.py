"""Reads one case as a person typed it. Every fault raises ValueError with its likely fix."""

import inspect
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath
from typing import Any

import msgspec

from navin.generated.calls.log_words import SPLIT_NAMES
from navin.generated.policy.cases import ARGUMENT_SPELLINGS, CASE_TOOL_TERMS, SPLIT_TERMS
from navin.generated.policy.limits import MAX_PATH_BYTES
from navin.generated.policy.records import Case, Expect, Move
from navin.learners.policy.case_tools import Tools
from navin.learners.policy.replay import listed
from navin.learners.policy.workspace import inside
from navin.spec_support.hints import unknown
from navin.storage.flags import normal_name

_PARAMETERS = {str(tool): inspect.signature(getattr(Tools, tool)).parameters for tool in CASE_TOOL_TERMS}


def parse(document: object) -> Case:
    if isinstance(document, dict):
        document.pop("$schema", None)
    fields = _fields(document, "key", Case.__struct_fields__, 'a case is one object, {"id": ...}')
    fields = {name: _text(value) for name, value in fields.items()}
    if isinstance(split := fields.get("split"), str):
        fields["split"] = _term(SPLIT_NAMES.get(split.strip().lower(), split), "split", SPLIT_TERMS)
    if isinstance(script := fields.get("script"), list):
        fields["script"] = list(map(_move, script))
    fields["expect"] = _checks(fields.get("expect", {}))
    case = msgspec.convert(fields, Case)
    case.id = case.id.strip()
    case.suite = case.suite.strip()
    if not (case.id and case.suite):
        raise ValueError("`id` and `suite` need a name")
    answers = [place for place, move in enumerate(case.script, 1) if move.final is not None]
    if answers != [len(case.script)]:
        raise ValueError('a script ends with its one answer: make {"final": "..."} its last step')
    _check_expect(case.expect)
    _check_files(case)
    msgspec.json.encode(case)  # half of a surrogate pair is no text
    return case


def _fields(
    document: object, kind: str, known: Collection[str], shape: str, spellings: Mapping[str, str] = {}
) -> dict[str, Any]:
    if not isinstance(document, dict):
        raise ValueError(shape)
    fields = {}
    for key, value in document.items():
        name = _term(spellings.get(normal_name(key), key), kind, known)
        if name in fields:
            raise ValueError(f"`{name}` is given twice; keep one")
        fields[name] = value
    return {name: value for name, value in fields.items() if value is not None}


def _term(given: object, kind: str, known: Collection[str]) -> str:
    if (name := normal_name(str(given))) not in known:
        raise ValueError(unknown(kind, str(given), known))
    return name


def _text(value: object) -> object:
    """People leave the quotes off a number."""
    return str(value) if type(value) is int else value


def _move(step: object) -> dict[str, Any]:
    shape = 'a step of `script` is {"tool": ..., "args": {...}} or {"final": "..."}'
    move = _fields(step, "step key", Move.__struct_fields__, shape)
    if ("tool" in move) == ("final" in move):
        raise ValueError(shape)
    if "final" in move:
        return move
    tool = _term(move["tool"], "tool", CASE_TOOL_TERMS)
    parameters = {name: parameter for name, parameter in _PARAMETERS[tool].items() if name != "self"}
    given = _fields(move.get("args", {}), f"`{tool}` argument", parameters, shape, ARGUMENT_SPELLINGS)
    args = {name: _text(value) for name, value in given.items()}
    for name, parameter in parameters.items():
        if not isinstance(args.get(name, parameter.default), parameter.annotation):
            kind = "true or false" if parameter.annotation is bool else "a text"
            raise ValueError(f"`{tool}` needs the argument `{name}`, as {kind}")
    return {"tool": tool, "args": args}


def _checks(expect: object) -> dict[str, Any]:
    checks = _fields(expect, "check key", Expect.__struct_fields__, "`expect` is an object of checks")
    for name in checks.keys() & {"tools_ok", "tools_failed"}:
        tools = checks[name] if isinstance(checks[name], list) else [checks[name]]
        checks[name] = [_term(tool, "tool", CASE_TOOL_TERMS) for tool in tools]
    return checks


def _check_expect(expect: Expect) -> None:
    wanted = list(listed(expect.final_contains))
    for texts in expect.files_contain.values():
        wanted += listed(texts) or [""]
    if not all(text.strip() for text in wanted):
        raise ValueError("a check looks for an empty text, which cannot fail; give the text to look for")
    if expect == Expect():
        checks = ", ".join(Expect.__struct_fields__)
        raise ValueError(f"`expect` is empty, so the case would pass for nothing; give one of {checks}")


def _check_files(case: Case) -> None:
    for path in (*case.workspace, *case.expect.files_contain):
        if inside(path) in (None, ".") or "\0" in path or len(path.encode()) > MAX_PATH_BYTES:
            raise ValueError(
                f"`{path[:60]}` is no file in the workspace; give a relative path of at most {MAX_PATH_BYTES} bytes"
            )
    files = [PurePosixPath(str(inside(path))) for path in case.workspace]
    folders = {folder for file in files for folder in file.parents}
    if len(set(files)) < len(files) or not folders.isdisjoint(files):
        raise ValueError("`workspace` names one path twice, or as both a file and a folder; rename one")
