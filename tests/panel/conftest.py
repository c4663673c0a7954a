import pytest

from tests.support.panel import Panel


@pytest.fixture
def panel(project):
    with Panel(project) as served:
        yield served
