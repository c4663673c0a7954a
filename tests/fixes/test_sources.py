"""The lines of the instructions that cause a mistake."""

import pytest

from tests.support.calls import bash, no_python, read
from tests.support.findings import repeated, scan, scan_text

PYTHON = [no_python(), bash("python3 app.py")]
LINT = [read("lint.yml", exists=False), read("lint.yaml")]


def sources(project, calls, files):
    for name, content in files.items():
        (project.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (project.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    [found] = scan(project, project.log_of(repeated(*calls)))["findings"]
    return [(source["path"], source["line"]) for source in found["sources"]]


@pytest.mark.parametrize(
    ("calls", "line", "is_source"),
    [
        (PYTHON, "Start it with `python app.py`.", True),
        (PYTHON, "    cd src && python -m app", True),
        (PYTHON, "This is a python project.", False),
        (PYTHON, "Start it with `python3 app.py`.", False),
        (PYTHON, "Never call `python`.", False),
        (PYTHON, "See `docs/python` and `python-dotenv`.", False),
        (LINT, "The linter reads lint.yml.", True),
        (LINT, "The linter reads `./lint.yml`.", True),
        (LINT, "The workflow is `ci/lint.yml`.", False),
        (LINT, "It is `lint.yaml`, and not `lint.yml`.", False),
    ],
)
def test_a_line_is_a_source_if_it_names_what_fails(project, calls, line, is_source):
    found = sources(project, calls, {"AGENTS.md": f"# Notes\n\n{line}\n"})
    assert found == ([("AGENTS.md", 3)] if is_source else [])


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_however_the_file_was_saved(project, ending, encoding):
    text = ending.join(["```sh", "python app.py", "```", "Café python", ""])
    assert sources(project, PYTHON, {"CLAUDE.md": text.encode(encoding)}) == [("CLAUDE.md", 2)]


def test_imports_are_followed_and_a_linked_file_counts_once(project):
    (project.folder / "CLAUDE.md").symlink_to("AGENTS.md")
    files = {"AGENTS.md": "`python a.py`\n@docs/run.md\n", "docs/run.md": "\n`python b.py`\n"}
    assert sources(project, PYTHON, files) == [("AGENTS.md", 1), ("docs/run.md", 2)]


def test_a_file_outside_the_project_is_never_shown(project, tmp_path):
    (tmp_path / "diary.md").write_text("`python diary.py`", encoding="utf-8")
    (project.folder / "CLAUDE.md").symlink_to(tmp_path / "diary.md")
    assert sources(project, PYTHON, {"AGENTS.md": "@../diary.md"}) == []


def test_the_line_is_printed_without_its_secret_and_is_never_stored(project):
    (project.folder / "GEMINI.md").write_text("Run `TOKEN=swordfish python zebra.py`.", encoding="utf-8")
    project.go_live(repeated(*PYTHON, sessions=40))
    assert "See: GEMINI.md:1: Run `TOKEN=***" in scan_text(project)
    project.world("beliefs", "--render")
    assert [name for name, content in project.files().items() if b"zebra" in content] == ["GEMINI.md"]
    assert "zebra" not in project.advice()
