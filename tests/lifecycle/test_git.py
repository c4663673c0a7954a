"""What is learned and approved on one machine stays out of git, on every branch."""

import re
import shlex
import subprocess

import pytest

import navin
from navin.storage import git_index
from navin.storage.git import tracks
from tests.support.calls import bash
from tests.support.episodes import FIX, case
from tests.support.hooks import Host
from tests.support.places import needs_git
from tests.support.project import Project, write_lines

pytestmark = needs_git

SHARED = re.compile(r"\.navin/(\.gitignore|[\w-]+\.json|policy/cases\.jsonl|policy/cases/.*)")


def git(project, *words):
    person = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    done = subprocess.run(
        ["git", *person, *words], cwd=project.folder, capture_output=True, text=True, check=True
    )
    return done.stdout.splitlines()


def commit_all(project, *options):
    git(project, "add", "-A", *options)
    git(project, "commit", "-q", "--allow-empty", "-m", "Work")


def private_files_staged(project):
    git(project, "add", "-A")
    return [name for name in git(project, "ls-files", ".navin") if not SHARED.fullmatch(name)]


@pytest.fixture
def repository(live):
    """Its branch `before` is older than navin."""
    git(live.project, "init", "-q", "-b", "main")
    git(live.project, "commit", "-q", "--allow-empty", "-m", "Start")
    git(live.project, "branch", "before")
    return live


def clone_of(driver, folder):
    git(driver.project, "clone", "-q", ".", str(folder))
    return type(driver)(Project(folder))


def test_work_on_an_older_branch_stages_and_loses_nothing(repository, tmp_path):
    project = repository.project
    project.write_cases(case())
    write_lines(project.policy.folder / "cases/deep/two.json", [case("two")])
    commit_all(project)
    before = {name: content for name, content in project.files().items() if name.startswith(".navin")}
    git(project, "checkout", "-q", "before")
    assert private_files_staged(project) == []
    commit_all(project)
    git(project, "checkout", "-q", "main")
    git(project, "merge", "-q", "before")
    assert before.items() <= project.files().items()
    assert repository.advice()

    clone = clone_of(repository, tmp_path / "clone")
    assert (clone.advice(), clone.project.policy("status")["cases"]["count"]) == ("", 2)


@pytest.mark.parametrize("write", ["a command", "the API", "a hook"])
def test_an_older_project_is_mended_by_its_next_write(repository, write):
    project, host = repository.project, Host(repository.project)
    host.bash("ls", 1)
    for path in project.home.rglob(".gitignore"):
        path.unlink()
    writes = {
        "a command": lambda: repository.cli("exam"),
        "the API": lambda: project.observe([bash("ls")]),
        "a hook": lambda: host.bash("ls", 2),
    }
    writes[write]()
    assert private_files_staged(project) == []


def test_an_approval_that_came_with_a_clone_approves_nothing(repository, tmp_path):
    commit_all(repository.project, "--force")
    clone = clone_of(repository, tmp_path / "clone")
    status = clone.cli("status")
    assert status["gate"]["open"]
    assert status["live"] is False
    assert clone.advice() == ""
    assert clone.project.tools() == {}
    reply = Host(clone.project).send("UserPromptSubmit", prompt=FIX)
    assert list(reply) == ["systemMessage"]
    assert "git tracks" in reply["systemMessage"]

    reason = clone.cli.refused("tracked_by_git", "set", clone.switch, "on")
    assert reason in status["notes"]
    assert f"set {clone.switch} on" not in str([status["notes"], status["next"]])
    git(clone.project, *shlex.split(re.search("`git (.*?)`", reason)[1]))
    assert clone.advice() == ""
    clone.cli("set", clone.switch, "on")
    assert clone.advice()


@pytest.mark.parametrize("variable", ["PATH", "GIT_TEST_ASSUME_DIFFERENT_OWNER"], ids=["missing", "refusing"])
def test_a_cloned_approval_approves_nothing_where_git_gives_no_answer(
    repository, tmp_path, monkeypatch, variable
):
    commit_all(repository.project, "--force")
    clone = clone_of(repository, tmp_path / "clone")
    git(repository.project, "rm", "-rq", "--cached", ".navin")
    monkeypatch.setenv(variable, "1")
    assert clone.advice() == ""
    assert tracks(clone.cli.folder / "active.json")
    assert repository.advice()
    assert not tracks(repository.cli.folder / "active.json")


@pytest.mark.parametrize("hashes", ["sha1", "sha256"])
@pytest.mark.parametrize("form", ["--index-version=2", "--index-version=4", "--split-index"])
def test_the_index_is_read_as_git_reads_it(project, hashes, form):
    git(project, "init", "-q", f"--object-format={hashes}")
    for name in ["a", "app/" + "long" * 35, "app/M.txt", "app/sub/b", "app/sub/bb", "apple"]:
        write_lines(project.folder / name, [])
    git(project, "add", "-A")
    write_lines(project.folder / "app/later", [])
    git(project, "add", "--intent-to-add", "app/later")  # its entry has more flags
    write_lines(project.folder / "app/untracked", [])
    git(project, "update-index", form)
    names = git_index.tracked_in(project.folder / "app")
    assert sorted(names) == ["later", "long" * 35, "m.txt", "sub/b", "sub/bb"]


def test_a_running_agent_notices_that_git_has_begun_to_track_the_approval(repository):
    with navin.open(repository.project.folder) as opened:
        assert opened.session("a").begin_turn(FIX)
        git(repository.project, "add", "--force", repository.cli.folder / "active.json")
        assert opened.session("b").begin_turn(FIX) == ""


def test_the_approval_is_found_from_a_worktree_and_in_a_sub_folder(repository, tmp_path):
    project = repository.project
    (project.folder / "app").mkdir()
    project.home.rename(project.folder / "app/.navin")
    commit_all(project, "--force")
    git(project, "worktree", "add", "-q", str(tmp_path / "tree"))
    status = type(repository)(Project(tmp_path / "tree/app")).cli("status")
    assert status["gate"]["open"]
    assert status["live"] is False
