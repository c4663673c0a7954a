import json

import pytest

from tests.support.calls import bash, history, no_python, read, tool


def p_useless(project, name, **args):
    return project.world("predict", name, "--args", json.dumps(args))["p_useless"]


def test_a_stale_path_is_warned_about_alone_until_it_exists(project):
    project.go_live(history(lambda rng: [read("lint.yml", exists=False), read("lint.yaml"), read("ci.yml")]))
    assert project.advice().startswith("navin: `lint.yml` is missing")
    assert project.advice().endswith("Use `lint.yaml` instead.")
    assert p_useless(project, "Read", file_path="lint.yml") > 0.9
    assert p_useless(project, "Bash", command="cat ./lint.yml") > 0.9
    assert p_useless(project, "Read", file_path="ci.yml") < 0.2
    assert p_useless(project, "Read", file_path="new.yml") < 0.8
    (project.folder / "lint.yml").touch()
    assert project.advice() == ""


def test_a_missing_target_leaves_the_others_alone(project):
    missing = bash("make serve", "make: *** No rule to make target 'serve'.  Stop.", 2)
    project.go_live(history(lambda rng: [missing, bash("make test")]))
    assert "`make serve`" in project.advice()
    assert "make test" not in project.advice()
    assert p_useless(project, "Bash", command="make serve") > 0.9
    assert p_useless(project, "Bash", command="make test") < 0.1


def test_heredocs_with_varying_bodies_are_one_belief(project):
    def trap(rng):
        body = f" - <<EOF\nprint({rng.random()})\nEOF"
        return [no_python("python" + body), bash("python3" + body)]

    project.go_live(history(trap))
    [belief] = project.world("beliefs")["beliefs"]
    assert (belief["key"], belief["instead"], belief["sessions"]) == ("program:python", "python3", 40)
    assert "Use `python3` instead" in project.advice()


def test_no_way_round_a_denial_is_offered(project):
    denied = bash("npm install", "npm error code E403", 1)
    project.go_live(history(lambda rng: [denied, bash("pnpm install")]))
    assert "`npm install` is denied" in project.advice()
    assert "pnpm" not in project.advice()


def test_advice_is_three_lines_ranked_by_calls_spared(project):
    def trap(rng):
        return [
            read(f"{name}.cfg", exists=False)
            for retries, name in enumerate("abcde", 1)
            for _ in range(retries)
        ]

    project.go_live(history(trap))
    assert [line.split("`")[1] for line in project.advice().splitlines()] == ["e.cfg", "d.cfg", "c.cfg"]


def test_advice_is_at_most_400_characters(project):
    folder = "infrastructure/environments/production/observability/dashboards/kubernetes"
    calls = [
        read(f"{folder}/{name}.{end}", end == "yaml")
        for name in ("nodes", "pods", "jobs")
        for end in ("yml", "yaml")
    ]
    project.go_live(history(lambda rng: calls))
    assert 200 < len(project.advice()) <= 400


@pytest.mark.parametrize("keeps_a_journal", ["on", "off"])
def test_a_contradicted_belief_leaves_at_once_but_a_hidden_status_contradicts_nothing(
    project, keeps_a_journal
):
    project.go_live(history())
    project.world("set", "log", keeps_a_journal)
    project.observe([bash("python app.py | tail")])
    assert "`python`" in project.advice()
    project.observe([bash("python app.py")])
    assert project.advice() == ""


def test_a_reliable_error_is_a_belief_and_a_prediction_but_no_advice(project):
    project.go_live(history(lambda rng: [no_python(), bash("npm test", "boom", 1)]))
    assert "`npm test` keeps failing" in project.world.text("beliefs")
    assert "npm" not in project.advice()
    predicted = project.world("predict", "Bash", "--args", '{"command": "npm test"}')
    assert (predicted["cls"], sum(predicted["p"].values())) == ("error", pytest.approx(1))
    assert set(predicted["evidence"][0]["counts"]) == {"error"}
    assert "`npm test` fails" in project.world.text("predict", "Bash", "--args", '{"command": "npm test"}')


def test_a_missing_record_says_nothing_about_its_tool(project):
    project.learn(history(lambda rng: [tool("get_user", "Error: user not found", True, id=rng.random())]))
    assert project.world("beliefs")["beliefs"] == []


@pytest.mark.parametrize("args", ["{", "[1]"])
def test_predict_says_what_its_arguments_must_be(project, args):
    assert '--args \'{"command"' in project.world.refused("usage", "predict", "Bash", "--args", args)


@pytest.mark.parametrize(
    ("name", "args", "said"),
    [
        ("Bahs", {"command": "ls"}, "did you mean `bash`?"),
        ("Bash", {"comand": "ls"}, "did you mean `command`?"),
        ("Bash", {}, "the call has no `command` argument"),
    ],
)
def test_predict_gives_no_chances_for_a_call_that_it_cannot_read(project, name, args, said):
    project.learn(history())
    printed = project.world.text("predict", name, "--args", json.dumps(args))
    assert said in " ".join(printed.split())
    assert "%" not in printed


def test_predict_says_whether_it_has_seen_the_call(project):
    project.learn(history())
    asked = [json.dumps({"command": command}) for command in ("python a.py", "cargo build")]
    answers = [project.world("predict", "Bash", "--args", args) for args in asked]
    assert [(own["seen_before"], own["misread"]) for own in answers] == [(True, None), (False, None)]
