import gc
import os
from collections import Counter

import pytest

from tests.support.project import Project
from tests.support.shortcuts import shortcuts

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


def pytest_configure():
    # Hundreds of tests start a Python, and each would compile navin anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # With any of these, typer colours its messages even when they go to a pipe.
    for name in ("GITHUB_ACTIONS", "FORCE_COLOR", "PY_COLORS"):
        os.environ.pop(name, None)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What the tests import stays until the end, so the garbage collector need not go through it again and again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_terminal_summary(terminalreporter):
    """One line for each reason to skip. `-rs` lists the tests."""
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[-1].removeprefix("Skipped: ") for report in skipped)
    for reason, count in reasons.most_common():
        terminalreporter.write_line(f"{count:4} skipped: {reason}")


def isolate(patch, home):
    patch.setenv("HOME", str(home))
    patch.setenv("USERPROFILE", str(home))
    patch.setenv("NAVIN_CACHE_DIR", str(home / ".cache/navin"))
    patch.setenv("GIT_CONFIG_NOSYSTEM", "1")  # on Windows, the system's settings change line ends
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
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        isolate(patch, folder)
        yield folder


@pytest.fixture(autouse=True)
def with_shortcuts(request, tmp_path_factory):
    """A test that patches something could prepare a project in another way, so it shares none."""
    if "monkeypatch" not in request.fixturenames:
        shortcuts.folder = tmp_path_factory.getbasetemp() / "shortcuts"
    yield
    shortcuts.folder = None


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "my project")
