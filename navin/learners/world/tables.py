"""The world head's tables: which fields of a row each one counts by."""

from collections.abc import Iterable
from operator import itemgetter

from msgspec.structs import asdict

from navin.calls.outcome import changes_things
from navin.generated.calls.classes import CALL_CLASS_TERMS
from navin.generated.mixer.records import Counts
from navin.generated.world import head as spec
from navin.generated.world.records import Row
from navin.learners.mixer import Mixer
from navin.learners.mixing import Contexts, Tuning

_FIELDS = [itemgetter(*fields) for fields in spec.TABLES.values()]


def mixer(stored: Counts | None = None) -> Mixer:
    return Mixer(CALL_CLASS_TERMS, Tuning.of(spec), stored)


def contexts(row: Row) -> Contexts:
    features = asdict(row)
    features["write"] = "w" if "w" in row.form or changes_things(row.tool) else ""
    values = [fields(features) for fields in _FIELDS]
    return [value if isinstance(value, str) else ";".join(value) for value in values]


def cells(counted: Mixer, table: str) -> dict[str, dict[str, float]]:
    """How the calls were answered, by what one table tells apart."""
    return counted.tables[list(spec.TABLES).index(table)].cells


def lesson(session: Iterable[Row]) -> list[tuple[Contexts, str]]:
    return [(contexts(row), row.cls) for row in session]
