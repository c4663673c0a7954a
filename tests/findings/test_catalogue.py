"""Every example in the catalogue, through the same path as a real call."""

import pytest

from navin.calls.call import Call
from navin.calls.outcome import read_outcome
from navin.calls.repairs import safety
from navin.calls.request import read_request
from navin.findings.mistakes import Mistake
from navin.generated.calls.classes import CALL_CLASS_TERMS
from navin.generated.causes import CAUSES, DEFAULTS
from navin.generated.world.likeness import SUCCESSES
from tests.support.calls import bash, row_of
from tests.support.specs import spec_model

CATALOGUE = list(spec_model().causes())
EXAMPLES = [
    pytest.param(cause, example, id=f"{cause.id}-{number}")
    for cause in CATALOGUE
    for number, example in enumerate(cause.examples)
]
NEAR_MISSES = [
    pytest.param(cause, miss, id=f"{cause.id}-{number}")
    for cause in CATALOGUE
    for number, miss in enumerate(cause.near_misses)
]
# People's dismissals and written lines are stored under these.
RELEASED_IDS = """
    backslash-path bad-search-pattern bash-syntax behind-remote broken-quoting bsd-head bsd-sed closed-input
    cmd-cd-option commit-hook commit-refused denied denied-path denied-write edit-after-change
    edit-before-read edit-mismatch edit-outside-worktree failing failing-checks failing-question
    file-too-large folder-read-as-file git-lock gnu-sed gnu-stat guard-hook ignored-file import-check
    invalid-arguments keeps-watching leading-equals long-sleep missing-build missing-dependencies
    missing-inner-program missing-module missing-package missing-page missing-path missing-program
    missing-python-tool missing-something needs-approval needs-editor needs-terminal no-network
    no-project-here no-upstream no-version-chosen not-executable not-signed-in only-asking other-system
    outside-workspace overwritten-path partly-answered port-in-use powershell-chain powershell-heredoc
    powershell-syntax python-stub refusing-host remote-refusal reports-a-state reserved-variable
    rewritten-command sandbox sandbox-cache sandbox-git sandbox-home sandbox-port service-not-running
    system-option system-python timeout unavailable-tool unix-command unknown-argument unknown-command
    unknown-field unknown-file-type unknown-host unknown-option unknown-skill unquoted-parentheses
    unquoted-pattern unset-variable waits-for-answer waits-for-editor waits-for-pager windows-command
    windows-null windows-variable wrong-argument-type wrong-folder wrong-package-manager wrong-version
"""


def call_of(example):
    call = {"session": "s", "tool": example.tool, "args": example.args, "result": example.says}
    return call | {
        "is_error": True,
        "exit_code": example.status,
        "root": "/app",
        "cwd": f"/app/{example.folder}",
    }


@pytest.mark.parametrize(("cause", "example"), EXAMPLES)
def test_an_example_gets_its_cause_and_the_names_for_its_sentence(cause, example):
    row = row_of(call_of(example))
    assert (row.cause, row.cls) == (cause.id, cause.cls)
    assert Mistake.of(row.cause, row.cls, row.kind, row.name, row.part).is_named


@pytest.mark.parametrize(
    ("cause", "example"),
    [
        case
        for case in EXAMPLES
        if CAUSES[case.values[0].id].found != "alone"
        and case.values[1].status
        and "rivi" not in case.values[1].says  # only the status tells this language's message
    ],
)
def test_a_distinct_message_shows_through_a_pipe_but_not_in_a_log(cause, example):
    command, heredoc, _ = example.args["command"].partition("\n")
    output = "\n".join(["starting"] * 20 + [example.says] + ["stopping"] * 20)
    assert (
        row_of(
            bash(
                f"{command} 2>&1 | tail -50{heredoc}EOF" if heredoc else f"{command} 2>&1 | tail -50", output
            )
        ).cause
        == cause.id
    )
    assert row_of(bash("docker logs app | tail -50", output)).cls == "ok"
    assert row_of(bash("cat notes.txt | head -50", output)).cls == "ok"


@pytest.mark.parametrize(("cause", "miss"), NEAR_MISSES)
def test_a_near_miss_does_not_get_the_cause(cause, miss):
    assert row_of(call_of(miss)).cause != cause.id


def test_every_released_id_is_a_cause_or_is_carried_on_by_one():
    carried_on = {former for cause in CAUSES.values() for former in cause.formerly}
    assert set(RELEASED_IDS.split()) <= set(CAUSES) | carried_on


def test_a_former_id_is_one_that_was_released():
    assert {former for cause in CAUSES.values() for former in cause.formerly} <= set(RELEASED_IDS.split())


@pytest.mark.parametrize(
    ("command", "word", "form"),
    [
        ("rm -f *.log", "*.log", "path"),
        ("ls build/*.map", "build/*.map", "path"),
        ("find . -name *.py", "*.py", "filter"),
        ("rg main -g src/*.ts", "src/*.ts", "filter"),
        ("grep -r main . --include=*.py", "--include=*.py", "option"),
        ("grep -r main lib/* --include=*.py", "lib/*", "path"),
        ("curl example.com/a?page=2", "example.com/a?page=2", "query"),
        ("pip install app[dev]", "app[dev]", "brackets"),
    ],
)
def test_a_pattern_that_should_expand_is_told_from_one_to_quote(command, word, form):
    call = Call(**bash(command, f"zsh:1: no matches found: {word}", 1))
    assert read_outcome(call, read_request(call)).failure.trait.word == f"unquoted-pattern {form}"


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("atlas/src/maps.py", "project-prefix"),
        ("atlas/maps.py", "missing-path"),  # a package may have the project's name
        ("other/src/maps.py", "missing-path"),
    ],
)
def test_the_name_of_the_project_is_a_prefix_only_before_a_top_folder(path, cause):
    call = bash(f"cat {path}", f"cat: {path}: No such file or directory", 1)
    assert row_of(call | {"root": "/work/atlas", "cwd": "/work/atlas"}).cause == cause


def test_every_failing_class_has_a_default():
    assert {cls for cls in CALL_CLASS_TERMS if cls not in SUCCESSES} <= set(DEFAULTS)


@pytest.mark.parametrize(
    "cause", [cause for cause in CAUSES.values() if cause.safeguard and cause.fix], ids=lambda cause: cause.id
)
def test_the_fix_after_a_safeguard_names_no_way_round(cause):
    assert safety.risks(cause.fix.split("`")[1::2]) == set()
