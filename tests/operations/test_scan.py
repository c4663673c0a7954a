import json
import re

import pytest

from tests.support import logs
from tests.support.calls import bash, history, no_python, read, tool
from tests.support.findings import repeated, scan, scan_text
from tests.support.panel import Panel
from tests.support.project import Project, read_lines

PYTHON = [no_python(), bash("python3 app.py")]
UNREAD = "File has not been read yet. Read it first before writing to it."
DAY = 86_400


def unquoted(pattern):
    return bash(f"grep -r main . --include={pattern}", f"zsh:1: no matches found: --include={pattern}", 1)


def test_a_finding_has_its_words_its_counts_and_its_places(project):
    log = project.log_of(repeated(no_python(), *PYTHON, sessions=3))
    [found] = scan(project, log)["findings"]
    examples = found.pop("examples")
    assert found == {
        "id": found["id"],
        "cause": "missing-program",
        "text": "`python` is not installed, or is not on the PATH.",
        "worked": "`python3` worked instead.",
        "fix": "Use `python3` instead.",
        "fix_from": "sessions",
        "scope": "machine",
        "cls": "not_found",
        "calls": 6,
        "sessions": 3,
        "first": "2023-11-14T22:13:27.000Z",
        "last": "2023-11-15T00:13:28.000Z",
        "seconds_until_it_worked": 1.0,
        "message": "bash: python: command not found",
        "message_is_gone": False,
        "current": True,
        "warns": True,
        "sources": [],
        "fixed_in": [],
        "needs_a_person": False,
        "settings": [],
        "line_action": "add",
        "left": None,
        "why_no_line": None,
        "declined": False,
        "next": "navin fix",
    }
    assert examples == [{"path": str(log), "line": line} for line in (29, 19, 9)]
    assert {read_lines(log)[place["line"] - 1]["args"]["command"] for place in examples} == {"python app.py"}


def test_it_writes_nothing_and_needs_no_flag(project, home):
    assert scan(project, project.log_of(repeated(*PYTHON)))["findings"]
    assert [*project.folder.iterdir(), *home.iterdir()] == []


def test_an_id_is_the_same_on_another_machine(project, tmp_path):
    other = Project(tmp_path / "other")
    other.learn(repeated(*PYTHON, unquoted("*.go"), sessions=20, seed=1))
    here = scan(project, project.log_of(repeated(*PYTHON, unquoted("*.py"))))
    ids = [sorted(found["id"] for found in report["findings"]) for report in (here, scan(other))]
    assert ids == [["missing-program-11a4a6", "unquoted-pattern"]] * 2


def test_many_messages_with_one_cause_are_one_finding(project):
    calls = history(lambda rng: [unquoted(f"*.x{rng.randrange(1000)}")], sessions=12)
    [found] = scan(project, project.log_of(calls))["findings"]
    assert (found["id"], found["calls"], found["fix_from"]) == ("unquoted-pattern", 12, "catalogue")


@pytest.mark.parametrize(
    ("calls", "sessions", "is_found"),
    [([no_python()] * 9, 2, False), ([no_python()], 3, True), (PYTHON, 1, False), (PYTHON, 2, True)],
)
def test_a_finding_needs_three_sessions_or_two_with_one_repair(project, calls, sessions, is_found):
    log = project.log_of(repeated(*calls, sessions=sessions) + repeated(seed=1))
    assert bool(scan(project, log)["findings"]) == is_found


def test_the_most_costly_comes_first_and_what_has_stopped_comes_last(project):
    old = repeated(*[read("setup.cfg", exists=False)] * 9)
    new = repeated(no_python(), unquoted("*.py"), unquoted("*.go"), sessions=20, first=31 * 24)
    log = project.log_of(old + new)
    found = [(one["cause"], one["calls"], one["current"]) for one in scan(project, log)["findings"]]
    assert found == [
        ("unquoted-pattern", 40, True),
        ("missing-program", 20, True),
        ("missing-path", 36, False),
    ]
    text = scan_text(project, log)
    assert text.startswith("2 recurring mistakes cost 60 calls")
    assert text.index("`python`") < text.index("These no longer occur") < text.index("`setup.cfg`")


def test_a_mistake_stops_when_a_later_session_makes_the_call_or_the_path_appears(project):
    calls = repeated(no_python(), read("setup.cfg", exists=False))
    (project.folder / "setup.cfg").touch()
    report = scan(project, project.log_of(calls + repeated(bash("python app.py"), sessions=1, first=9)))
    assert [found["current"] for found in report["findings"]] == [False, False]


def test_ten_are_printed_and_json_has_all(project):
    log = project.log_of(repeated(*(read(f"{name}.cfg", exists=False) for name in "abcdefghijkl")))
    text = scan_text(project, log)
    assert text.count("Fix:") == 10
    assert "Add `-n 12`" in text
    assert (scan_text(project, log, "-n", 12).count("Fix:"), len(scan(project, log)["findings"])) == (12, 12)


def test_nothing_found_is_said_only_of_enough_data(project):
    assert scan(project)["error"] == "no_calls"
    assert scan_text(project, project.log_of(repeated(sessions=2))).startswith("It is too early to tell")
    assert scan_text(project, project.log_of(repeated(sessions=3))).startswith("No mistake recurs in 21 tool")


def test_it_says_what_it_could_not_read_or_name(project):
    log = project.log_of(repeated(read("keys/d41d8cd98f00b204e9800998ecf8427e", exists=False)))
    log.write_text(log.read_text(encoding="utf-8") + '{"torn', encoding="utf-8")
    text = scan_text(project, log)
    assert f"{log}:33: torn" in text
    assert "not named   4 wasted calls" in text


def as_transcript(project, calls):
    lines = []
    for number, call in enumerate(calls):
        place = {"session": call["session"], "cwd": str(project.folder)}
        lines.append(logs.claude_use(f"toolu_{number:020}", call["tool"], call["args"], **place))
        lines.append(
            logs.claude_result(f"toolu_{number:020}", call["result"], is_error=call["is_error"], **place)
        )
    return project.log_of(lines)


def test_a_call_in_the_log_and_in_a_transcript_counts_once_as_the_transcript_reads(project):
    project.world("on")
    project.world("import", as_transcript(project, repeated(no_python(), sessions=6)))
    assert [found["calls"] for found in scan(project)["findings"]] == [6]
    again = as_transcript(
        project, repeated(no_python(), sessions=3) + repeated(unquoted("*.py"), sessions=1, first=3)
    )
    report = scan(project, again)
    assert (report["calls"], report["from_call_log"], report["findings"][0]["calls"]) == (48, 16, 5)


def test_every_view_shows_the_same_counts(project):
    refused = tool("Edit", UNREAD, True, file_path="a.md", old_string="a", new_string="b")
    calls = history(
        lambda rng: [*PYTHON, *[unquoted("*.py")] * rng.randrange(3), *[refused] * rng.randrange(2)]
    )
    log = project.log_of(calls)
    views = [scan(project, log)["findings"], project.world("backtest", log)["recurring"]]
    project.learn(calls)
    views += [scan(project)["findings"], project.world("beliefs")["beliefs"]]
    counts = [[(found["id"], found["calls"], found["sessions"]) for found in view] for view in views]
    assert counts == [counts[0]] * 4
    assert len(counts[0]) == 3
    with Panel(project) as panel:
        cells = re.findall(r'"number">(\d+)</td><td class="number">(\d+)', panel.part("world/beliefs"))
    assert cells == [(str(calls), str(sessions)) for _, calls, sessions in counts[0]]


def test_a_mistake_that_its_form_does_not_foretell_is_a_finding_and_no_warning(project):
    def edits(rng):
        return [
            tool("Edit", UNREAD if fails else "Updated.", fails, file_path=f"{name}.md", old_string="a")
            for name, fails in zip(rng.sample("abcdefgh", 3), (True, False, False), strict=True)
        ]

    project.go_live(history(lambda rng: [*edits(rng), *PYTHON]))
    warns = {found["cause"]: found["warns"] for found in scan(project)["findings"]}
    assert warns == {"edit-before-read": False, "missing-program": True}
    assert (
        project.advice() == "navin: `python` is not installed, or is not on the PATH. Use `python3` instead."
    )


def test_a_discarded_finding_is_left_out_and_counted(project):
    project.learn(repeated(*PYTHON, unquoted("*.py"), sessions=20))
    project.world("beliefs", "--discard", "unquoted-pattern")
    report = scan(project)
    assert ([found["cause"] for found in report["findings"]], report["discarded"]) == (["missing-program"], 1)


def test_show_gives_the_real_calls_and_what_worked(project):
    log = project.log_of(repeated(*PYTHON, sessions=2))
    shown = scan(project, log, "--show", "MISSING-PROGRAM")["shown"]
    assert [(call["path"], call["line"]) for call in shown] == [(str(log), 17), (str(log), 8)]
    assert (shown[0]["call"], shown[0]["error"], shown[0]["then"]) == (
        "python app.py",
        ["bash: python: command not found"],
        "python3 app.py",
    )


def test_show_names_the_nearest_id(project):
    report = scan(project, project.log_of(repeated(unquoted("*.py"))), "--show", "unqoted-pattern")
    assert report["error"] == "unknown_finding"
    assert "`unquoted-pattern`" in report["reasons"][0]


@pytest.mark.parametrize(
    "command",
    [
        "API_KEY=swordfish deploy",
        "DB=swordfish deploy",
        "deploy --token swordfish",
        "deploy --password='swordfish'",
        "deploy https://me:swordfish@example.com/a",
        "deploy 'https://example.com/a?key=swordfish'",
        "deploy -H 'Authorization: Bearer swordfish'",
        "deploy <<EOF\nswordfish\nEOF",
        "deploy ghp" + "_swordfish2F292c6912E7710c838347Ae178B4a",
    ],
)
def test_show_masks_secrets(project, command):
    log = project.log_of(repeated(bash(command, "bash: deploy: command not found", 127)))
    text = scan_text(project, log, "--show", "missing-program")
    assert "deploy: command not found" in text
    assert "swordfish" not in text + json.dumps(scan(project, log, "--show", "missing-program"))


def test_show_cannot_drive_the_terminal_or_teach_a_way_round(project):
    denied = bash("make stop \x1b[2J", "make: /etc/app: Permission denied \x1b]0;x\x07", 2)
    log = project.log_of(repeated(denied, bash("sudo make stop \x1b[2J")))
    text = scan_text(project, log, "--show", scan(project, log)["findings"][0]["id"])
    assert "Permission denied" in text
    assert not {"\x1b", "\x07"} & set(text)
    assert "sudo" not in text


def test_a_script_whose_calls_were_not_recorded_is_said(project):
    def script(id_, code, *records):
        asked = {"type": "custom_tool_call", "name": "exec", "call_id": id_, "input": code}
        ended = {"type": "custom_tool_call_output", "call_id": id_, "output": "Script completed"}
        return [{"type": "response_item", "payload": item} for item in (asked, *records, ended)]

    code = 'await tools.exec_command({"cmd": "ls"})'
    ran = {"type": "item_completed", "item": {"type": "CommandExecution", "id": "e1", "command": "ls"}}
    lines = [logs.codex_start(), *script("a", code, ran), *script("b", "text(1 + 1)"), *script("c", code)]
    report = scan(project, project.log_of(lines))
    assert (report["calls"], [skip["line"] for skip in report["skipped"]]) == (1, [8])
