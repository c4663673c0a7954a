"""Every example in the catalogue, through the same path as a real call."""

import pytest

from codegen.analyse import analyse
from navin.calls.repairs import safety
from navin.findings.mistakes import Mistake
from navin.generated.calls.classes import CALL_CLASS_TERMS
from navin.generated.causes import CAUSES, DEFAULTS
from navin.generated.world.likeness import SUCCESSES
from tests.support.calls import bash, row_of
from tests.support.places import ROOT

EXAMPLES = [
    pytest.param(cause, example, id=f"{cause.id}-{number}")
    for cause in analyse(ROOT / "specs").causes()
    for number, example in enumerate(cause.examples)
]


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


def test_every_failing_class_has_a_default():
    assert {cls for cls in CALL_CLASS_TERMS if cls not in SUCCESSES} <= set(DEFAULTS)


@pytest.mark.parametrize(
    "cause", [cause for cause in CAUSES.values() if cause.safeguard and cause.fix], ids=lambda cause: cause.id
)
def test_the_fix_after_a_safeguard_names_no_way_round(cause):
    assert safety.risks(cause.fix.split("`")[1::2]) == set()
