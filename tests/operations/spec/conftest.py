import pytest

from tests.support.calls import history


@pytest.fixture
def override(project):
    def write(text, name="world.yaml"):
        (path := project.home / "specs" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def live(project):
    project.go_live(history())
    return project
