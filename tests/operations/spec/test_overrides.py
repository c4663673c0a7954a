import json
import re
import subprocess

import pytest
import yaml
from jsonschema import validate

import navin as library
from navin.generated.catalogue import RULES
from tests.support.episodes import FIX, case, step
from tests.support.hooks import Host, navin, python_words
from tests.support.project import run

UNMEETABLE = "ab:\n  min_warnings: 500\n"


def in_force(project, name="world.ab"):
    [rule] = navin(project, "spec", "show", "--rule", name)["rules"]
    return {param: own["value"] for param, own in rule["parameters"].items() if own["overridden"]}


def test_init_writes_every_parameter_commented_out_and_never_overwrites(project):
    assert "problemMatcher" in run("spec", "init", "-p", project.folder).stdout
    for learner in ("world", "policy"):
        path = project.home / f"specs/{learner}.yaml"
        schema = json.loads((path.parent / re.search(r"\$schema=(.*)", path.read_text())[1]).read_text())
        validate(yaml.safe_load(path.read_text()), schema)
        path.write_text(path.read_text().replace("\n  # ", "\n  "))
        validate(written := yaml.safe_load(path.read_text()), schema)
        rules = {
            name.partition(".")[2]: rule
            for name, rule in RULES.items()
            if name.startswith(learner) and rule.parameters
        }
        assert {name: list(own) for name, own in written.items()} == {
            name: list(rule.parameters) for name, rule in rules.items()
        }
    before = project.files()
    assert (navin(project, "spec", "init")["created"], project.files()) == ([], before)
    assert navin(project, "spec", "check") == {
        "ok": True,
        "overrides": 0,
        "cases": 0,
        "stored": 0,
        "status": 0,
    }


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("ab: {min_precision: 95%}", "world.yaml"),
        ("\ufeff\r\n---\r\nAB:\r\n\r\n  Min-Precision: '0.95'  # ours\r\n", "World.YML"),
        ("ab:\nexam:\nab:\n  min_precision: 95 %", "world.yaml"),
        ("world.ab.min_precision: .95", "world.yaml"),
    ],
)
def test_an_override_as_people_type_it(project, override, text, name):
    override(text, name)
    assert in_force(project) == {"min_precision": "95%"}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (
            "\nab:\n  min_precison: 95%",
            ":3:3: unknown parameter `min_precison`; did you mean `min_precision`?",
        ),
        ("exma: {margin: 5%}", ":1:1: unknown rule `exma`; did you mean `exam`?"),
        ("ab: {min_precision: 95}", "from 50% to 100%, not `95`; did you mean `95%`?"),
        ("ab:\n  min_precision: 0,95", "write a point"),
        ("ab: {min_precision: .nan}", "not `.nan`"),
        ("ab: {min_precision: }", "not nothing"),
        ("ab: {min_warnings: 2.5}", "a whole number"),
        ("ab: {min_precision: 70%}", "`regress_precision <= min_precision` must hold"),
        ("ab: {min_warnings: 6}\nab: {min_warnings: 7}", ":2:6: `ab.min_warnings` is given twice"),
        ("min_precision: 95%", "is not under a rule"),
        ("ab:\n\tmin_precision: 95%", ":2:1: not YAML"),
        ("ab: {min_warnings: !!python/object/apply:os.getpid []}", "needs one number"),
        ("gate: {open: true}", "unknown rule `gate`"),
        ("ab: {}".encode("utf-16"), "save it as UTF-8"),
        ("[" * 2000, "nested"),
        (" " * 10**6, "at most 256 KB"),
    ],
    ids=range(16),
)
def test_an_invalid_override_is_reported_with_its_place_and_fix(project, override, text, says):
    path, report = override(text), navin(project, "spec", "check")
    assert report["status"] == 1
    assert report["error"] == "bad_spec"
    assert report["reasons"][0].startswith(f"{path}:")
    assert says in report["reasons"][0]


def test_an_invalid_override_closes_the_gate_and_the_journal_runs_on(live, override):
    host, path, rows = Host(live), override("ab: {min_precision: lots}"), live.world("status")["rows"]
    assert f"{path}:1:" in live.world("status")["gate"]["reasons"][0]
    for command in (["train"], ["exam"], ["ab"], ["freeze", "--yes"]):
        live.world.refused("bad_spec", *command)
    assert f"{path}:1:" in live.policy.refused("radar_down", "on")
    host.bash("ls", 1)
    assert (live.advice(), host.prompt(), live.world("status")["rows"], host.errors()) == (
        "",
        "",
        rows + 1,
        [],
    )
    assert navin(live, "doctor")["status"] == 1
    path.unlink()
    assert host.prompt()


@pytest.mark.parametrize("text", ["ab: {min_warnings: 4}", "cut: {min_precision: 60%}"])
def test_an_edit_pauses_a_running_agent_and_its_hooks_until_the_next_exam_and_ab(live, override, text):
    host = Host(live)
    with library.open(live.folder) as opened:

        def advised(session):
            told = {"api": opened.session(session).begin_turn(), "hook": host.prompt(session=session)}
            return [way for way, advice in told.items() if advice]

        assert advised("a") == ["api", "hook"]
        override(text)
        assert advised("b") == []
        assert not live.world("exam")["gate"]["open"]
        assert live.world("ab")["gate"]["open"]
        assert advised("c") == ["api", "hook"]


def test_a_hook_obeys_an_override_and_imports_no_yaml_parser(live, override):
    host, path = Host(live), override("cut: {min_outcomes: 2}")
    live.world("run")
    python, *words = python_words("all", live)
    event = json.dumps(host.event("UserPromptSubmit", prompt="Go.")).encode()
    done = subprocess.run([python, "-Ximporttime", *words], input=event, capture_output=True)
    assert b"python3" in done.stdout
    assert b"navin.storage.overrides" in done.stderr
    assert b"| yaml" not in re.sub(rb" +", b" ", done.stderr)
    host.flap(2)
    assert "advise_cut" in live.world.events()
    assert path.exists()


def test_the_journal_records_each_change_once_and_marks_a_loosening(live, override):
    for text in ("ab: {min_precision: 95%}", "ab: {min_precision: 0.95}", "ab: {min_precision: 85%}", ""):
        override(text)
        live.world("status")
    events = [
        (e["event"], e["reason"])
        for e in live.world("journal")["events"]
        if e["event"].startswith("threshold")
    ]
    assert events == [
        ("threshold_changed", "ab.min_precision tightened from 90% to 95%"),
        ("threshold_loosened", "ab.min_precision loosened from 95% to 85%"),
        ("threshold_changed", "ab.min_precision tightened from 85% to 90%"),
    ]


def test_the_policys_child_obeys_an_override(project, override):
    project.start_policy()
    override("budget: {max_cases: 3}", "policy.yaml")
    assert "the cap is 3" in project.policy.refused("over_budget", "train")
    override("suggestion: {min_episodes: 99}", "policy.yaml")
    assert project.policy("train")["ab"]["scores"]["suggestions"] == 0
    assert "needs 99" in project.policy("next", FIX)["reasons"][0]


def test_check_covers_flags_cases_and_stray_files(project, override):
    override("", "wolrd.yaml")
    (project.home / "policy.json").write_text('{"stear": true}')
    project.write_cases(case(steps=[step("bash")]))
    result = run("spec", "check", "-p", project.folder)
    assert result.exit_code == 1
    assert [
        word for word in ("wolrd.yaml:1:1", "`steer`", "cases.jsonl:1:") if word not in result.stdout
    ] == []


def test_show_marks_an_override(project, override):
    override(UNMEETABLE)
    marked = [
        line.strip()
        for line in run("spec", "show", "-p", project.folder).stdout.splitlines()
        if "overridden" in line
    ]
    assert marked == ["min_warnings = 500  * overridden: stricter than the default, 5"]
