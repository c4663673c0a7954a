import pytest

from tests.support.episodes import routine


@pytest.fixture
def on(project):
    project.start_policy()
    return project


@pytest.fixture
def own(project):
    """Without the bundled battery."""
    project.start_policy(battery="off")
    return project


@pytest.fixture
def steering(own):
    own.teach_policy(routine())
    own.policy("set", "steer", "on")
    return own
