import pytest

from navin.storage.system import IS_WINDOWS
from tests.support.hooks import Host
from tests.support.project import Project


@pytest.fixture
def project(tmp_path):
    name = """it's "my" $HOME prøject"""
    return Project(tmp_path / (name.replace('"', "") if IS_WINDOWS else name))  # it allows no `"` in a name


@pytest.fixture
def on(project):
    project.world("on")
    project.world("set", "train", "off")
    return project


@pytest.fixture
def claude(on):
    return Host(on)
