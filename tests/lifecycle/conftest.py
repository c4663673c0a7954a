"""One suite over every learner."""

import pytest

from tests.support.learners import DRIVERS


@pytest.fixture(params=DRIVERS, ids=lambda driver: driver.name)
def learner(request, project):
    return request.param(project)


@pytest.fixture
def trained(learner):
    learner.start()
    learner.teach()
    assert learner.cli("train")["gate"]["open"]
    return learner


@pytest.fixture
def live(trained):
    trained.cli("set", trained.switch, "on")
    assert trained.advice()
    return trained
