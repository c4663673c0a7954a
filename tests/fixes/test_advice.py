"""Advice does not repeat a fix, and does not bring back what a person turned down."""

import pytest

from navin.generated.host_list import HOSTS
from navin.integrations.hooks.files import HookFiles
from navin.integrations.hooks.handler import Handler
from navin.integrations.hosts.registry import part
from navin.storage.system import IS_WINDOWS
from tests.fixes.conftest import NO_SETTING, committed, ids, navin, reviewed
from tests.support.calls import history, no_python
from tests.support.project import Project, run
from tests.support.repositories import worked_in

ADVICE = "`python` is not installed"


@pytest.fixture
def live(repo):
    project = Project(repo)
    project.go_live(history(lambda rng: [no_python()]))
    worked_in(repo, no_python())
    return project


def heard(project, name, session):
    fields = {
        "hook_event_name": "UserPromptSubmit",
        "prompt": "Go.",
        "session_id": session,
        "cwd": str(project.folder),
    }
    event = part(HOSTS[name], "events").HostEvent(HOSTS[name], fields)
    return str(Handler(HookFiles(str(project.folder)), "all", event).handle())


@pytest.mark.parametrize("options", [[], ["--settings"]])
def test_only_a_host_that_no_fix_reaches_still_gets_the_advice(live, options):
    assert ADVICE in heard(live, "claude-code", "running")
    report = navin("fix", "--yes", *options)
    assert bool(report["settings"]) == bool(options and not IS_WINDOWS)
    assert "navin:" not in heard(live, "claude-code", "running")
    for session in ("a", "b"):
        assert ADVICE not in heard(live, "claude-code", session)
        assert ADVICE in heard(live, "codex", f"codex-{session}")
    navin("fix", "--undo", "--yes")
    assert ADVICE in heard(live, "claude-code", "c")


def test_a_teammates_line_counts_also_in_an_imported_file(live):
    assert ADVICE in heard(live, "claude-code", "a")
    committed(
        live.folder, {"CLAUDE.md": "@docs/rules.md\n", "docs/rules.md": f"- No. <!-- navin:{ids()[0]} -->\n"}
    )
    assert ADVICE not in heard(live, "claude-code", "b")


def test_a_declined_finding_gives_no_advice_until_that_is_undone(live):
    reviewed(*NO_SETTING, "no")
    assert live.advice() == ""
    assert live.world("set", "advise", "on")["lines"] == []
    navin("fix", "--undo", "--yes", *ids())
    assert ADVICE in live.advice()


def test_switching_advice_on_shows_its_lines(live):
    assert ADVICE in run("agi", "world", "set", "advise", "on").stdout
    assert live.world("set", "advise", "off")["lines"] is None
