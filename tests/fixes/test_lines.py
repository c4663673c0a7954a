"""A line says what to run, agrees with the checkout, and is not said twice."""

import json

import pytest

from navin.fixes import block
from tests.fixes.conftest import committed, ids, left, navin, reviewed
from tests.fixes.hosts import codex_worked_in
from tests.support.calls import bash, read
from tests.support.repositories import PATTERN, PYTHON, RENAMED, git, missing, worked_in

NO_LINT = bash("make lint", "make: *** No rule to make target 'lint'.  Stop.", 2)
NO_PYTEST = bash("python3 -m pytest -q", "/usr/bin/python3: No module named pytest", 1)
NO_MODULE = bash("go test ./...", "go: cannot find main module, but found .git/config in /app", 1)
IN_SRC = [NO_MODULE, bash("cd src && go test ./...")]
NO_FROB = bash("frob a", "bash: frob: command not found", 127)
UNREAD = {
    "tool": "Edit",
    "args": {"file_path": "src/a.py"},
    "result": "File has not been read yet. Read it first before writing to it.",
    "is_error": True,
}


def offered(*words):
    diffs = (line for file in navin("fix", "--dry-run", *words)["files"] for line in file["diff"])
    return [entry.text for line in diffs if line[0] == "+" and (entry := block.entry_in(line[1:]))]


@pytest.mark.parametrize(
    ("calls", "files", "line"),
    [
        (
            [NO_PYTEST, bash(".venv/bin/python -m pytest -q")],
            [".venv/bin/python"],
            "Run `.venv/bin/python -m pytest`, not `python3 -m pytest`.",
        ),
        (
            [bash("hk check", "zsh: command not found: hk", 127), bash("mise x hk -- hk check")],
            [],
            "Run `hk` as `mise x hk -- hk`.",
        ),
        (
            [bash("cat -A a", "cat: illegal option -- A", 1), bash("cat -v a")],
            [],
            "Run `cat -v`, not `cat -A`.",
        ),
        (RENAMED, ["lint.yaml"], "Use `lint.yaml`, not `lint.yml`."),
        (IN_SRC, [], "Run `go` from `src`."),
    ],
)
def test_a_line_gives_the_whole_form_that_worked(repo, calls, files, line):
    committed(repo, dict.fromkeys(files, ""))
    worked_in(repo, *calls)
    assert offered() == [line]


@pytest.mark.parametrize(
    ("calls", "files", "name"),
    [
        ([NO_PYTEST, bash(".venv/bin/python -m pytest -q")], {}, ".venv/bin/python"),
        (RENAMED, {"CLAUDE.md": "Read `lint.yml`.\n"}, "lint.yaml"),
        ([NO_LINT, bash("make check")], {"Makefile": "build:\n"}, "make check"),
        ([NO_LINT], {"Makefile": "build lint: a\n"}, "make lint"),
        ([NO_MODULE, bash("cd api && go test ./...")], {}, "api"),
    ],
)
def test_nothing_is_written_that_the_checkout_contradicts(repo, calls, files, name):
    committed(repo, files)
    worked_in(repo, *calls)
    report = navin("fix", "--yes", *ids())
    assert (report["status"], left(report)) == (1, ["contradicted"])
    assert f"`{name}`" in report["left"][0]["detail"]
    assert git(repo, "status", "--short") == ""


NO_SCRIPT = bash("npm run type-check", 'npm error Missing script: "type-check"', 1)


@pytest.mark.parametrize(
    ("calls", "files", "line"),
    [
        (
            missing("Docs/STYLE_GUIDE.md"),
            {"docs/style-guide.md": ""},
            "Use `docs/style-guide.md`, not `Docs/STYLE_GUIDE.md`.",
        ),
        (
            [NO_SCRIPT],
            {"package.json": '{"scripts": {"typecheck": ""}}'},
            "Run `npm run typecheck`, not `npm run type-check`.",
        ),
        (
            [NO_SCRIPT],
            {"web/package.json": '{"scripts": {"type-check": ""}}'},
            "Run `npm run type-check` from `web`.",
        ),
        ([NO_LINT], {"Makefile": "vet: a\ndeploy:\n"}, "Run `make vet`, not `make lint`."),
        ([NO_FROB], {"node_modules/.bin/frob": ""}, "Run `node_modules/.bin/frob`, not `frob`."),
    ],
)
def test_the_checkout_gives_a_fix_that_no_session_found(repo, calls, files, line):
    committed(repo, files)
    worked_in(repo, *calls)
    assert navin("scan")["findings"][0]["fix_from"] == "checkout"
    assert offered() == [line]


@pytest.mark.parametrize(
    ("calls", "files"),
    [
        (missing("lint.yml"), {"lint.yaml": "", "lint.json": ""}),
        (missing("src.md"), {}),
        (
            [bash("make wipe_db", "make: *** No rule to make target 'wipe_db'.  Stop.", 2)],
            {"Makefile": "wipe-db:\n"},
        ),
        ([NO_LINT], {"Makefile": "vet:\ncheck:\n"}),
    ],
)
def test_the_checkout_gives_no_fix_that_is_in_doubt(repo, calls, files):
    committed(repo, files)
    worked_in(repo, *calls)
    assert navin("scan")["findings"][0]["fix_from"] == "catalogue"


def test_without_a_fix_a_line_still_says_where_to_look(repo):
    committed(repo, {"Makefile": "build:\n", "src/logger.py": ""})
    worked_in(repo, NO_LINT, *missing("src/logging.py"))
    assert sorted(offered()) == [
        "There is no `make lint`; pick a target that `Makefile` defines.",
        "There is no `src/logging.py`; the nearest name in its folder is `src/logger.py`.",
    ]


@pytest.mark.parametrize(
    ("size", "start"), [(100_000, "`src/big.py` is too large"), (10, "Search a very large")]
)
def test_a_file_is_called_too_large_only_while_it_is(repo, size, start):
    committed(repo, {"src/big.py": "#" * size})
    error = "File content (467.7KB) exceeds maximum allowed size (256KB)."
    worked_in(repo, read("src/big.py") | {"result": error, "is_error": True})
    assert offered("file-too-large")[0].startswith(start)
    assert bool(offered()) == ("big.py" in start)


def test_no_line_forbids_what_a_line_of_the_persons_demands(repo):
    committed(repo, {"CLAUDE.md": "# Rules\n\nAlways run `make lint`.\n", "Makefile": "build:\n"})
    worked_in(repo, NO_LINT)
    for named in ([], ids()):
        [reason] = navin("fix", "--yes", *named)["left"]
        assert (reason["why"], reason["detail"]) == ("prescribed", "CLAUDE.md:3")
    assert git(repo, "status", "--short") == ""


def test_several_failures_in_one_call_leave_instructions_that_work(repo):
    rules = "Read `docs/{}.md` first.\n\nRun `just {}` before you finish.\n"
    committed(
        repo,
        {"CLAUDE.md": rules.format("STYLE", "lint"), "docs/style.md": "", "justfile": "vet:\n    true\n"},
    )
    worked_in(
        repo,
        bash("cat docs/STYLE.md; ls docs", "cat: docs/STYLE.md: No such file or directory\nstyle.md"),
        bash("cat docs/style.md"),
        bash("just lint; just vet", "error: Justfile does not contain recipe `lint`.\ntrue"),
    )
    assert navin("fix", "--yes")["changes"] == []
    navin("fix", "--yes", *ids())
    assert (repo / "CLAUDE.md").read_text() == rules.format("style", "vet")


def test_what_the_host_says_already_is_written_only_for_a_finding_that_is_named(repo):
    worked_in(repo, UNREAD)
    assert left(navin("fix", "--yes")) == left(reviewed()[0]) == ["told"]
    assert navin("scan")["findings"][0]["next"] is None
    assert navin("status")["next"] != "navin fix"
    assert len(offered("edit-before-read")) == 1


def test_a_line_that_repeats_the_error_is_written_only_for_a_finding_that_is_named(repo):
    worked_in(
        repo, read("src") | {"result": "EISDIR: illegal operation on a directory, read", "is_error": True}
    )
    assert left(navin("fix", "--yes")) == ["says_little"]
    assert len(offered("folder-read-as-file")) == 1


@pytest.mark.parametrize(
    ("with_codex", "words"), [(False, "may last into your next command"), (True, "may not start in")]
)
def test_a_line_is_worded_for_the_hosts_that_load_it(repo, with_codex, words):
    git(repo, "mv", "CLAUDE.md", "AGENTS.md")
    lost = bash("cd src && ls", "bash: cd: src: No such file or directory", 1)
    worked_in(repo / "src", lost)
    if with_codex:
        codex_worked_in(repo, bash("ls"))
    [line] = offered()
    assert words in line


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("CLAUDE.md", "## Tests (run from src/)\n\n```sh\ngo test ./...\n```\n"),
        ("CLAUDE.md", "# Commands\n\nAll of these run in `src/`.\n\n## Tests\n\n- `go test ./...`\n"),
        ("CLAUDE.md", "```sh\ncd src\ngo test ./...\n```\n"),
        ("src/CLAUDE.md", "Run `go test ./...`.\n"),
    ],
)
def test_a_line_that_is_right_is_not_blamed(repo, name, text):
    committed(repo, {name: text})
    worked_in(repo, *IN_SRC)
    assert navin("scan")["findings"][0]["sources"] == []
    assert "correct" not in json.dumps(navin("fix", "--yes", *ids()))


def test_a_line_that_lacks_the_folder_is_blamed(repo):
    committed(repo, {"CLAUDE.md": "# Layout\n\nThe code is in `src/`.\n\n# Tests\n\nRun `go test ./...`.\n"})
    worked_in(repo, *IN_SRC)
    assert [source["line"] for source in navin("scan")["findings"][0]["sources"]] == [7]


@pytest.mark.parametrize(
    ("text", "calls", "is_a_warning"),
    [
        ("Use `python3`, not `python`.", PYTHON, True),
        ("`python` is not installed here.", PYTHON, True),
        ("There is no docs/old.md any more.", missing("docs/old.md"), True),
        ("Always quote globs, since the shell is zsh.", PATTERN, True),
        ("Run `go test ./...` from `src/`.", IN_SRC, True),
        ("Never run `python drop.py`.", PYTHON, False),
        ("Never run `frob` without asking.", [NO_FROB], False),
        ("Do not skip `frob`.", [NO_FROB], False),
    ],
)
def test_a_warning_of_the_persons_gets_no_second_one(repo, text, calls, is_a_warning):
    committed(repo, {"CLAUDE.md": text})
    worked_in(repo, *calls)
    report = navin("fix", "--yes", *ids())
    assert left(report) == (["warned"] if is_a_warning else [])
    assert bool(report["changes"]) != is_a_warning


def test_a_warning_that_the_host_does_not_load_counts_for_nothing(repo):
    committed(repo, {"GEMINI.md": "Use `python3`, not `python`."})
    worked_in(repo, *PYTHON)
    assert len(offered()) == 1


def test_a_personal_line_goes_once_a_global_one_says_the_same(repo):
    worked_in(repo, NO_FROB)
    navin("fix", "--yes")
    report, [offer] = reviewed("yes", everywhere=True)
    assert "also takes" in offer.proposal.note
    assert str(repo / "CLAUDE.local.md") in report["notes"][0]
    assert not (repo / "CLAUDE.local.md").exists()
    assert left(navin("fix", "--yes")) == ["done"]


def test_a_declined_finding_is_offered_again_but_is_no_next_step(repo):
    worked_in(repo, NO_FROB, *missing("docs/old.md"))
    reviewed("yes", "no")
    assert navin("status")["next"] != "navin fix"
    assert len(offered()) == 1
    navin("fix", "--undo", "--yes")
    assert len(offered()) == 2


@pytest.mark.parametrize(("calls", "why"), [([NO_FROB], "no_file"), (missing("build/out.txt"), "by_hand")])
def test_only_what_global_offers_is_sent_there(repo, calls, why):
    committed(repo, {".gitignore": "build/\n!*.md\n"})
    worked_in(repo, *calls)
    assert left(navin("fix", "--yes")) == [why]
    is_global = why == "no_file"
    assert (navin("status")["next"] == "navin fix --global") == is_global
    assert bool(navin("fix", "--global", "--dry-run")["changes"]) == is_global


def test_a_finding_whose_file_cannot_take_a_line_is_no_next_step(repo):
    committed(repo, {"CLAUDE.md": "<!-- navin:begin -->\n"})
    worked_in(repo, *missing("docs/old.md"))
    [found] = navin("scan")["findings"]
    assert (found["next"], found["left"]) == (None, "refused")


def test_undo_does_not_suggest_another_finding_of_the_same_cause(repo):
    worked_in(repo, *missing("docs/old.md"), *missing("docs/other.md"))
    navin("fix", "--yes")
    first = ids()[0]
    navin("fix", "--undo", "--yes", first)
    assert navin("fix", "--undo", "--yes", first)["reasons"] == [
        f"navin has no change for `{first}` to take back"
    ]
