"""From the plain fields that describe a call to its typed row."""

import msgspec

from navin.calls.features import Fields
from navin.generated.world.records import Row


def row_of(fields: Fields) -> Row:
    return msgspec.convert(fields, Row)
