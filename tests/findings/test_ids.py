"""What a person did about a mistake stays with it, also when its id changes."""

import json
from itertools import count

import pytest

from navin.findings.survey import Survey
from navin.findings.thresholds import Thresholds
from navin.generated.fixes.records import Fix
from navin.storage.clock import timestamp
from navin.storage.disk import digest_text
from navin.storage.ledger import Ledger
from tests.support.calls import bash, no_python, rows_of
from tests.support.findings import repeated, scan
from tests.support.project import run

OTHER_VERSION = bash(
    "pnpm test", "ERROR  This project is configured to use 8.0.0 of pnpm. Your current pnpm is v9.0.0", 1
)
COLD = bash("kiln build", "error: the oven is still cold", 1)


def id_of(cause, name):
    return f"{cause}-{digest_text(name)[:6]}"


def note(project, fix):
    ledger = Ledger(project.folder)
    with ledger.held():
        ledger.save([fix])


RENAMED = [
    (COLD, id_of("failing", "kiln build")),
    (OTHER_VERSION, id_of("wrong-package-manager", "pnpm")),
    (
        bash("python3 -m glaze", "python3: No module named glaze", 1),
        id_of("missing-python-tool", "python3 -m glaze"),
    ),
    (bash("for a in b; ls; end", "zsh:1: parse error near `end'", 1), "broken-quoting"),
]


@pytest.mark.parametrize(("call", "old_id"), RENAMED, ids=[id_ for _, id_ in RENAMED])
def test_an_earlier_id_still_shows_and_dismisses_its_finding(project, call, old_id):
    log = project.log_of(repeated(call))
    [found] = scan(project, log, "--show", old_id)["findings"]
    assert found["id"] != old_id
    note(project, Fix(run="", id=old_id, action="dismiss"))
    assert scan(project, log)["findings"] == []


def test_a_dismissal_follows_its_last_call_to_any_other_cause(project):
    calls = repeated(COLD)
    log = project.log_of(calls + repeated(no_python(), first=4))
    note(project, Fix(run="", id="a-cause-that-is-gone", action="dismiss", last=timestamp(calls[-1]["ts"])))
    assert [found["cause"] for found in scan(project, log)["findings"]] == ["missing-program"]


def test_a_dismissal_hides_no_other_mistake(project):
    note(project, Fix(run="", id=id_of("failing", "glaze mix"), action="dismiss"))
    assert len(scan(project, project.log_of(repeated(COLD)))["findings"]) == 1


def test_a_line_and_its_effect_stay_with_the_mistake(project):
    old_id = id_of("wrong-package-manager", "pnpm")
    log = project.log_of(repeated(OTHER_VERSION, sessions=10))
    line = f"- Use another `pnpm`. <!-- navin:{old_id} -->"
    (project.folder / "AGENTS.md").write_text(f"<!-- navin:begin -->\n{line}\n<!-- navin:end -->\n")
    note(project, Fix(run=timestamp(1_700_000_000 + 7.5 * 3600), id=old_id, action="add", file="AGENTS.md"))
    assert scan(project, log)["findings"][0]["fixed_in"] == ["AGENTS.md"]
    [effect] = json.loads(run("effect", log, "--json", "-p", project.folder).stdout)["fixes"]
    assert effect["before"]["mistakes"] == 5
    assert effect["since"]["mistakes"] == 2


def test_dismissing_a_message_also_ends_the_advice_about_its_calls(project):
    refused = bash("kiln build", "PreToolUse:Bash hook error: [guard.sh]: Ask first.", 1) | {
        "exit_code": None
    }
    project.go_live(repeated(refused, sessions=40))
    assert "kiln build" in project.advice()
    [found] = scan(project)["findings"]
    project.world("beliefs", "--discard", found["id"])
    assert project.advice() == ""


def test_a_project_that_pauses_is_not_aged_by_the_sessions_of_another(tmp_path):
    rows = rows_of(repeated(no_python()) + repeated(sessions=50, seed=1))
    days = count()
    starts = {}
    for row in rows:
        if row.session not in starts:
            starts[row.session] = timestamp(1_700_000_000 + next(days) * 86_400)
        row.ts = starts[row.session]
    project_of = {session: "paused" if at < 4 else "busy" for at, session in enumerate(starts)}
    judge = Thresholds.of(tmp_path).judge
    assert not Survey(rows, judge).findings[0].is_current
    assert Survey(rows, judge, project_of=project_of).findings[0].is_current
