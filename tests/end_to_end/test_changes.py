"""The report of `run --newest`. It needs no host."""

import json

from navin.generated.host_list import HOSTS
from tests.end_to_end import changes
from tests.support.places import ROOT
from tests.support.project import write_lines


def test_it_names_a_new_version_a_failed_test_and_a_renamed_field(tmp_path):
    for host in HOSTS.values():
        package, _, version = host.tried.rpartition("@")
        newest = {"version": "99.0.0" if host.name == "codex" else version}
        write_lines(tmp_path / "hosts/node_modules" / package / "package.json", [newest])
    (tmp_path / "captures").mkdir()
    for capture in (ROOT / "tests/integrations/hosts/captures").glob("codex.*"):
        renamed = capture.read_text(encoding="utf-8").replace(json.dumps("tool_use_id"), json.dumps("use_id"))
        (tmp_path / "captures" / capture.name).write_text(renamed, encoding="utf-8")
    cases = '<testcase name="a[codex]"><failure/></testcase><testcase name="b[codex-long]"/>'
    (tmp_path / "results.xml").write_text(f"<testsuite>{cases}</testsuite>")
    lines = list(changes.report(tmp_path))
    start = next(place for place, line in enumerate(lines) if line.startswith("Codex"))
    assert lines[start].endswith("to 99.0.0. Of 2 tests, 1 failed.")
    assert lines[start + 1 : start + 4] == [
        "  failed: a[codex]",
        "  new in its events: use_id",
        "  gone from its events: tool_use_id",
    ]
    assert "not captured" in lines[-1]
