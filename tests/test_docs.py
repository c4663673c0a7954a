import json
import re
import shlex

import pytest
import typer.main

from codegen.analyse import analyse
from navin.generated.cli import navin as command_line
from navin.learners.policy import cases
from navin.learners.policy.replay import replay
from tests.codegen.test_causes import FAMILY, compiled
from tests.support import logs
from tests.support.calls import history
from tests.support.places import ROOT, corpus
from tests.support.project import run, write_lines

README = ROOT / "README.md"
MANUAL = [README, *sorted(ROOT.glob("docs/*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/reference/*.md"))]
MAX_WORDS = 13_000


def text(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)


def links(page):
    """Each local link, as its file and the heading that it names."""
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        yield (page.parent / path).resolve() if path else page, heading


def headings(page):
    """As GitHub spells them in a link."""
    titles = re.findall(r"(?m)^#+ (.*)", text(page))
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def test_the_manual_stays_short():
    assert sum(len(text(page).split()) for page in MANUAL) <= MAX_WORDS


def test_the_readme_leads_to_every_page():
    linked = {file for file, _ in links(README)}
    assert [page.name for page in PAGES if page != README and page.resolve() not in linked] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    for file, heading in links(page):
        assert file.exists()
        if heading:
            assert heading in headings(file), file


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_the_commands_and_options_in_the_manual_exist(page):
    spans = re.findall(r"`navin ([^`]+)`", text(page))
    lines = re.findall(r"(?m)^navin ([^#\n]+)", "\n".join(blocks(page, "sh")))
    for words in map(str.split, spans + lines):
        command = typer.main.get_command(command_line)
        while words and hasattr(command, "commands") and not words[0].startswith("-"):
            command = command.commands[words.pop(0)]
        options = {name for parameter in command.params for name in parameter.opts}
        assert set(re.findall(r"(?<![\w-])--[a-z-]+", " ".join(words))) <= options, words


def test_the_readmes_first_command_falls_back_to_the_demo():
    assert "scan --all || .venv/bin/navin demo" in blocks(README, "sh")[0]
    assert run("scan", "--all").exit_code == 1


def test_ci_runs_the_readmes_test_command():
    [command] = [block for block in blocks(README, "sh") if "pytest" in block]
    assert command in (ROOT / ".ci/run").read_text(encoding="utf-8")


def test_the_manuals_commands_and_code_give_advice(project, home, monkeypatch):
    monkeypatch.chdir(project.folder)
    folder = home / ".claude/projects" / re.sub(r"[^a-zA-Z0-9]", "-", str(project.folder))
    lines = []
    for number, call in enumerate(history()):
        place = {"session": call["session"], "cwd": str(project.folder)}
        lines.append(logs.claude_use(str(number), call["tool"], call["args"], **place))
        lines.append(logs.claude_result(str(number), call["result"], is_error=call["is_error"], **place))
    write_lines(folder / "log.jsonl", lines)

    assert "Use `python3` instead." in run("scan").stdout
    assert run("scan", "--all").exit_code == 0
    for line in "".join(blocks(ROOT / "docs/learners.md", "sh")).splitlines():
        words = shlex.split(line, comments=True)[1:]
        if "approve" in words:
            words.append("--yes")
        assert run(*words).exit_code == 0, line
    project.world("set", "train", "off")
    names = {}
    exec(blocks(ROOT / "docs/python-api.md", "python")[0], names)
    assert "python3" in names["advice"]


def test_the_readmes_scan_is_what_navin_prints(project, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    instructions = corpus("repositories", tmp_path) / "context-evaluator/instructions.txt"
    (project.folder / "CLAUDE.md").write_bytes(instructions.read_bytes())
    printed = run("scan", corpus("context-evaluator", tmp_path), "-p", project.folder).stdout.splitlines()
    shown = blocks(README, "console")[0].splitlines()[1:]
    assert [line for line in shown if line.strip() != "..." and line not in printed] == []


def test_the_rule_in_the_docs_compiles(tmp_path):
    (tmp_path / "rule.yaml").write_text(blocks(ROOT / "docs/specs.md", "yaml")[0], encoding="utf-8")
    assert analyse(tmp_path).rules[0].verdicts == ["cut", "keep"]


def test_the_docs_case_passes_and_their_episode_is_read(project):
    project.write_cases().write_text(blocks(ROOT / "docs/policy.md", "json")[1], encoding="utf-8")
    assert replay(cases.load(project.policy.folder / "cases.jsonl", False)[0].case).score == 1
    episode = json.loads(blocks(ROOT / "docs/policy.md", "json")[0])
    assert project.policy("backtest", project.log_of([episode]))["passed"] == 1


def test_the_plain_call_in_the_docs_is_read(project):
    log = project.log_of([json.loads(blocks(ROOT / "docs/logs.md", "json")[0])])
    report = json.loads(run("scan", log, "-p", project.folder, "--json").stdout)
    assert report["calls"] == 1
    assert report["ignored_keys"] == {}


def test_the_cause_in_the_docs_compiles(tmp_path):
    family = FAMILY[: FAMILY.index("  cold-kiln")] + blocks(ROOT / "docs/specs.md", "yaml")[1]
    assert [cause.id for cause in compiled(tmp_path, family).causes()] == ["stale-schema"]
