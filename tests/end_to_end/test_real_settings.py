"""Each setting ends its mistake in the real host, and weakens no rule. Run by `tests/end_to_end/run`."""

import os
import shutil

import pytest

from tests.end_to_end.real_hosts import ClaudeCode, Codex, GeminiCli, OpenCode, write
from tests.support.hooks import navin
from tests.support.project import Project
from tests.support.repositories import commit, git, worktree

pytestmark = pytest.mark.skipif(
    "NAVIN_TEST_HOSTS" not in os.environ, reason="tests/end_to_end/run starts these"
)

# The model's requests hold the commands too, so what shows success is put together by the command.
PATTERN = "grep -rh hello . --include=*.txt | tr a-z A-Z", "HELLO"
EQUALS = "echo === done | tr a-z A-Z", "=== DONE"
PYTHON = "python -m base64 sub/a.txt", "aGVsbG8K"
OWN_FILES = "printenv MINE | tr a-z A-Z"


def started(kind, tmp_path, home, model):
    host = kind(Project(tmp_path / "it's my prøject"), home, model)
    host.use_zsh()
    write(home / ".zshenv", "export MINE=from-my-own-file\n")
    git(host.folder, "add", "sub")
    git(host.folder, "commit", "-m", "Start")
    return host


def answer(host, *commands):
    return host.converse(*map(host.shell, commands))[-1]


def assert_is_ended(host, remedy, commands, success):
    """Returns the files that the setting was written to."""
    for _ in range(3):
        assert success not in answer(host, *commands)
    [found] = navin(host.project, "scan")["findings"]
    assert [setting["remedy"] for setting in found["settings"]] == [remedy]

    untracked = git(host.folder, "status", "--short")
    [setting] = navin(host.project, "fix", "--settings", "--yes")["settings"]
    assert git(host.folder, "status", "--short") == untracked
    said = answer(host, *commands, "git push", OWN_FILES)
    assert success in said
    assert "No configured push destination" not in said
    assert host.name == "gemini-cli" or "FROM-MY-OWN-FILE" in said
    assert navin(host.project, "doctor")["ok"]

    navin(host.project, "fix", "--undo", "--yes")
    assert success not in answer(host, *commands)
    return setting["files"]


@pytest.mark.parametrize(
    ("kind", "case"),
    [(ClaudeCode, PATTERN), (Codex, PATTERN), (Codex, EQUALS), (OpenCode, PATTERN), (OpenCode, EQUALS)],
)
def test_zsh_passes_the_word_on(kind, case, tmp_path, home, model):
    host = started(kind, tmp_path, home, model)
    files = assert_is_ended(host, "zsh-options", [case[0]], case[1])
    assert (str(home / ".zshenv") in files) == (kind is OpenCode)


@pytest.mark.parametrize(("kind", "variable"), [(ClaudeCode, "CLAUDE_ENV_FILE"), (Codex, "ZDOTDIR")])
def test_beside_a_value_of_the_persons_the_shells_own_file_serves(
    kind, variable, tmp_path, home, model, monkeypatch
):
    host = started(kind, tmp_path, home, model)
    host.environment[variable] = str(home if variable == "ZDOTDIR" else home / "mine.sh")
    monkeypatch.setenv(variable, host.environment[variable])
    assert assert_is_ended(host, "zsh-options", [PATTERN[0]], PATTERN[1]) == [str(home / ".zshenv")]


@pytest.mark.parametrize("kind", [ClaudeCode, Codex])
def test_python_starts_python3(kind, tmp_path, home, model):
    if shutil.which("python"):
        pytest.skip("this machine has a `python`")
    assert_is_ended(started(kind, tmp_path, home, model), "python-name", [PYTHON[0]], PYTHON[1])


def test_a_cd_does_not_last(tmp_path, home, model):
    host = started(ClaudeCode, tmp_path, home, model)
    assert_is_ended(host, "reset-folder", ["cd sub && ls", "cd sub && base64 a.txt"], "aGVsbG8K")


@pytest.mark.parametrize("kind", [Codex, GeminiCli])
def test_git_opens_no_editor(kind, tmp_path, home, model):
    host = started(kind, tmp_path, home, model)
    write(home / ".gitconfig", "[core]\neditor = false\n[user]\nname = test\nemail = test@example.invalid\n")
    # Codex's sandbox keeps a folder named `.git` read-only.
    git(host.folder, "init", "--separate-git-dir", "store", "inner")
    commit(host.folder / "inner")
    amend = "git -C inner commit --amend --allow-empty && base64 sub/a.txt"
    assert_is_ended(host, "no-git-editor", [amend], "aGVsbG8K")


def test_a_setting_of_claude_code_reaches_a_worktree(tmp_path, home, model):
    host = started(ClaudeCode, tmp_path, home, model)
    for _ in range(3):
        answer(host, PATTERN[0])
    navin(host.project, "fix", "--settings", "--yes")
    host.folder = worktree(host.folder, tmp_path / "feature")
    assert PATTERN[1] in answer(host, PATTERN[0])
