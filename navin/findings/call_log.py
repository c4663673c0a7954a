"""The project's own call log, which findings read beside the transcripts."""

from collections.abc import Iterable
from pathlib import Path

from navin.generated.world.records import Row
from navin.storage.store import Store


def store_of(project: Path) -> Store[Row]:
    return Store(project, "world", Row)


def trusted_rows(store: Store[Row]) -> Iterable[Row]:
    """A call log that git tracks may be anybody's, so it gives no finding."""
    return [] if store.rows_are_tracked() else store.rows
