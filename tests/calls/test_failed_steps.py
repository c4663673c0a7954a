"""Every step of a call can fail, whatever the call's status."""

import pytest

from tests.support.calls import bash, row_of, tool


def failed_in(command, output, code=0):
    """The commands that failed, in the order of the row."""
    row = row_of(bash(command, output, code))
    messages = filter(None, [row.message, *(step.message for step in row.also_failed)])
    return [" or ".join(message.commands.values()) for message in messages]


def shape_of(call):
    return row_of(call).message.shape


def test_three_errors_in_one_call_are_each_tied_to_their_step():
    output = "\n".join(
        [
            "cat: NOTES.md: No such file or directory",
            "app.py",
            "make: *** No rule to make target 'site'.  Stop.",
            "kiln: error: the oven is cold",
            "ok",
        ]
    )
    assert sorted(failed_in("cat NOTES.md; ls; make site; kiln build; echo ok", output)) == [
        "cat",
        "kiln build",
        "make site",
    ]


def test_the_class_stays_that_of_the_call():
    row = row_of(bash("kiln build; ls", "\n".join(["error: the oven is cold", *["a.py"] * 30])))
    assert row.cls == "ok"
    assert [step.cause for step in row.also_failed] == ["failing"]


def test_an_error_is_found_in_the_middle_of_a_long_output():
    filler = [f"compiled unit {number}" for number in range(900)]
    assert failed_in("kiln build 2>&1 | tail -2000", "\n".join([*filler, "error: no glaze", *filler])) == [
        "kiln build"
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Fehler: Der Ofen ist kalt",
        "kiln: impossible de lire la recette",
        "错误\uff1a窑太冷",
        "Ошибка: печь остыла",
    ],
)
def test_an_error_behind_a_pipe_may_be_in_any_language(line):
    assert failed_in("kiln build 2>&1 | tail", f"kiln 2.0\n{line}") == ["kiln build"]


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("kiln build; cat run.log", "built\nerror: the oven is cold"),
        ("git log -3; kiln build; echo", "error: handle a cold oven\nbuilt"),
        ("kiln build 2>&1 | tail", "warning: could not read the cache\nbuilt"),
        ("kiln build 2>&1 | tail", "0 errors\nbuilt"),
        ("make site 2>&1 | tail", "make: Entering directory '/app'\nbuilt"),
        ("kiln status || echo none", "error: the oven is off\nnone"),
        ("kiln build", "error: retrying\nbuilt"),
    ],
    ids=["printed log", "printed history", "warning", "count", "chatter", "expected", "status 0"],
)
def test_these_are_no_failure(command, output):
    assert failed_in(command, output) == []


def test_printed_source_code_does_not_hide_the_error_of_another_step():
    assert failed_in("cat src/oven.py; kiln build; echo", "import os\nerror: no glaze") == ["kiln build"]


def test_a_message_is_tied_to_the_step_whose_word_it_repeats():
    assert failed_in("kiln sync && kiln publish", "error: cannot sync with open orders", 1) == ["kiln sync"]


def test_a_message_that_names_no_step_keeps_all_that_may_have_printed_it():
    assert failed_in("kiln sync && kiln publish", "error: the line is down", 1) == [
        "kiln sync or kiln publish"
    ]


def test_a_run_that_found_nothing_to_do_has_failed_although_its_status_is_0():
    assert failed_in("npm test", "> jest\n\nNo tests found, exiting with code 0") == ["npm test"]


def test_a_status_that_reports_a_difference_is_no_failure():
    assert row_of(bash("kiln plan --exit-code", "2 pots to add", 2)).cls == "ok"
    assert row_of(bash("kiln plan --exit-code", "Error: no oven", 1)).cls == "error"


def test_a_script_named_like_a_built_in_is_a_program():
    assert failed_in("bin/test unit", "error: no database", 1) == ["bin/test"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            ("kiln get a", "error: pot 'a' is not in oven 3"),
            ("kiln list", "error: pot 'b c' is not in oven 12"),
        ),
        (("kiln get vase", "kiln: vase was fired before"), ("kiln get cup", "kiln: cup was fired before")),
        (("kiln get", "error: cannot read /a/b.txt today"), ("kiln get", "error: cannot read c/d.md today")),
        (
            ("kiln get", "kiln: the lease has run out"),
            ("npm run get", "app:get: error: the lease has run out"),
        ),
        (("kiln get", '{"message": "The lease has run out"}'), ("kiln get", "error: the lease has run out")),
    ],
    ids=["quotations and numbers", "own words", "paths", "speakers", "json"],
)
def test_messages_that_differ_only_in_their_values_have_one_shape(first, second):
    assert shape_of(bash(*first, 1)) == shape_of(bash(*second, 1)) != ""


def test_other_words_make_another_shape():
    assert shape_of(bash("kiln get", "error: the oven is cold", 1)) != shape_of(
        bash("kiln get", "error: the oven is full", 1)
    )


def test_a_host_s_time_limit_has_one_shape_in_any_words():
    moved = "Command did not complete within its 1s timeout and was moved to the background (ID b1)."
    assert (
        shape_of(bash("kiln fire", moved))
        == shape_of(bash("kiln fire", "Command timed out after 2m", 1))
        != ""
    )


def test_a_short_message_is_one_program_s_own():
    assert shape_of(bash("kiln get", "error: busy", 1)) != shape_of(bash("glaze get", "error: busy", 1))
    assert shape_of(tool("fire", "Try again later, please", True)) != shape_of(
        tool("cool", "Try again later, please", True)
    )


@pytest.mark.parametrize("output", ["", "ERROR task failed", "a\nb\nc\nd\ne", "make: *** [site] Error 2"])
def test_an_output_that_only_says_that_it_failed_has_no_message(output):
    assert shape_of(bash("make site", output, 2)) == ""


@pytest.mark.parametrize(
    "output",
    [
        "You must specify an oven.",
        "MSBUILD : error MSB1: which one?",
        "** (Kiln) no oven",
        "窯が見つかりません",
    ],
)
def test_a_short_complaint_behind_a_pipe_is_a_failure(output):
    assert failed_in("kiln build 2>&1 | tail", output) == ["kiln build"]


def test_a_tool_s_error_counts_although_nothing_flags_it():
    row = row_of(tool("mcp__kiln__query", "Error: a query needs a limit", sql="all"))
    assert row.cls == "ok"
    assert [list(step.message.commands.values()) for step in row.also_failed] == [["mcp__kiln__query"]]
    assert row_of(tool("Read", "Error: a query needs a limit", file_path="a.txt")).also_failed == []


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("cat > a.py <<END && python a.py\nimport glaze\nEND", 1),
        ("cat <<END > a.py\nimport glaze\nEND\npython a.py", 1),
        ("cat <<END > a.py\nimport glaze\nEND\npython a.py 2>&1 | tail", 0),
    ],
    ids=["joined", "on its own line", "behind a pipe"],
)
def test_the_error_of_a_script_is_not_put_down_to_the_command_that_saved_it(line, code):
    output = "Traceback (most recent call last):\nModuleNotFoundError: No module named 'glaze'"
    assert failed_in(line, output, code) == ["python a.py"]
    assert row_of(bash(line, output, code)).name == "python"


@pytest.mark.parametrize(
    ("output", "failed"),
    [("bash: /etc/a: Read-only file system", "cat or kiln"), ("cat: write error: No space left", "cat")],
)
def test_saving_a_heredoc_can_fail_too(output, failed):
    assert failed_in("cat > /etc/a <<END && kiln fire\nhot\nEND", output, 1) == [failed]
