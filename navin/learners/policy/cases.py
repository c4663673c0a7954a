"""The scripted cases of a project: the bundled battery, and its own files."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from navin.errors import Refusal
from navin.generated.policy.cases import Origin
from navin.generated.policy.limits import MAX_FAULTS
from navin.generated.policy.records import Battery, Case
from navin.learners.policy import case_files, case_syntax
from navin.storage.disk import digest
from navin.storage.files import read_record

BATTERY = Path(__file__).parents[2] / "policy" / "exams" / "battery.json"


class Scripted(NamedTuple):
    """A scripted case, with where it came from."""

    case: Case
    origin: Origin
    place: str = ""

    @property
    def fingerprint(self) -> str:
        """A hash of what the case does, so that a copy under another name or in the other split is the same case."""
        content = self.case.prompt, self.case.workspace, self.case.script
        return digest(msgspec.json.encode(content, order="deterministic"))


def battery() -> list[Scripted]:
    return [Scripted(case, "battery") for case in read_record(BATTERY, Battery, "install navin again").cases]


def load(path: Path, with_battery: bool) -> list[Scripted]:
    """The battery's cases if wanted, and the project's own.

    It refuses with the faults of all cases, before any runs.
    """
    found = battery() if with_battery else []
    places = {one.case.id.casefold(): "the bundled battery" for one in found}
    faults: list[str] = []
    for file in case_files.paths(path):
        try:
            for document in case_files.documents(file):
                try:
                    case = case_syntax.parse(document.value)
                    if earlier := places.get(case.id.casefold()):
                        raise ValueError(
                            f"duplicate id `{case.id[:40]}`, also in {earlier}; give this case another"
                        )
                    places[case.id.casefold()] = f"{file.name} line {document.line}"
                    found.append(Scripted(case, "project", document.place()))
                except (ValueError, msgspec.ValidationError, RecursionError) as error:
                    faults.append(f"{document.place(str(error))}: {error}")
                if len(faults) >= MAX_FAULTS:
                    break
        except Refusal as refusal:
            faults += refusal.reasons
    if faults:
        raise Refusal("bad_case", *faults[:MAX_FAULTS])
    return found


def fingerprint(cases: list[Scripted]) -> str:
    return digest(msgspec.json.encode([(one.case, one.origin) for one in cases], order="deterministic"))
