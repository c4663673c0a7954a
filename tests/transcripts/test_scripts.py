"""The calls that Codex makes from inside a script."""

import json

import pytest

from tests.support import logs

NO_FROB = "zsh:1: command not found: frob"
LS = 'tools.exec_command({cmd: "ls"})'
FROB = 'tools.exec_command({cmd: "frob a"})'
BOTH = [("exec|ls", "ok"), ("exec|frob", "not_found")]
LAST = logs.codex_call("z", "update_plan", {}, "Plan updated")


def answer(output, **status):
    return json.dumps({"chunk_id": "1"} | status | {"output": output})


def ended(id_, command, output, code, **more):
    item = {"type": "CommandExecution", "id": id_, "command": ["/bin/zsh", "-lc", command], "exit_code": code}
    item |= {"aggregated_output": output, "status": "failed" if code else "completed"} | more
    return {"type": "event_msg", "payload": {"type": "item_completed", "item": item}}


@pytest.fixture
def classes(read):
    def of(*lines, version="0.144.0"):
        start = logs.codex_start()
        start["payload"]["cli_version"] = version
        rows, report = read([start, *lines, *LAST])
        return [(row["key"], row["cls"]) for row in rows if row["key"] != "update_plan"], report[
            "unread_calls"
        ]

    return of


@pytest.mark.parametrize(
    ("code", "blocks"),
    [
        (f"const a = await {LS}; text(a.output); const b = await {FROB}; text(b.output)", ["a.py", NO_FROB]),
        (f"const [a, b] = await Promise.all([{LS}, {FROB}]); text(b.output); text(a.output)", [NO_FROB, "a.py"]),
        (f"for (const r of await Promise.all([{LS}, {FROB}])) {{ text('--'); text(r.output) }}", ["--", "a.py", "--", NO_FROB]),
        (
            "const all = await Promise.all(['ls', `frob ${'a'}`].map((cmd) => tools.exec_command({cmd})));"
            "all.forEach((r, i) => text(`# ${i}\\n${r.output}`))",
            ["# 0\na.py", f"# 1\n{NO_FROB}"],
        ),
        (
            f"text(JSON.stringify(await Promise.all([{LS}, {FROB}])))",
            [f"[{answer('a.py', exit_code=0)}, {answer('', exit_code=127)}]"],
        ),
        (
            f"const out = []; out.push(await {LS}); const {{exit_code, output}} = await {FROB};"
            "text(out[0].output); if (out[0].session_id) text('slow'); text({code: exit_code, output})",
            ["a.py", '{"code": 127, "output": ""}'],
        ),
        (f"text(await {LS}); text(await {FROB})", ["a.py", answer("a\nb", exit_code=127)[:-3] + "…cut…\n"]),
    ],
    ids=["in turn", "in parallel", "loop", "map", "one list", "parts", "cut"],
)  # fmt: skip
def test_results_are_matched_to_their_calls(classes, code, blocks):
    assert classes(*logs.codex_script("c1", code, *blocks)) == (BOTH, 0)


@pytest.mark.parametrize(
    ("code", "blocks", "unread"),
    [
        (f"const a = await {LS}, b = await {FROB}; text(a.output + b.output)", [NO_FROB], 2),
        (f"text((await {LS}).output); text((await {FROB}).output)", [f"Warning: truncated output\n{NO_FROB}"], 2),
        (f"if (load('x')) text(await {FROB})", [NO_FROB], 1),
        (f"for (const n of [1, 2]) {{ if (n > 1) break; text(await {FROB}) }}", [NO_FROB], 1),
        ("text(await tools.exec_command({cmd: load('x')}))", [NO_FROB], 1),
        ("try { await tools.apply_patch('*** Add File: a') } catch {}", [], 1),
        (f"await {FROB}", [], 1),
        ("['ls', 'frob'].map(async (cmd) => text((await tools.exec_command({cmd})).output))", [NO_FROB, "a.py"], 2),
        ("if (load('x')) exit(); await tools.apply_patch('*** Add File: a')", [], 1),
        (f'text(await {FROB}); "', [NO_FROB], 1),
        (f"let a = [1]; {'a = [a, a]; ' * 60} text(await {FROB})", [NO_FROB], 1),
        (f"text({'[' * 3000}await {FROB}{']' * 3000})", [NO_FROB], 1),
    ],
    ids=["mixed", "joined", "condition", "break", "computed", "caught", "unprinted", "racing", "left early", "torn", "huge", "deep"],
)  # fmt: skip
def test_a_call_whose_result_is_in_doubt_is_counted_and_not_guessed(classes, code, blocks, unread):
    assert classes(*logs.codex_script("c1", code, *blocks)) == ([], unread)


def test_output_without_a_status_proves_nothing(read):
    scripts = [
        *logs.codex_script("c1", f"text((await {LS}).output)", "a.py"),
        *logs.codex_script("c2", f"text(await {LS})", answer("a.py", exit_code=0)),
    ]
    without_status, with_status = read([logs.codex_start(), *scripts])[0]
    assert not without_status.get("proves")
    assert with_status["proves"]


def test_a_slow_command_ends_in_a_later_script_or_under_wait(classes):
    lines = [
        *logs.codex_script("c1", f"text(await {FROB})", answer("", session_id=7)),
        *logs.codex_script(
            "c2", "text(await tools.write_stdin({session_id: 7}))", state="running with cell ID 2"
        ),
        *logs.codex_call(
            "c3", "wait", {"cell_id": "2"}, logs.codex_printed("completed", answer(NO_FROB, exit_code=127))
        ),
    ]
    assert classes(*lines) == ([("wait", "ok"), BOTH[1], ("write_stdin", "ok")], 0)


@pytest.mark.parametrize("version", ["0.144.0", "0.177.3"])
def test_a_patch_and_a_refusal(classes, version):
    refusal = 'Script error:\nexec_command failed: CreateProcess { message: "Rejected(`frob a` rejected)" }'
    patch = 'const patch = "*** Begin Patch\\n*** Update File: a.go\\n"; await tools.apply_patch(patch)'
    lines = [
        *logs.codex_script("c1", f"await {FROB}", refusal, state="failed"),
        *logs.codex_script("c2", patch, "Script error:\napply_patch verification failed: no", state="failed"),
    ]
    assert classes(*lines, version=version) == ([("exec|frob", "denied"), ("edit_file|.go", "error")], 0)


def test_records_count_whenever_they_come_and_only_once(classes):
    asked, waited = logs.codex_call("c2", "wait", {"cell_id": "1"}, logs.codex_printed("completed", "a.py"))
    lines = [
        *logs.codex_script("c1", f"text((await {LS}).output)", state="running with cell ID 1"),
        *(asked, ended("exec-1", "ls", "a.py", 0), waited),
        *logs.codex_script("c3", f"text(await {FROB})", answer("", session_id=7)),
        ended("exec-2", "frob a", NO_FROB, 127, process_id="7"),
        ended("typed", "frob b", NO_FROB, 127, source="user_shell"),
    ]
    assert classes(*lines, version="0.177.3") == ([BOTH[0], ("wait", "ok"), BOTH[1]], 0)


def test_a_command_that_nobody_polls_gets_its_status_unless_the_turn_is_over(classes):
    def started(id_, command, process):
        running = f"Chunk ID: 1\nProcess running with session ID {process}\nOutput:\n"
        return logs.codex_call(id_, "exec_command", {"cmd": command}, running)

    lines = [
        *started("c1", "frob a", 7),
        *started("c2", "serve", 8),
        ended("c1", "frob a", NO_FROB, 127, process_id="7"),
        {"type": "event_msg", "payload": {"type": "task_complete"}},
        ended("c2", "serve", "", 137, process_id="8"),
    ]
    assert classes(*lines) == ([BOTH[1], ("exec|serve", "empty")], 0)


def test_a_percent_encoded_folder_is_the_projects(read):
    missing = ended(
        "exec-1", "cat a.txt", "cat: a.txt: No such file or directory", 1, cwd="file:///My%20App/sub"
    )
    assert read([logs.codex_start(cwd="/My App"), missing])[0][0]["name"] == "sub/a.txt"
