import time

import pytest

from tests.support.calls import bash, no_python, read
from tests.support.hooks import navin
from tests.support.project import run

MISSING, REPAIRED = [read("docs/old.md", exists=False)], [no_python(), bash("python3 app.py")]


def log(project, before="", since="", mistake=MISSING, dated=True):
    """A session for each sign, `x` with the mistake. Those since lie in the future, so after any fix."""
    hours = [*range(-len(before) - 1, -1), *range(1, len(since) + 1)]
    return project.log_of(
        call | {"session": f"hour {hour}"} | ({"ts": int(time.time()) + hour * 3600 + step} if dated else {})
        for hour, sign in zip(hours, before + since, strict=True)
        for step, call in enumerate([bash("ls"), *mistake] if sign == "x" else [bash("ls")])
    )


def fix(project, path):
    [found] = navin(project, "scan", path)["findings"]
    assert navin(project, "fix", "--yes", found["id"], "--from", path)["changes"]
    return found["id"]


def effect(project, path):
    [own] = navin(project, "effect", path)["fixes"]
    return own


def counts(own):
    return [(own[side]["mistakes"], own[side]["sessions"]) for side in ("before", "since")]


@pytest.mark.parametrize(("mistake", "before"), [(MISSING, (2, 4)), (REPAIRED, (3, 6))])
def test_the_sessions_up_to_the_finding_are_left_out(project, mistake, before):
    fix(project, log(project, "..x.x.x.xx.", mistake=mistake))
    own = effect(project, log(project, "..x.x.x.xx.", "x..", mistake))
    assert (counts(own), own["verdict"]) == ([before, (1, 3)], "too_early")


def test_it_needs_no_hooks_outlasts_the_transcripts_and_claims_no_cause(project):
    fix(project, log(project, "x." * 20))
    before, later = project.files(), log(project, since="." * 25)
    own, text = effect(project, later), run("effect", later, "-p", project.folder).stdout
    assert counts(own) == [(17, 35), (0, 25)]
    assert own["verdict"] == "helped"
    assert own["removable"] is False
    assert own["interval"][0] < own["difference"] < own["interval"][1]
    assert "before and after" in text
    assert "caused" not in text
    assert project.files() == before


def test_a_mended_line_is_measured_too(project):
    renamed = [read("lint.yml", exists=False), read("lint.yaml")]
    (project.folder / "AGENTS.md").write_text("See `lint.yml`.\n")
    fix(project, log(project, "x" * 60, mistake=renamed))
    own = effect(project, log(project, since="x" * 80, mistake=renamed))
    assert own["action"] == "mend"
    assert own["verdict"] == "no_effect"
    assert own["removable"] is False


def test_a_line_that_changed_nothing_is_offered_for_removal_and_comes_back_only_by_name(project):
    id_ = fix(project, log(project, "x" * 60))
    later = log(project, "x" * 60, "x" * 80)
    assert effect(project, later)["verdict"] == "no_effect"
    assert effect(project, later)["removable"]
    assert f"navin fix {id_} --from" in run("effect", later, "-p", project.folder).stdout
    assert navin(project, "fix", "--yes", "--from", later)["changes"] == []
    assert navin(project, "fix", "--yes", id_, "--from", later)["changes"][0]["action"] == "remove"
    even_later = log(project, "x" * 60, "x" * 90)
    assert navin(project, "fix", "--yes", "--from", even_later)["changes"] == []
    assert "changed nothing" in navin(project, "fix", "--dry-run", "--from", even_later)["notes"][0]
    assert navin(project, "effect", later)["fixes"] == []
    navin(project, "fix", "--undo", "--yes")
    assert effect(project, later)["removable"]


def test_a_line_that_ended_a_rare_mistake_stays(project):
    before = "xxx" + ("." * 49 + "x") * 4
    fix(project, log(project, before))
    own = effect(project, log(project, since="." * 100))
    assert own["verdict"] == "no_effect"
    assert own["removable"] is False


def test_a_burst_that_ended_by_itself_is_never_helped(project):
    fix(project, log(project, ".....xxx", mistake=REPAIRED))
    assert effect(project, log(project, since="." * 1000))["verdict"] == "too_early"


def test_a_log_without_times_is_not_taken_for_later_sessions(project):
    fix(project, path := log(project, "x" * 9, dated=False))
    assert (counts(effect(project, path))[1], navin(project, "effect", path)["undated"]) == ((0, 0), 9)


def test_a_line_that_was_deleted_is_marked(project):
    fix(project, path := log(project, "xxxxxx"))
    assert not effect(project, path)["is_gone"]
    assert "no session to count since" in run("effect", path, "-p", project.folder).stdout
    (project.folder / "AGENTS.md").write_text("")
    assert effect(project, path)["is_gone"]


def test_with_nothing_to_compare_it_says_so_and_writes_nothing(project):
    report = navin(project, "effect")
    assert (report["status"], report["fixes"], report["trial"]["verdict"], project.files()) == (
        0,
        [],
        "too_early",
        {},
    )
