"""`spec diff` shows what a threshold would change in the project as it stands, or says that it cannot."""

import pytest

from navin.generated.catalogue import RULES
from navin.generated.previews import LIMITS
from tests.operations.test_effect import fix, log
from tests.support.calls import bash, history, no_python, read
from tests.support.hooks import navin
from tests.support.project import run
from tests.support.radar import blocked_fetch

PARAMETERS = [f"{rule.name}.{name}" for rule in RULES.values() for name in rule.parameters]


def diff(project, setting, *paths):
    return navin(project, "spec", "diff", "--set", setting, *paths)


def changed(project, setting, *paths):
    return {(own["kind"], own["before"], own["after"]) for own in diff(project, setting, *paths)["outcomes"]}


@pytest.fixture
def mistakes(project):
    """One mistake with a repair in three sessions, and one without in five. Then 25 sessions have neither."""
    calls = [
        call | {"session": f"p{at}"} for at in range(3) for call in (no_python(), bash("python3 app.py"))
    ]
    calls += [read("docs/old.md", exists=False) | {"session": f"d{at}"} for at in range(5)]
    calls += [bash("ls", session=f"q{at}") for at in range(25)]
    return project.log_of(call | {"ts": 1_700_000_000 + at * 7200} for at, call in enumerate(calls))


@pytest.mark.parametrize(
    ("rule", "name", "value"),
    [("finding", "min_sessions", 7), ("finding", "past_days", 1), ("repair", "min_sessions", 4)],
)
def test_it_foretells_what_scan_says_once_the_change_is_made(project, override, mistakes, rule, name, value):
    def scanned():
        findings = navin(project, "scan", mistakes)["findings"]
        return {own["id"]: (own["current"], own["text"], own["fix"], own["worked"]) for own in findings}

    before = scanned()
    foretold = diff(project, f"{rule}.{name}={value}", mistakes)
    override(f"{rule}: {{{name}: {value}}}")
    after = scanned()
    assert before != after
    assert {own["id"] for own in foretold["outcomes"]} == {
        id_ for id_ in before if before[id_] != after.get(id_)
    }
    assert foretold["findings"]["after"] == sum(current for current, *_ in after.values())
    assert navin(project, "spec", "diff", mistakes)["outcomes"] == foretold["outcomes"]


def test_the_text_names_each_finding_that_would_go_and_nothing_is_written(project, mistakes):
    text = run("spec", "diff", "--set", "finding.min_sessions=7", mistakes, "-p", project.folder).stdout
    assert "goes from 2 to 1" in text
    assert "current -> none: `docs/old.md`" in text
    assert "None of" not in text
    assert project.files() == {}


def test_it_shows_the_effect_of_a_fix_and_the_offer_to_remove_it(project):
    fix(project, log(project, "x" * 60))
    later = log(project, "x" * 60, "x" * 80)
    assert changed(project, "effect.negligible=1%", later) == {
        ("effect", "no_effect", "too_early"),
        ("removal", "remove", "keep"),
    }


def test_it_shows_advice_that_would_stop_and_a_training_that_would_be_refused(live):
    assert ("advice", "at a prompt", "none") in changed(live, "belief.min_sessions=99")
    assert changed(live, "world.budget.max_rows=5") == {("budget", "within", "over")}


def test_it_shows_advice_that_would_retire(project):
    calls = [*history(), *(bash("ls", session=f"later {at}") for at in range(25))]
    project.learn(call | {"ts": 1_700_000_000 + at * 7200} for at, call in enumerate(calls))
    assert changed(project, "standing.retire_days=1") == {("advice", "at a prompt", "none")}


def test_it_shows_that_the_policy_would_lose_its_radar(project):
    project.start_policy()
    assert ("radar", "up", "flat") in changed(project, "world.exam.min_rows=9999")


def test_an_edit_is_not_noted_in_the_journal_by_a_preview(live, override):
    override("finding: {min_sessions: 7}")
    before = live.files()
    assert navin(live, "spec", "diff")["changes"]
    assert live.files() == before


def test_in_an_empty_project_no_threshold_passes_for_previewed(project):
    for rule in RULES.values():
        for name, parameter in list(rule.parameters.items())[:1]:
            default = getattr(rule.defaults, name)
            value = parameter.low if default != parameter.low else parameter.high
            report = diff(project, f"{rule.name}.{name}={float(value):g}")
            assert [gap["name"] for gap in report["not_previewed"]] == [f"{rule.name}.{name}"]


def test_every_limit_is_about_a_rule_or_a_parameter():
    assert LIMITS.keys() - {"unused"} <= {*RULES, *PARAMETERS}


def test_it_shows_an_action_that_the_radar_would_rule_out(project):
    project.learn(history(blocked_fetch))
    project.policy("on")
    assert changed(project, "veto.min_calls=1000") == {("veto", "veto", "none")}
