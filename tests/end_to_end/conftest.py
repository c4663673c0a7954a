import socket

import pytest

from tests.end_to_end.mock_model import MockModel


@pytest.fixture
def model():
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    with MockModel() as server:
        yield server
        server.shutdown()
