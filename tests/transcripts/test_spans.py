import json

import pytest

from tests.support.places import corpus


def span(number, name="execute_tool", status=0, **attributes):
    typed = [
        {
            "key": key.replace("_", ".").replace("gen.ai", "gen_ai"),
            "value": value if isinstance(value, dict) else {"stringValue": value},
        }
        for key, value in attributes.items()
    ]
    times = {
        "startTimeUnixNano": f"170000000{number}000000000",
        "endTimeUnixNano": f"170000000{number}250000000",
    }
    return {
        "traceId": "ab" * 16,
        "spanId": f"{number:016x}",
        "name": name,
        "attributes": typed,
        "status": {"code": status},
    } | times


def export(*spans):
    return {"resourceSpans": [{"resource": {}, "scopeSpans": [{"spans": list(spans)}]}]}


PATH = {"kvlistValue": {"values": [{"key": "path", "value": {"stringValue": "gone.py"}}]}}
SPANS = [
    span(1, "chat big-model"),
    span(
        2,
        gen_ai_tool_name="bash",
        gen_ai_tool_call_arguments='{"command": "npm test"}',
        gen_ai_tool_call_result="4 passed",
    ),
    span(3, "execute_tool read_file", 2, gen_ai_tool_call_arguments=PATH, error_type="FileNotFoundError"),
    span(4, gen_ai_tool_name="lookup"),
]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(export(*reversed(SPANS))),
        "\ufeff" + json.dumps(export(*SPANS), indent=2).replace("\n", "\r\n"),
        "\n" + "\n\n".join(json.dumps(export(one)) for one in SPANS),
    ],
    ids=["one line", "document", "lines"],
)
def test_tool_spans_are_calls(project, tmp_path, text):
    (path := tmp_path / "spans.json").write_text(text, encoding="utf-8")
    project.world("on")
    assert [project.world("import", path)["added"] for _ in range(2)] == [3, 0]
    assert [(row["key"], row["cls"], row["ms"], row.get("name")) for row in project.world("log")["rows"]] == [
        ("exec|npm|test", "ok", 250, None),
        ("read_file|.py", "not_found", 250, "gone.py"),
        ("lookup", "ok", 250, None),
    ]


def test_spans_as_the_python_sdk_writes_them(project, tmp_path):
    report = project.world("backtest", corpus("formats", tmp_path) / "otel")
    assert (report["formats"], report["calls"], report["sessions"]) == ({"OpenTelemetry": 2}, 4, 2)


def printed(number, name, failure=None, **attributes):
    status = {"status_code": "ERROR", "description": failure} if failure else {"status_code": "UNSET"}
    times = {
        "start_time": f"2026-01-05T10:00:0{number}.000000Z",
        "end_time": f"2026-01-05T10:00:0{number}.250000Z",
    }
    context = {"trace_id": "0x" + "ab" * 16, "span_id": f"0x{number:016x}", "trace_state": "[]"}
    return {
        "name": name,
        "context": context,
        **times,
        "status": status,
        "attributes": attributes,
        "events": [],
    }


PRINTED = [
    printed(1, "llm", **{"openinference.span.kind": "LLM"}),
    printed(
        2,
        "bash",
        **{
            "openinference.span.kind": "TOOL",
            "input.value": '{"command": "npm test"}',
            "output.value": "4 passed",
        },
    ),
    printed(
        3, "execute_tool read_file", "FileNotFoundError", **{"gen_ai.tool.call.arguments": '{"path": "a.py"}'}
    ),
    printed(4, "use", **{"gen_ai.tool.name": "lookup"}),
]


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"{json.dumps(one, indent=4)}\n" for one in PRINTED),
        "\ufeff"
        + "".join(f"Thinking {{\n{json.dumps(one, indent=4)}\n" for one in PRINTED).replace("\n", "\r\n"),
        "\n".join(map(json.dumps, PRINTED)),
        json.dumps(PRINTED, indent=2),
    ],
    ids=["console", "among other output", "lines", "list"],
)
def test_bare_spans_and_openinference(project, tmp_path, text):
    (path := tmp_path / "spans.txt").write_text(text, encoding="utf-8")
    project.world("on")
    assert project.world("import", path)["unread_calls"] == 1
    assert [(row["key"], row["cls"], row["ms"], row["ts"]) for row in project.world("log")["rows"]] == [
        ("exec|npm|test", "ok", 250, "2026-01-05T10:00:02.000Z"),
        ("read_file|.py", "not_found", 250, "2026-01-05T10:00:03.000Z"),
    ]


def test_claude_codes_outcomes_are_in_its_inner_spans(read):
    def tool(number, inner, **told):
        attributes = {"tool_name": "Bash", "full_command": "make"}
        return [
            printed(number, f"claude_code.tool.{inner}", **told) | {"parent_id": f"0x{number + 1:016x}"},
            printed(number + 1, "claude_code.tool", **attributes),
        ]

    rows, report = read(
        [
            *tool(0, "execution", success=True),
            *tool(2, "execution", success=False, error="Shell command failed"),
            *tool(4, "blocked_on_user", decision="reject", source="hook"),
            *tool(6, "blocked_on_user", decision="reject", source="user_reject"),
        ]
    )
    assert [(row["key"], row["cls"]) for row in rows] == [
        ("exec|make", cls) for cls in ("ok", "error", "denied")
    ]
    assert (report["unanswered"], report["unread_calls"]) == (1, 0)


def test_gemini_clis_status_is_in_the_response(read):
    answer = {"functionResponse": {"response": {"output": "Output: (empty)\nExit Code: 127"}}}
    attributes = {
        "gen_ai.tool.name": "run_shell_command",
        "gen_ai.input.messages": json.dumps({"args": {"command": "frob"}}),
        "gen_ai.output.messages": json.dumps({"status": "success", "response": {"responseParts": [answer]}}),
    }
    [row], _ = read([printed(1, "tool_call", **attributes)])
    assert (row["key"], row["cls"]) == ("exec|frob", "not_found")
