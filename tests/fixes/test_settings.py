"""`navin fix` ends a mistake with a setting, where that is safe. `tests/end_to_end/` proves each with its host."""

import json
import shutil
import subprocess
import tomllib
from itertools import count

import pytest

from navin.fixes.files import Files
from tests.fixes.conftest import committed, left, navin, reviewed
from tests.fixes.hosts import codex_worked_in, gemini_worked_in
from tests.support.calls import bash, no_python
from tests.support.places import posix_only
from tests.support.project import run
from tests.support.repositories import PATTERN, PYTHON, git, worked_in, worktree

pytestmark = posix_only("zsh")

LOCAL = ".claude/settings.local.json"
EDITOR = [bash("git add -A && git commit --amend", "error: There was a problem with the editor 'vi'.", 1)]
LATER = 4_000_000_000


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def files_in(*folders):
    paths = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in paths if not {".navin", ".cache", "index"} & {*path.parts}}


def set_all(*words):
    return navin("fix", "--settings", "--yes", *words)


def actions(report):
    return {change["action"] for change in report["changes"]}


def environment(repo):
    return json.loads((repo / LOCAL).read_text())["env"]


@pytest.fixture(autouse=True)
def _nothing_inherited(monkeypatch):
    for name in ("ZDOTDIR", "GIT_EDITOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("work", [worked_in, codex_worked_in])
def test_a_setting_is_personal_and_undoing_it_restores_every_byte(repo, home, work):
    work(repo, *PATTERN)
    before = files_in(repo, home)
    assert actions(navin("fix", "--settings", "--dry-run")) == {"set"}
    assert files_in(repo, home) == before
    report = set_all()
    assert {file["audience"] for file in report["files"]} == {"personal"}
    assert report["settings"][0]["side_effects"]
    assert git(repo, "status", "--short") == ""
    assert left(set_all()) == left(navin("fix", "--yes")) == ["done"]
    navin("fix", "--undo", "--yes")
    assert files_in(repo, home) == before


def test_plain_yes_writes_the_line_and_tells_of_the_setting(repo):
    worked_in(repo, *PATTERN)
    for named in ([], ["unquoted-pattern"]):
        report = navin("fix", "--yes", *named)
        assert "navin fix --settings" in report["notes"][0]
        assert not (repo / LOCAL).exists()
    assert (repo / "CLAUDE.local.md").exists()


def test_at_a_terminal_the_setting_comes_first_and_no_leads_to_the_line(repo):
    worked_in(repo, *PATTERN)
    report, offers = reviewed("no", "yes")
    assert [offer.proposal.action for offer in offers] == ["set", "add"]
    assert actions(report) == {"add"}
    assert left(reviewed()[0]) == ["done"]


def test_a_line_that_was_not_enough_gives_way_to_the_setting(repo, monkeypatch):
    worked_in(repo, *PATTERN)
    with monkeypatch.context() as earlier:
        earlier.setattr("navin.fixes.changes.now", lambda: "2020-01-01T00:00:00.000Z")
        navin("fix", "--yes")
    assert navin("status")["next"] == "navin fix"
    report, offers = reviewed("yes", "yes")
    assert [offer.proposal.action for offer in offers] == ["set", "remove"]
    assert actions(report) == {"set", "remove"}
    assert not (repo / "CLAUDE.local.md").exists()


@pytest.mark.parametrize("named", [[], ["unquoted-pattern"]])
def test_the_lines_that_a_setting_makes_false_go_with_it_and_an_undo_brings_them_back(repo, home, named):
    worked_in(repo, *PATTERN, bash("echo ===", "(eval):1: == not found", 1))
    navin("fix", "--yes")
    before = files_in(repo, home)
    assert actions(navin("fix", "--settings", "--dry-run", *named)) == {"set", "remove"}
    assert files_in(repo, home) == before
    removed = {change["id"] for change in set_all(*named)["changes"] if change["action"] == "remove"}
    assert removed == {"unquoted-pattern", "leading-equals"}
    assert not (repo / "CLAUDE.local.md").exists()
    assert {fix["id"] for fix in navin("effect")["fixes"]} == removed
    assert navin("fix", "--yes")["changes"] == []
    navin("fix", "--undo", "--yes")
    assert files_in(repo, home) == before


def test_a_setting_that_did_not_end_the_mistake_is_followed_by_a_line(repo):
    worked_in(repo, *PATTERN)
    set_all()
    worked_in(repo, *PATTERN, start=LATER)
    report = navin("fix", "--yes")
    assert actions(report) == {"add"}
    assert "has not ended this" in report["notes"][0]


def test_one_setting_ends_both_of_its_causes(repo):
    worked_in(repo, *PATTERN, bash("echo ===", "(eval):1: == not found", 1))
    report = set_all()
    assert len(report["settings"]) == 1
    assert left(report) == ["done"]
    assert {fix["id"] for fix in navin("effect")["fixes"]} == {"unquoted-pattern", "leading-equals"}


def test_zsh_gets_no_option_for_what_another_shell_said(repo):
    worked_in(repo, bash("ls *.orig", "fish: No matches for wildcard '*.orig'.", 124))
    assert actions(set_all()) == {"add"}


def test_the_persons_settings_keep_their_bytes_and_their_values_are_not_shown(repo):
    text = '{\r\n\t"env": {\r\n\t\t"PASS": "hunter"\r\n\t}\r\n}'
    write(repo / LOCAL, "")
    (repo / LOCAL).write_bytes(text.encode())
    worked_in(repo, *PATTERN)
    shown = run("fix", "--settings", "--yes").stdout
    assert "hunter" not in shown
    assert str(repo / ".claude/navin/env.sh") in shown
    assert "hunter" not in (repo / ".navin/fixes/done.json").read_text()
    navin("fix", "--undo", "--yes")
    assert (repo / LOCAL).read_bytes() == text.encode()


@pytest.mark.parametrize("where", ["local", "project", "user", "environment"])
def test_a_value_of_the_persons_stays_and_the_shells_own_file_is_used(repo, home, monkeypatch, where):
    files = {
        "local": repo / LOCAL,
        "project": repo / ".claude/settings.json",
        "user": home / ".claude/settings.json",
    }
    if where in files:
        write(files[where], '{"env": {"CLAUDE_ENV_FILE": "/opt/mine.sh"}}')
    else:
        monkeypatch.setenv("CLAUDE_ENV_FILE", "/opt/mine.sh")
    write(home / ".zshenv", "export KEY=hunter")
    worked_in(repo, *PATTERN)
    report = set_all()
    assert [(file["file"], file["audience"]) for file in report["files"]] == [
        (str(home / ".zshenv"), "global")
    ]
    assert "hunter" not in json.dumps(report)
    assert "because you have set `CLAUDE_ENV_FILE`" in report["notes"][0]
    navin("fix", "--undo", "--yes")
    assert (home / ".zshenv").read_text() == "export KEY=hunter"


@pytest.mark.parametrize("name", [".codex/config.toml", ".codex/navin/.zlogout"])
def test_nothing_is_written_beside_or_into_what_git_tracks(repo, home, name):
    committed(repo, {name: "# ours\n"})
    codex_worked_in(repo, *PATTERN)
    assert [file["file"] for file in set_all()["files"]] == [str(home / ".zshenv")]
    assert git(repo, "status", "--short") == ""


def test_a_link_that_came_with_a_clone_leads_nowhere(repo, tmp_path):
    (tmp_path / "outside").mkdir()
    (repo / ".claude").symlink_to(tmp_path / "outside")
    worked_in(repo, *PYTHON)
    assert "set" not in actions(set_all())
    assert not any((tmp_path / "outside").iterdir())


def test_broken_settings_are_named_and_lead_to_no_change_at_home(repo, home):
    write(repo / LOCAL, '{"env": {},}')
    worked_in(repo, *PATTERN)
    assert "settings.local.json: not JSON at line 1" in set_all()["notes"][0]
    assert not (home / ".zshenv").exists()


def test_with_no_safe_way_the_line_says_why(repo):
    write(repo / ".codex/config.toml", '[shell_environment_policy.set]\nGIT_EDITOR = "nano"\n')
    codex_worked_in(repo, *EDITOR)
    report = set_all()
    assert actions(report) == {"add"}
    assert "you have set `GIT_EDITOR` in .codex/config.toml" in report["notes"][0]


def test_lines_and_settings_share_the_file_of_codex(repo):
    codex_worked_in(repo, *PATTERN, *EDITOR, bash("frob", "zsh:1: command not found: frob", 127))
    report = set_all()
    assert actions(report) == {"set", "add"}
    assert "***" not in json.dumps(report["files"])
    settings = tomllib.loads((repo / ".codex/config.toml").read_text())
    assert "`frob`" in settings["developer_instructions"]
    assert settings["shell_environment_policy"]["set"].keys() == {"ZDOTDIR", "GIT_EDITOR"}
    navin("fix", "--undo", "--yes", "unquoted-pattern")
    navin("fix", "--undo", "--yes")
    assert not (repo / ".codex").exists()


@pytest.mark.parametrize("first", ["unquoted-pattern", "missing-program"])
def test_two_settings_share_a_script_until_the_last_is_undone(repo, home, first):
    worked_in(repo, *PATTERN, *PYTHON)
    before = files_in(repo, home)
    set_all()
    navin("fix", "--undo", "--yes", first)
    [remaining] = navin("status")["settings"]
    assert not remaining["id"].startswith(first)
    assert remaining["fault"] is None
    navin("fix", "--undo", "--yes")
    assert files_in(repo, home) == before


def test_python_comes_last_on_the_path_and_starts_python3(repo):
    worked_in(repo, no_python())
    set_all()
    script = '. "$CLAUDE_ENV_FILE"; echo "$PATH"; "${PATH##*:}/python" -c "print(6 * 7)"'
    given = {"PATH": "/usr/bin:/bin:" + shutil.which("python3").rpartition("/")[0]} | environment(repo)
    done = subprocess.run(["/bin/sh", "-c", script], env=given, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == [f"{given['PATH']}:{repo}/.claude/navin/bin", "42"]


@pytest.mark.parametrize(("kind", "is_set"), [("deny", False), ("ask", False), ("allow", True)])
def test_python_does_not_get_past_a_rule_about_python3(repo, home, kind, is_set):
    rules = {"deny": ["Read(.env)"], kind: ["Bash(ls [a])", "Bash(python3 manage.py:*)"]}
    write(home / ".claude/settings.json", json.dumps({"permissions": rules}))
    worked_in(repo, no_python())
    assert ("set" in actions(set_all())) == is_set


@pytest.mark.parametrize(
    ("shell", "decision", "is_set"),
    [("zsh", "allow", True), ("zsh", "prompt", False), ("bash", "allow", False)],
)
def test_codex_gets_python_only_with_zsh_and_under_no_rule(repo, home, shell, decision, is_set):
    rules = f'prefix_rule(pattern=["python3"], decision="{decision}")\nprefix_rule(pattern=["rm"], decision="forbidden")'
    write(home / ".codex/rules/default.rules", rules)
    said = {"zsh": "zsh:1: command not found: python", "bash": "bash: python: command not found"}
    codex_worked_in(repo, bash("python app.py", said[shell], 127))
    assert ("set" in actions(set_all())) == is_set


@pytest.mark.parametrize("other", ["my app/.env", ".env", "home"])
def test_no_new_file_hides_the_one_with_geminis_key(repo, home, tmp_path, other):
    write(home / ".gemini/.env" if other == "home" else tmp_path / other, "GEMINI_API_KEY=a\n")
    gemini_worked_in(repo, *EDITOR)
    assert "would keep it from loading" in set_all()["notes"][0]
    assert not (repo / ".gemini").exists()


def test_the_doctor_notices_a_file_that_the_setting_has_come_to_hide(repo):
    gemini_worked_in(repo, *EDITOR)
    set_all()
    assert (repo / ".gemini/.env").read_text() == "GIT_EDITOR=true\n"
    write(repo / ".env", "GEMINI_API_KEY=a\n")
    [problem] = [own for own in navin("doctor")["problems"] if own["broken"]]
    navin(*problem["fix"].split()[1:], "--yes")
    assert not (repo / ".gemini").exists()


@pytest.mark.parametrize("written", range(6))
def test_a_setting_that_was_cut_short_is_finished_or_undone_by_the_next_run(repo, home, monkeypatch, written):
    codex_worked_in(repo, *PATTERN)
    before, real_write, calls = files_in(repo, home), Files.write, count()

    def write_and_stop(*given, **options):
        real_write(*given, **options)
        if next(calls) == written:
            raise SystemExit(9)

    with monkeypatch.context() as patched:
        patched.setattr(Files, "write", write_and_stop)
        assert run("fix", "--settings", "--yes").exit_code == 9
    set_all()
    assert navin("status")["settings"][0]["fault"] is None
    navin("fix", "--undo", "--yes", "unquoted-pattern")
    assert files_in(repo, home) == before


def test_python_is_not_supplied_where_another_python_is_what_works(repo):
    write(repo / ".venv/bin/python", "")
    worked_in(repo, no_python())
    assert actions(set_all()) == {"add"}
    assert "Run `.venv/bin/python`, not `python`." in (repo / "CLAUDE.local.md").read_text()


@pytest.mark.parametrize("work", [worked_in, codex_worked_in])
def test_the_doctor_notices_a_move_and_gives_the_command_that_mends_it(repo, tmp_path, monkeypatch, work):
    work(repo, *PATTERN)
    set_all()
    assert navin("doctor")["ok"]
    moved = repo.rename(tmp_path / "moved")
    monkeypatch.chdir(moved)
    [problem] = [own for own in navin("doctor")["problems"] if own["broken"]]
    assert "used to be" in problem["problem"]
    assert navin("status")["next"] == problem["fix"]
    assert left(navin("fix", "--yes")) == ["needs_settings"]
    assert navin(*problem["fix"].split()[1:])["ok"]
    assert navin("doctor")["ok"]
    navin("fix", "--undo", "--yes", "unquoted-pattern")
    assert {path.name for path in moved.iterdir()} == {".git", ".navin", "CLAUDE.md", "src"}


def test_the_doctor_notices_a_script_that_is_gone(repo):
    worked_in(repo, *PATTERN)
    set_all()
    shutil.rmtree(repo / ".claude/navin")
    assert "needs a script" in navin("doctor")["reasons"][0]
    set_all()
    assert navin("doctor")["ok"]


def test_undo_leaves_a_value_that_the_person_has_changed(repo):
    worked_in(repo, *PATTERN)
    set_all()
    write(repo / LOCAL, mine := '{"env": {"CLAUDE_ENV_FILE": "/opt/mine.sh"}}')
    assert left(navin("fix", "--undo", "--yes")) == ["changed"]
    assert (repo / LOCAL).read_text() == mine
    assert navin("status")["settings"] == []


def test_scripts_stay_while_a_key_that_cannot_be_removed_points_to_them(repo):
    codex_worked_in(repo, *PATTERN)
    set_all()
    with (repo / ".codex/config.toml").open("a") as file:
        file.write("[")
    assert left(navin("fix", "--undo", "--yes")) == ["refused"]
    assert (repo / ".codex/navin/.zprofile").exists()


def test_from_a_worktree_the_setting_goes_where_its_host_reads_it(repo, tmp_path, monkeypatch):
    worked_in(repo, *PATTERN)
    monkeypatch.chdir(worktree(repo, tmp_path / "feature"))
    set_all()
    assert environment(repo) == {"CLAUDE_ENV_FILE": f"{repo}/.claude/navin/env.sh"}
    assert git(repo, "status", "--short") == ""
    navin("fix", "--undo", "--yes")
    assert not (repo / LOCAL).exists()


def test_status_and_effect_list_a_setting(repo):
    worked_in(repo, *PATTERN)
    assert navin("scan")["findings"][0]["settings"][0]["remedy"] == "zsh-options"
    set_all()
    status = navin("status")
    assert [setting["host"] for setting in status["settings"]] == ["claude-code"]
    assert (status["waiting"], status["dealt_with"]) == ([], 1)
    [measured] = navin("effect")["fixes"]
    assert (measured["action"], measured["is_gone"]) == ("set", False)
