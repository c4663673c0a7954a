"""What can be tried of macOS on another system: its links, its file names, and the limit that it may refuse."""

import subprocess
import sys
import unicodedata

import pytest

from navin.calls.call import Call
from navin.calls.request import read_request
from navin.storage import git
from navin.storage.system import IS_WINDOWS
from tests.support.hooks import navin
from tests.support.places import link, needs_git
from tests.support.project import Project
from tests.support.repositories import PYTHON, repository, worked_in
from tests.support.repositories import git as run_git

COMPOSED = "caf\u00e9"
DECOMPOSED = unicodedata.normalize("NFD", COMPOSED)


@pytest.mark.parametrize(
    ("root", "folder", "is_inside"),
    [
        ("/private/tmp/app", "/tmp/app", True),
        ("/var/folders/x/app", "/private/var/folders/x/app", True),
        ("/Users/ann/App", "/users/ann/app", True),
        (f"/Users/ann/{COMPOSED}", f"/Users/ann/{DECOMPOSED}", True),
        ("C:\\Work\\App", "c:/work/app", True),
        ("\\\\?\\C:\\Work\\App", "/c/Work/App", True),
        ("/home/ann/App", "/home/ann/app", False),
        ("/private/app", "/app", False),
        ("/Users/ann/app", "/Users/ann/apple", False),
    ],
)
def test_a_file_is_the_projects_however_its_folder_is_spelt(root, folder, is_inside):
    request = read_request(Call("s", "Read", {"file_path": f"{folder}/src/A.py"}, root=root, cwd=root))
    assert (request.subject.value == "src/A.py") == is_inside


def test_a_session_that_began_behind_a_link_is_the_projects(tmp_path):
    project = Project(tmp_path / "private" / "app")
    link(tmp_path / "short", tmp_path / "private")
    worked_in(tmp_path / "short" / "app", *PYTHON)
    assert navin(project, "scan")["sessions"] == 3


def test_sessions_are_found_under_the_other_form_of_the_folders_name(tmp_path):
    project = Project(tmp_path / DECOMPOSED)
    if not (tmp_path / COMPOSED).exists():  # on macOS both names lead to the folder
        link(tmp_path / COMPOSED, project.folder)
    worked_in(tmp_path / COMPOSED, *PYTHON)
    assert navin(project, "scan")["sessions"] == 3


@needs_git
def test_git_is_asked_in_its_own_spelling(tmp_path):
    folder = repository(tmp_path / "app", {"agents.md": "", f"{DECOMPOSED}/a": ""})
    (folder / "AGENTS.md").touch()
    assert git.tracks(folder / "AGENTS.md")
    run_git(folder, "config", "core.precomposeunicode", "true")
    git.ignore(folder / DECOMPOSED / "own.json")
    assert f"/{COMPOSED}/own.json" in (folder / ".git/info/exclude").read_text(encoding="utf-8")


@pytest.mark.skipif(IS_WINDOWS, reason="it has no such limits")
def test_a_training_runs_where_its_memory_cannot_be_limited():
    script = """
import resource
from navin.storage.system import native
real = resource.setrlimit
def refusing(kind, limits):
    if kind == resource.RLIMIT_AS:
        raise ValueError("current limit exceeds maximum limit")
    real(kind, limits)
resource.setrlimit = refusing
with native.resource_limits(60, 5, 2**30):
    print(*resource.getrlimit(resource.RLIMIT_CPU))
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"60", b"65"]
