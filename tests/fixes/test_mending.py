"""A mend never changes what a person's line means."""

import pytest

from navin.operations import fix, folders
from navin.questions import Answer
from tests.fixes.conftest import NO_SETTING, committed, ids, left, navin, reviewed
from tests.support.calls import bash, read
from tests.support.repositories import PYTHON, RENAMED, git, worked_in

YARN = [bash("yarn test", "bash: yarn: command not found", 127), bash("pnpm test")]


def no_target(missing, used):
    error = f"make: *** No rule to make target '{missing}'.  Stop."
    return [bash(f"make {missing}", error, 2), bash(f"make {used}")]


def first_offer(repo, text, calls, present=""):
    """The first change to a line. The file that worked must be `present`."""
    committed(repo, {present: ""} if present else {})
    (repo / "CLAUDE.md").write_text(text)
    worked_in(repo, *calls)
    seen = []

    def say_no(offer, question):
        seen.append(offer)
        return Answer("no")

    fix.run(folders.found(None), review=say_no)
    return next((offer for offer in seen if offer.proposal.action != "set"), None)


@pytest.mark.parametrize(
    "text",
    [
        "`yarn` is banned here.",
        "`yarn install` is off the table.",
        "We left `yarn install` behind.",
        "Don't run `yarn add`.",
        "Under no circumstances\nrun `yarn add`.",
        "Run `yarn add`? Never.",
        "Lass die Finger von `yarn add`.",
        "Запрещено: `yarn add`",
        "- ❌ `yarn add`",
        "## Forbidden\n\n### Packages\n\n- `yarn add`",
        "Avoid these:\n\n- `rm -r`\n- `yarn add`",
        "- Never:\n  - `yarn add`",
        "| Bad | Good |\n|---|---|\n| `yarn add` | `bun add` |",
        "This breaks the lockfile.\n\n```sh\nyarn add x\n```",
        "```sh\n# wrong\nyarn add x\n```",
        "Run `yarn test`, or else\n`pnpm test`.",
    ],
)
def test_a_warning_is_not_mended(repo, text):
    offer = first_offer(repo, text, YARN)
    assert offer.proposal.action == "add" if offer else left(navin("fix")) == ["warned"]


@pytest.mark.parametrize(
    "text",
    [
        "Commit scopes: `python`, `docs`.",
        "Use `python` as the scope of such commits.",
        "Write `python: fix the parser` or `feat(python): add one`.",
        "Label a fence like this:\n\n````\n```python\n````",
        "```python\npython = 3\n```",
        "```toml\npython -m x\n```",
        "On Windows, run `python app.py`.",
        "## In the container\n\n```sh\npython app.py\n```",
        "```sh\nsource .venv/bin/activate\npython app.py\n```",
        "```sh\necho 'a; python b' # c; python d\n```",
        "Needs: `python >= 3.11`, `python 3.12`",
    ],
)
def test_a_word_that_is_not_the_failing_command_is_not_mended(repo, text):
    assert first_offer(repo, text, PYTHON).proposal.action == "add"


@pytest.mark.parametrize(
    "text",
    [
        "Run `{} app.py`.\n",
        "Run scripts with `{}`.\n",
        "- **Test:** `CI=1 {} -m pytest`\n",
        "- `{} app.py` - starts it\n",
        "| Start | `cd src && {} app.py` |\n",
        "1. Start it:\n\n   ```bash\n   $ {} app.py\n   ```\n",
    ],
)
def test_a_command_to_run_is_mended(repo, text):
    (repo / "CLAUDE.md").write_text(text.format("python"))
    worked_in(repo, *PYTHON)
    navin("fix", "--yes", *ids())
    assert (repo / "CLAUDE.md").read_text() == text.format("python3")


def test_each_place_is_a_question_of_its_own(repo):
    (repo / "CLAUDE.md").write_text("- `yarn test`\n- `yarn lint`\n- `yarn build`\n")
    worked_in(repo, *YARN)
    reviewed("yes", "no", "yes")
    assert (repo / "CLAUDE.md").read_text() == "- `pnpm test`\n- `yarn lint`\n- `pnpm build`\n"
    assert not (repo / "CLAUDE.local.md").exists()
    assert left(navin("fix", "--yes")) == ["needs_a_look"]


def test_without_a_terminal_another_program_gets_a_line_and_no_mend(repo):
    committed(repo, {"CLAUDE.md": "Run `yarn test`.\n"})
    worked_in(repo, *YARN)
    report = navin("fix", "--yes", *ids())
    assert git(repo, "status", "--short") == ""
    assert "CLAUDE.md:1 may be what leads" in report["notes"][0]


@pytest.mark.parametrize(
    ("target", "makefile", "actions"),
    [("check", "check: a\n", ["mend"]), ("check", "include a.mk\n", ["add"]), ("build", "build:\n", [])],
)
def test_without_a_terminal_a_target_must_exist_and_only_check(repo, target, makefile, actions):
    committed(repo, {"CLAUDE.md": "Run `make lint`.\n", "Makefile": makefile})
    worked_in(repo, *no_target("lint", target))
    assert [change["action"] for change in navin("fix", "--yes", *ids())["changes"]] == actions


def test_a_local_file_is_not_traded_for_the_tracked_one(repo):
    calls = [read("settings.local.json", exists=False), read("settings.json")]
    committed(repo, {"CLAUDE.md": "Put real passwords in `settings.local.json`.\n", "settings.json": ""})
    worked_in(repo, *calls)
    report, offers = reviewed()
    assert (offers, left(report)) == ([], ["prescribed"])


def test_a_path_that_git_ignores_is_not_mended(repo):
    committed(repo, {".gitignore": "lint.yml\n"})
    assert first_offer(repo, "Read `lint.yml`.\n", RENAMED, "lint.yaml").proposal.action == "add"


def test_the_end_of_a_path_is_not_mended(repo):
    calls = [read("web/ci/lint.yml", exists=False), read("web/ci/lint.yaml")]
    assert first_offer(repo, "Read `ci/lint.yml`.\n", calls, "web/ci/lint.yaml").proposal.action == "add"


def test_editing_a_mend_writes_a_line_of_ones_own(repo):
    committed(repo, {"CLAUDE.md": "Run `python app.py`.\n"})
    worked_in(repo, *PYTHON)
    reviewed(*NO_SETTING, "Use the launcher.", "yes")
    assert git(repo, "status", "--short") == ""
    assert "Use the launcher." in (repo / "CLAUDE.local.md").read_text()


def test_undo_leaves_a_line_of_the_persons_that_reads_like_the_mended_one(repo):
    committed(repo, {"CLAUDE.md": "- `python app.py`\n- `python3 app.py`\n"})
    worked_in(repo, *PYTHON)
    assert navin("fix", "--yes", *ids())["changes"][0]["action"] == "mend"
    git(repo, "checkout", "CLAUDE.md")
    assert left(navin("fix", "--undo", "--yes")) == ["changed"]
    assert git(repo, "status", "--short") == ""


def test_a_very_long_line_is_a_source_and_is_not_mended(repo):
    offer = first_offer(repo, f"```\n{'a=b;' * 200_000} python app.py\n```\n", PYTHON)
    assert [source["line"] for source in navin("scan")["findings"][0]["sources"]] == [2]
    assert offer.proposal.action == "add"


def test_two_names_of_one_file_get_one_mend(repo):
    (repo / "CLAUDE.md").write_text("Run `python app.py`.\n")
    (repo / "AGENTS.md").hardlink_to(repo / "CLAUDE.md")
    worked_in(repo, *PYTHON)
    report = navin("fix", "--yes", *ids())
    assert [change["action"] for change in report["changes"]] == ["mend"]
    assert left(report) == []
