import pytest

from tests.support.panel import PanelInThread


@pytest.fixture
def panel(project):
    with PanelInThread(project) as served:
        yield served
