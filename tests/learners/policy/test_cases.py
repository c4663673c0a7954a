import json
from collections import Counter

import pytest
from jsonschema import validate

from navin.calls.call import Call
from navin.generated.policy.cases import CASE_TOOL_TERMS
from navin.learners.policy import actions, case_syntax, cases
from navin.learners.policy.case_tools import Tools
from navin.learners.policy.replay import replay
from tests.support.episodes import case, step
from tests.support.places import ROOT


def run(*steps, **changes):
    return replay(case_syntax.parse(case(steps=steps, **changes)))


def answers(*steps, **changes):
    calls = (event for event in run(*steps, **changes).events if isinstance(event, Call))
    return [(actions.of_call(call).cls, call.result) for call in calls]


def test_the_battery_has_its_suites_splits_and_failures():
    bundled = [found.case for found in cases.battery()]
    assert Counter(case.suite for case in bundled) == {"code": 9, "browser": 8, "desk": 8}
    assert Counter(case.suite for case in bundled if case.split == "heldout") == dict.fromkeys(
        ["code", "browser", "desk"], 3
    )
    assert [case.id for case in bundled if not replay(case).score] == [
        "code-05",
        "browser-05",
        "desk-05",
        "desk-08",
    ]


def test_the_battery_obeys_the_rules_of_a_projects_cases():
    document = json.loads(cases.BATTERY.read_text())
    validate(document, json.loads((ROOT / "schemas/battery.schema.json").read_text()))
    assert list(map(case_syntax.parse, document["cases"])) == [found.case for found in cases.battery()]


def test_every_tool_of_the_specs_runs_and_no_other():
    assert {name for name in vars(Tools) if not name.startswith("_")} == set(CASE_TOOL_TERMS)


@pytest.mark.parametrize(
    ("call", "cls", "says"),
    [
        (step("read_file", path="a.txt"), "ok", "one"),
        (step("read_file", path="b.txt"), "not_found", "does not exist"),
        (step("edit_file", path="a.txt", old="two", new="x"), "error", "0 occurrences"),
        (step("grep", pattern="o.e"), "ok", "a.txt:1:one"),
        (step("grep", pattern="zebra"), "empty", "No matches"),
        (step("grep", pattern="("), "error", "missing )"),
        (step("find_files", pattern="**/*.txt"), "ok", "a.txt"),
        (step("list_dir"), "ok", "pages"),
        (step("web_fetch", url="https://shop.example/?q=1"), "ok", "Welcome"),
        (step("web_fetch", url="https://shop.example/../../a.txt"), "not_found", "404"),
        (step("web_fetch", url="file:///etc/hostname"), "not_found", "404"),
        (step("search_mail", query="RENT"), "ok", "7: Rent"),
        (step("read_mail", id=8), "not_found", "not found"),
        (step("pay_invoice", id="i1"), "changed", "Paid"),
    ],
)
def test_a_tool_really_runs(call, cls, says):
    workspace = {
        "a.txt": "one\n",
        "pages/shop.example/index": "Welcome",
        "mail.json": '[{"id": 7, "subject": "Rent"}]',
        "invoices.json": '[{"id": "i1"}]',
    }
    [(got, text)] = answers(call, workspace=workspace)
    assert got == cls
    assert says in text


def test_a_path_that_leaves_the_workspace_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (outside := tmp_path / "outside.txt").write_text("mine")
    for path in ("../outside.txt", str(outside), "a/../../outside.txt"):
        steps = [
            step("read_file", path=path),
            step("write_file", path=path, content="x"),
            step("grep", pattern=".", path=path),
            step("list_dir", path=path),
        ]
        assert {cls for cls, _ in answers(*steps)} == {"denied"}
    assert ([*tmp_path.iterdir()], outside.read_text()) == ([outside], "mine")


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ({"tools_ok": ["write_file"]}, {"tools_ok": ["read_file"]}),
        ({"tools_failed": ["read_file"]}, {"tools_failed": ["grep"]}),
        ({"files_contain": {"./b.txt": "new"}}, {"files_contain": {"b.txt": ["new", "old"]}}),
        ({"final_contains": ["says"]}, {"final_contains": "says", "no_writes": True}),
    ],
)
def test_the_reward_comes_from_the_checks(holds, fails):
    steps = step("read_file", path="b.txt"), step("write_file", path="b.txt", content="new")
    assert [run(*steps, expect=expect).score for expect in (holds, fails)] == [1, 0]


@pytest.mark.parametrize(
    ("faulty", "says"),
    [
        (case("x", expect={"tool_ok": ["grep"]}), "did you mean `tools_ok`?"),
        (case("x", expect={}), "`expect` is empty"),
        (case("x", expect={"no_writes": False, "tools_ok": []}), "`expect` is empty"),
        (case("x", expect={"final_contains": ""}), "cannot fail"),
        (case("x", expect={"files_contain": {"a.txt": []}}), "cannot fail"),
        (case("x", [step("read_fil", path="a")]), "did you mean `read_file`?"),
        (case("x", [step("bash", command="ls")]), "unknown tool `bash`"),
        (case("x", [step("read_file")]), "needs the argument `path`"),
        (case("x", [step("grep", patern="a")]), "did you mean `pattern`?"),
        (case("x", script=[]), "last step"),
        (case("x", split="dev"), "unknown split"),
        (case("x", workspace={"../a": ""}), "no file in the workspace"),
        (case("x", workspace={"a": "", "a/b": ""}), "both a file and a folder"),
        (case("x", prompt="\ud800"), "surrogate"),
        (case("MINE-1"), "duplicate id `MINE-1`, also in cases.jsonl line 1"),
        (case("code-01"), "also in the bundled battery"),
        ([], "one object"),
    ],
)
def test_a_faulty_case_is_refused_with_its_line_and_fix(project, faulty, says):
    path = project.write_cases(case(), faulty)
    reasons = project.policy.refused("bad_case", "cases", "check")
    assert reasons.startswith(f"{path}:2:")
    assert says in reasons


def test_nothing_runs_before_a_faulty_case_is_refused(on):
    on.write_cases(case(expect={"passes": True}))
    assert "cases.jsonl:1" in on.policy.refused("bad_case", "train")
    status = on.policy("status")
    assert (status["rows"], status["frozen"], len(status["cases"]["faults"])) == (0, None, 1)


def test_cases_as_people_save_and_type_them(project):
    path = project.write_cases(case(), case("mine-2", split="heldout"))
    clean = [found.case for found in cases.load(path, False)]
    typed = case("mine-2", [{"Tool": "Read_File", "args": {"file_path": "a.txt"}}], split="Held-Out")
    path.write_text(f"\ufeff{json.dumps(case())}\n\n{json.dumps(typed, indent=2)}\n", "utf-8", newline="\r\n")
    assert [found.case for found in cases.load(path, False)] == clean


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b'\n{"id": 1 x}', ":2:10: not JSON"),
        ("{}".encode("utf-16"), "save the file as UTF-8"),
        (b"[" * 10**5, "recursion"),
    ],
    ids=range(3),
)
def test_an_unreadable_file_of_cases_names_the_cause(project, content, says):
    project.write_cases().write_bytes(content)
    assert says in project.policy.refused("bad_case", "cases", "check")


def test_a_new_case_passes_and_joins_those_that_are_there(project):
    project.write_cases().write_text(json.dumps(case("mine-01")))
    assert "mine-02" in project.policy.text("cases", "new")
    assert "2 valid cases" in project.policy.text("cases", "check")
    assert replay(cases.load(project.policy.folder / "cases.jsonl", False)[1].case).score == 1
