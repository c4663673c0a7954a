"""From the plain fields that describe a call to its typed row."""

from navin.calls.features import Fields
from navin.generated.world.records import Repair, Row


def row_of(fields: Fields) -> Row:
    row = Row(**fields)
    if "repairs" in fields:
        row.repairs = [Repair(**repair) for repair in fields["repairs"]]
    return row
