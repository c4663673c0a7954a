import json
import re
import shlex

import pytest

from codegen.analyse import analyse
from navin.learners.policy import cases
from navin.learners.policy.replay import replay
from tests.codegen.test_causes import FAMILY, compiled
from tests.support import logs
from tests.support.calls import history
from tests.support.places import ROOT
from tests.support.project import run, write_lines

README = ROOT / "README.md"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def test_ci_runs_the_readmes_test_command():
    [command] = [block for block in blocks(README, "sh") if "pytest" in block]
    assert command in (ROOT / ".ci/run").read_text(encoding="utf-8")


def test_the_readmes_commands_and_code_give_advice(project, home, monkeypatch):
    monkeypatch.chdir(project.folder)
    folder = home / ".claude/projects" / re.sub(r"[^a-zA-Z0-9]", "-", str(project.folder))
    lines = []
    for number, call in enumerate(history()):
        place = {"session": call["session"], "cwd": str(project.folder)}
        lines.append(logs.claude_use(str(number), call["tool"], call["args"], **place))
        lines.append(logs.claude_result(str(number), call["result"], is_error=call["is_error"], **place))
    write_lines(folder / "log.jsonl", lines)

    assert "Use `python3` instead." in run("scan").stdout
    [commands] = [block for block in blocks(README, "sh") if block.startswith("navin agi world")]
    for line in commands.splitlines():
        assert run(*shlex.split(line, comments=True)[1:]).exit_code == 0, line
    project.world("set", "train", "off")
    names = {}
    exec(blocks(README, "python")[0], names)
    assert "python3" in names["advice"]


def test_the_rule_in_the_docs_compiles(tmp_path):
    (tmp_path / "rule.yaml").write_text(blocks(ROOT / "docs/specs.md", "yaml")[0], encoding="utf-8")
    assert analyse(tmp_path).rules[0].verdicts == ["cut", "keep"]


@pytest.mark.parametrize(
    "page", [README, ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_docs_case_passes_and_their_episode_is_read(project):
    project.write_cases().write_text(blocks(ROOT / "docs/cases.md", "json")[0], encoding="utf-8")
    assert replay(cases.load(project.policy.folder / "cases.jsonl", False)[0].case).score == 1
    episode = json.loads(blocks(ROOT / "docs/policy.md", "json")[0])
    assert project.policy("backtest", project.log_of([episode]))["passed"] == 1


def test_the_cause_in_the_docs_compiles(tmp_path):
    family = FAMILY[: FAMILY.index("  cold-kiln")] + blocks(ROOT / "docs/specs.md", "yaml")[1]
    assert [cause.id for cause in compiled(tmp_path, family).causes()] == ["stale-schema"]
