import os

import pytest

from tests.support.project import Project

HOST_VARIABLES = (
    "NAVIN_PROCESSES",
    "NAVIN_NO_CACHE",
    "CLAUDE",
    "CODEX",
    "GEMINI",
    "ANTHROPIC",
    "OPENAI",
    "OPENCODE",
    "COPILOT",
    "PI_",
    "XDG_",
)


def pytest_addoption(parser):
    parser.addoption(
        "--capture-hosts",
        action="store_true",
        help="Write tests/integrations/hosts/captures from the real hosts.",
    )


def isolate(patch, home):
    patch.setenv("HOME", str(home))
    patch.setenv("USERPROFILE", str(home))
    patch.setenv("NAVIN_CACHE_DIR", str(home / ".cache/navin"))
    for name in list(os.environ):
        if name.startswith(HOST_VARIABLES):
            patch.delenv(name)


@pytest.fixture(scope="session", autouse=True)
def session_home(tmp_path_factory):
    """Covers the fixtures that outlive a test."""
    with pytest.MonkeyPatch.context() as patch:
        isolate(patch, tmp_path_factory.mktemp("home"))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    isolate(monkeypatch, folder)
    return folder


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "my project")
