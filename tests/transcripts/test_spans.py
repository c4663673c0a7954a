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
