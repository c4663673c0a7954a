"""Which file gets a line, and that every other byte of it stays."""

import random
import tomllib

import pytest

from navin.fixes import block
from navin.fixes.places import Places
from tests.fixes.conftest import left, navin
from tests.support.places import posix_only
from tests.support.repositories import PATTERN, git, missing, repository, worked_in

CLAUDE, CODEX, GEMINI = "claude-code", "codex", "gemini-cli"
TEXT = "# Rules\n\nBe brief, café.\n"


@pytest.mark.parametrize(
    ("files", "hosts", "chosen"),
    [
        ({}, [CLAUDE], ["CLAUDE.md"]),
        ({}, [CLAUDE, CODEX], ["AGENTS.md"]),
        ({}, [CLAUDE, "copilot-cli", "opencode", "pi"], ["AGENTS.md"]),
        ({"CLAUDE.md": TEXT}, ["copilot-cli", "opencode", "pi"], ["CLAUDE.md"]),
        ({"CLAUDE.md": TEXT}, [CODEX, "opencode"], ["CLAUDE.md"]),  # a new AGENTS.md would hide it
        ({".github/copilot-instructions.md": TEXT}, ["copilot-cli"], [".github/copilot-instructions.md"]),
        ({"AGENTS.md": TEXT}, [CLAUDE], ["AGENTS.md"]),
        ({"AGENTS.md": TEXT}, [GEMINI], ["GEMINI.md"]),
        ({"AGENTS.md": TEXT, "CLAUDE.md": TEXT}, [CLAUDE], ["CLAUDE.md"]),
        ({"AGENTS.md": TEXT, "CLAUDE.md": TEXT}, [CLAUDE, CODEX], ["AGENTS.md", "CLAUDE.md"]),
        ({"AGENTS.md": TEXT, "CLAUDE.md": "@AGENTS.md\n"}, [CLAUDE], ["AGENTS.md"]),
        ({"AGENTS.md": TEXT, "CLAUDE.md": "`@AGENTS.md`\n"}, [CLAUDE], ["CLAUDE.md"]),
        ({"AGENTS.md": "@CLAUDE.md\n", "CLAUDE.md": TEXT}, [CLAUDE, CODEX], ["AGENTS.md", "CLAUDE.md"]),
        (
            {"AGENTS.md": TEXT, "CLAUDE.md": "@AGENTS.md", "GEMINI.md": "@./CLAUDE.md"},
            [CLAUDE, CODEX, GEMINI],
            ["AGENTS.md"],
        ),
        ({"AGENTS.md": TEXT, "AGENTS.override.md": TEXT}, [CODEX], ["AGENTS.override.md"]),
        (
            {"AGENTS.md": TEXT, ".gemini/settings.json": '{"context": {"fileName": ["AGENTS.md"]}}'},
            [GEMINI],
            ["AGENTS.md"],
        ),
    ],
)
def test_a_shared_line_goes_where_each_agent_loads_it(tmp_path, files, hosts, chosen):
    places = Places(repository(tmp_path, files), hosts)
    assert sorted(places.files.name(place.path) for place in places.choose(hosts, "shared")) == chosen


def test_a_personal_file_does_not_hide_the_shared_one(repo):
    (repo / "CLAUDE.md").rename(repo / "AGENTS.md")
    worked_in(repo, *PATTERN)
    assert [file["file"] for file in navin("fix", "--yes")["files"]] == [".claude/rules/navin.local.md"]
    navin("fix", "--undo", "--yes")
    assert not (repo / ".claude").exists()


def test_a_personal_file_that_git_tracks_gets_no_line(repo):
    (repo / "CLAUDE.local.md").write_text(TEXT)
    git(repo, "add", "-A")
    worked_in(repo, *PATTERN)
    navin("fix", "--yes")
    assert (git(repo, "diff"), git(repo, "ls-files", "-o", "--exclude-standard")) == ("", "")
    assert navin("scan")["findings"][0]["fixed_in"] == [".claude/rules/navin.local.md"]


@posix_only("file modes")
def test_a_link_stays_a_link_and_its_file_gets_one_line(repo):
    (repo / "CLAUDE.md").rename(repo / "AGENTS.md")
    (repo / "CLAUDE.md").symlink_to("AGENTS.md")
    (repo / "AGENTS.md").chmod(0o640)
    worked_in(repo, *missing("docs/old.md"))
    navin("fix", "--yes")
    assert (repo / "CLAUDE.md").is_symlink()
    assert (repo / "AGENTS.md").stat().st_mode & 0o777 == 0o640
    assert len(block.entries((repo / "AGENTS.md").read_text())) == 1


@pytest.mark.parametrize("target", ["../outside.md", ".git/config", "src/a.py"])
def test_a_link_that_came_with_a_clone_leads_nowhere_else(repo, target):
    with (repo / target).open("a") as file:
        file.write("# Mine\n")
    before = (repo / target).read_bytes()
    (repo / "CLAUDE.md").unlink()
    (repo / "CLAUDE.md").symlink_to(target)
    worked_in(repo, *missing("docs/old.md"))
    assert (navin("fix", "--yes")["status"], (repo / target).read_bytes()) == (1, before)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xef\xbb\xbf",
        b"\xef\xbb\xbf" + TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.rstrip().encode(),
        TEXT.encode("latin-1") + b"\n\n\n",
        b"a\r\nb\nc\x0c\xe2\x80\xa8  \t",
    ],
)
def test_every_byte_stays_and_undo_gives_the_file_back(repo, content):
    (repo / "CLAUDE.md").write_bytes(content)
    worked_in(repo, *missing("docs/old.md"), *missing("docs/other.md"))
    assert len(navin("fix", "--yes")["changes"]) == 2
    after = (repo / "CLAUDE.md").read_bytes()
    assert after.startswith(content)
    assert content.count(b"\r\n") < 2 or after.count(b"\n") == after.count(b"\r\n")
    navin("fix", "--undo", "--yes")
    assert (repo / "CLAUDE.md").read_bytes() == content


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (TEXT.encode("utf-16"), "save it as UTF-8"),
        (b"<!-- navin:begin -->\n- a\n", "must be followed by one"),
    ],
)
def test_a_file_that_is_unclear_is_left_alone(repo, content, says):
    (repo / "CLAUDE.md").write_bytes(content)
    worked_in(repo, *missing("docs/old.md"), *PATTERN)
    report = navin("fix", "--yes")
    assert left(report) == ["refused"]
    assert says in report["reasons"][0]
    assert len(report["changes"]) == 1
    assert (repo / "CLAUDE.md").read_bytes() == content


def test_lines_come_and_go_in_any_order_without_a_trace():
    rng = random.Random(0)
    for _ in range(500):
        text = changed = "".join(rng.choices(["a", " ", "\n", "\r\n", "# b\n", "\udce9"], k=rng.randrange(6)))
        lines, on_top = (
            [block.tagged(f"id-{n}", "Do this.") for n in rng.sample(range(9), 3)],
            rng.random() < 0.3,
        )
        for line in lines:
            changed = block.with_line(changed, line, on_top=on_top)
        assert [entry.line for entry in block.entries(changed)] == sorted(lines)
        for line in rng.sample(lines, 3):
            [entry] = [entry for entry in block.entries(changed) if entry.line == line]
            changed = block.without(changed, entry)
        assert changed == text


def test_a_line_in_settings_keeps_them_valid(tmp_path):
    places, text = Places(tmp_path, [CODEX]), '[mcp_servers.docs]\ncommand = "d"\n'
    [place] = places.choose([CODEX], "personal")
    changed = block.with_line(
        text, line := block.tagged("a", "Quote `'*.py'` \\."), places.wrapper(place.path)
    )
    assert line in tomllib.loads(changed)["developer_instructions"]
    assert block.without(changed, block.entries(changed)[0], places.wrapper(place.path)) == text
