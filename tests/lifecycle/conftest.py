"""One suite over every learner."""

import pytest

from tests.support.learners import DRIVERS
from tests.support.shortcuts import shortcuts


@pytest.fixture(params=DRIVERS, ids=lambda driver: driver.name)
def learner(request, project):
    return request.param(project)


@pytest.fixture
def trained(learner):
    def train():
        learner.start()
        learner.teach()
        return learner.cli("train")

    assert shortcuts.take(learner.project, ("trained", learner.name), train)["gate"]["open"]
    return learner


@pytest.fixture
def live(trained):
    trained.cli("set", trained.switch, "on")
    assert trained.advice()
    return trained
