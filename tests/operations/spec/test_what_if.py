import pytest

from navin.generated.catalogue import RULES
from tests.support.hooks import navin
from tests.support.learners import PolicyDriver, WorldDriver
from tests.support.places import corpus
from tests.support.project import run


def clause(report, text):
    return next(c for case in report["decisions"][0]["cases"] for c in case["clauses"] if c["clause"] == text)


def flips(project, *settings):
    report = navin(project, "spec", "diff", *(f"--set={setting}" for setting in settings))
    return [(flip["kind"], flip["recorded"], flip["would_be"]) for flip in report["flips"]]


def test_an_override_closes_a_real_gate_explain_names_the_clause_and_removing_it_reopens(
    project, override, tmp_path
):
    for command in (["on"], ["import", corpus("context-evaluator", tmp_path)], ["train"]):
        project.world(*command)
    path = override("ab: {min_spared: 95%}")
    assert project.world("run")["ab"]["verdict"] == "flat"
    found = clause(navin(project, "spec", "explain", "ab"), "spared_share >= min_spared")
    assert found["held"] is False
    assert found["shown"] == ["72%", "95%", "-23 points"]
    path.unlink()
    assert not project.world("status")["gate"]["open"]
    assert project.world("run")["gate"]["open"]


def test_explain_asks_what_if_and_changes_nothing(live):
    before, now = live.files(), navin(live, "spec", "explain", "world.ab")
    warnings = live.world("status")["ab"]["scores"]["warnings"]
    assert (now["verdict"], clause(now, "warnings < min_warnings")["distance"]) == ("gain", warnings - 5)
    assert navin(live, "spec", "explain", "ab", "--set", f"min_warnings={warnings + 1}")["verdict"] == "flat"
    assert navin(live, "spec", "explain", "ab", "--set", "spared=1")["verdict"] == "regress"
    assert navin(live, "spec", "explain", "gate", "--set", "exam=down")["verdict"] == "closed"
    assert live.files() == before


def test_every_rule_can_be_explained_in_an_empty_project_and_in_a_trained_one(project):
    def explained():
        results = {name: run("spec", "explain", name, "-p", project.folder) for name in RULES}
        assert {result.exit_code for result in results.values()} == {0}
        return {name for name, result in results.items() if "marked >" in result.stdout}

    assert "world.cut" in explained()
    project.start_policy()
    project.policy("train")
    assert explained() >= {
        "world.exam",
        "world.belief",
        "policy.ab",
        "policy.suite",
        "policy.radar",
        "policy.suggestion",
    }
    assert [one["about"] for one in navin(project, "spec", "explain", "suite")["decisions"]] == [
        "browser",
        "code",
        "desk",
    ]


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (["explain", "exma"], "did you mean `exam`?"),
        (["explain", "ab", "--set", "min_precison=1"], "did you mean `min_precision`?"),
        (["explain", "ab", "--set", "spared=-1"], "whole number"),
        (["explain", "ab", "--set", "spared"], "NAME=VALUE"),
        (["diff", "--set", "margin=5%"], "RULE.PARAM=VALUE"),
        (["diff", "--set", "gate.open=1"], "unknown rule"),
        (["diff", "--set", "ab.regress_precision=99%"], "must hold"),
    ],
)
def test_a_wrong_question_is_wrong_usage(project, words, says):
    report = navin(project, "spec", *words)
    assert report["status"] == 2
    assert says in report["reasons"][0]


def test_diff_shows_the_flips_before_any_file_changes(live, override):
    before, asked = live.files(), ("--set", "ab.min_warnings=500", "--set", "exam.margin=1%")
    report = navin(live, "spec", "diff", *asked)
    assert [(change["name"], change["direction"]) for change in report["changes"]] == [
        ("world.exam.margin", "looser"),
        ("world.ab.min_warnings", "stricter"),
    ]
    assert "gate goes from open to closed" in run("spec", "diff", *asked, "-p", live.folder).stdout
    assert (flips(live, "ab.min_warnings=500"), flips(live, "ab.min_warnings=4"), live.files()) == (
        [("A/B", "gain", "flat")],
        [],
        before,
    )
    override("ab: {min_warnings: 500}")
    assert flips(live) == [("A/B", "gain", "flat")]


def test_a_threshold_that_decides_what_is_counted_flips_the_ab(live):
    assert flips(live, "belief.min_sessions=99") == [("A/B", "gain", "flat")]


def test_diff_replays_the_kill_switch(live):
    WorldDriver(live).act(6, as_advised=False)
    assert flips(live, "cut.min_outcomes=5") == [("kill switch", "keep", "cut")]
    WorldDriver(live).act(4, as_advised=False)
    assert flips(live, "cut.min_outcomes=20") == [("kill switch", "cut", "keep")]


def test_diff_covers_the_policys_exams(project):
    driver = PolicyDriver(project)
    driver.start()
    for lesson in (driver.teach, driver.improve):
        lesson()
        project.policy("train")
    assert flips(project, "exam.min_steps=500") == [("exam", "up", "flat")] * 2 + [
        ("exam against N", "up", "flat")
    ]


def test_a_negated_fact_reads_as_it_is_written(live):
    assert clause(navin(live, "spec", "explain", "gate"), "not enabled")["held"] is False


def test_explain_decides_on_inputs_that_are_all_supposed(project):
    inputs = "baseline=up", "serving=up", "was_cut=false", "overtaken=false", "pauses=false"
    options = [word for pair in inputs for word in ("--set", pair)]
    assert navin(project, "spec", "explain", "world.activation", *options)["verdict"] == "activate"
    assert navin(project, "spec", "explain", "world.activation", *options[:-2])["verdict"] is None
