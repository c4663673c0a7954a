import pytest

from navin.integrations.reading.reader import Reader
from navin.operations.importing import CallRows
from tests.support.project import write_lines


@pytest.fixture
def read(tmp_path):
    """The rows of a log's lines, and the report of what was left out."""

    def of(lines):
        write_lines(path := tmp_path / "log.txt", lines)
        found = CallRows(Reader(tmp_path, [path]), b"salt")
        return [row for _, row in found], found.report()

    return of
