"""The scripted cases of a project: the bundled battery, and its own `cases.jsonl`."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from navin.errors import Refusal
from navin.generated.policy.cases import Origin
from navin.generated.policy.limits import MAX_CASES_MB, MAX_FAULTS
from navin.generated.policy.records import Battery, Case
from navin.lifecycle.disk import digest
from navin.lifecycle.files import distinct, read_record
from navin.policy import case_syntax

BATTERY = Path(__file__).with_name("exams") / "battery.json"

_NEXT_VALUE = re.compile(r"[^\s\ufeff]")


class Scripted(NamedTuple):
    case: Case
    origin: Origin

    @property
    def fingerprint(self) -> str:
        """Of what it does, so a copy under another name or on the other side is the same case."""
        content = self.case.prompt, self.case.workspace, self.case.script
        return digest(msgspec.json.encode(content, order="deterministic"))


def battery() -> list[Scripted]:
    return [Scripted(case, "battery") for case in read_record(BATTERY, Battery, "install navin again").cases]


def load(path: Path, with_battery: bool) -> list[Scripted]:
    """Refuses with the faults of all cases, before any runs."""
    found = battery() if with_battery else []
    places, faults = {case.id.casefold(): "the bundled battery" for case, _ in found}, []
    for line, document in _documents(path):
        try:
            case = case_syntax.parse(document)
            if earlier := places.get(case.id.casefold()):
                raise ValueError(f"duplicate id `{case.id[:40]}`, also in {earlier}; give this case another")
            places[case.id.casefold()] = f"line {line}"
            found.append(Scripted(case, "project"))
        except (ValueError, msgspec.ValidationError, RecursionError) as error:
            faults.append(f"{path}:{line}: {error}")
            if len(faults) == MAX_FAULTS:
                break
    if faults:
        raise Refusal("bad_case", *faults)
    return found


def fingerprint(cases: list[Scripted]) -> str:
    return digest(msgspec.json.encode(cases, order="deterministic"))


def _documents(path: Path) -> Iterator[tuple[int, object]]:
    """Each JSON value with its first line. An editor may have spread a case over several."""
    text, decoder = _text(path), json.JSONDecoder(object_pairs_hook=distinct)
    line, counted, end = 1, 0, 0
    while found := _NEXT_VALUE.search(text, end):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        try:
            document, end = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            raise Refusal(
                "bad_case",
                f"{path}:{line}: not JSON: {error.msg} at line {error.lineno}, column {error.colno} "
                "(one object per line, with double quotes, no comments and no trailing comma)",
            ) from None
        except (ValueError, RecursionError) as error:
            raise Refusal("bad_case", f"{path}:{line}: {error}") from None
        yield line, document


def _text(path: Path) -> str:
    if not path.exists():
        return ""
    if not path.is_file() or path.stat().st_size > MAX_CASES_MB * 2**20:
        raise Refusal("bad_case", f"{path}: not a file of at most {MAX_CASES_MB} MB")
    try:
        return path.read_text(encoding="utf-8")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refusal("bad_case", f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None
