import pytest

from tests.support.hooks import Host
from tests.support.project import Project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / """it's "my" $HOME prøject""")


@pytest.fixture
def on(project):
    project.world("on")
    project.world("set", "train", "off")
    return project


@pytest.fixture
def claude(on):
    return Host(on)
