import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import validate

from navin.operations.spec.spec_files import editor_settings
from tests.support.episodes import case, step


def write(project, name, text):
    (path := project.policy.folder / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_a_new_case_works_in_each_format_and_names_its_schema(project):
    for form in ("jsonl", "json", "yaml"):
        path = Path(project.policy("cases", "new", "--format", form)["file"])
        if form != "jsonl":
            schema = path.parent / re.search(r"\.\./[\w./]+", path.read_text())[0]
            validate(yaml.safe_load(path.read_text()), json.loads(schema.read_text()))
    checked = project.policy("cases", "check")["cases"]
    assert [one["id"] for one in checked] == ["mine-01", "mine-02", "mine-03"]
    assert [one["id"] for one in checked if one["passed"] is not True] == []


def test_single_files_are_trained_on(on):
    learned = on.policy("train")["trained_rows"]
    write(on, "cases/a.json", json.dumps(case("a")))
    write(on, "cases/more/b.YML", yaml.safe_dump(case("b")))
    assert on.policy("train")["trained_rows"] == learned + 4


def test_check_runs_each_case_and_shows_each_check(project):
    expect = {"final_contains": "one", "tools_ok": ["read_file"]}
    project.write_cases(case(steps=[step("read_file", path="b.txt")], expect=expect))
    said = [" ".join(line.split()) for line in project.policy.text("cases", "check").splitlines()]
    assert said[:4] == [
        "mine-1 (mine, train) fails",
        "FAILED tools_ok read_file",
        "passed final_contains one",
        "tool error read_file: The file does not exist.",
    ]
    assert list(project.files()) == [".navin/policy/cases.jsonl"]


def test_yaml_keeps_what_was_typed(project):
    text = yaml.safe_dump(
        case(
            workspace={"a.txt": "x"},
            expect={"files_contain": {"a.txt": "080 no 1.10"}},
            steps=[step("write_file", path="a.txt", content="080 no 1.10")],
        )
    )
    write(
        project,
        "cases/a.yaml",
        text.replace("files_contain:\n    a.txt: 080 no 1.10", "files_contain:\n    a.txt: [080, no, 1.10]"),
    )
    [checked] = project.policy("cases", "check")["cases"]
    assert [check["wanted"] for check in checked["checks"] if check["held"]][:3] == [
        "a.txt: 080",
        "a.txt: no",
        "a.txt: 1.10",
    ]


MISSPELT = case(expect={"tool_ok": ["grep"]})
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{f'*{old}, ' * 9}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("name", "text", "points_at"),
    [
        ("cases.jsonl", "\n" + json.dumps(MISSPELT), '"tool_ok"'),
        ("cases.jsonl", json.dumps(case())[:-1] + "\n" + json.dumps(case("b")), '{"id": "mine-1"'),
        ("cases/a.json", json.dumps(MISSPELT, indent=2), '"tool_ok"'),
        ("cases/a.json", json.dumps(case(prompt=["a"]), indent=2), '"prompt"'),
        ("cases/a.yaml", yaml.safe_dump(MISSPELT), "tool_ok"),
        ("cases/a.yaml", "id: a\nid: b", "id: b"),
        ("cases/a.yaml", BOMB, ""),
    ],
    ids=range(7),
)
def test_the_tasks_problem_matcher_finds_the_fault(project, name, text, points_at):
    path = write(project, name, text)
    result = project.policy.run("cases", "check")
    matcher = editor_settings()["vscode_tasks"]["tasks"][0]["problemMatcher"]["pattern"]["regexp"]
    file, line, column, _ = re.fullmatch(matcher, result.stdout.strip()).groups()
    assert (result.exit_code, file) == (1, str(path))
    assert text.splitlines()[int(line) - 1][int(column) - 1 :].startswith(points_at)
