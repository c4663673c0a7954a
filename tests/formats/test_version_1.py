"""Each stored project of format version 1 opens whole, and goes on from where it was."""

import pytest

from tests.formats.stored import RELEASES, answers, own_files, restored
from tests.support.calls import history
from tests.support.episodes import FIX, routine
from tests.support.hooks import Host, navin


def of_those_that_kept(answer):
    return pytest.mark.parametrize("release", [name for name in RELEASES if answer in answers(name)])


of_each = pytest.mark.parametrize("release", RELEASES)
of_the_first = pytest.mark.parametrize("release", ["v1"])
with_fixes = of_those_that_kept("fixes")


@pytest.fixture
def stored(release, project, home):
    return restored(release, project, home)


@pytest.fixture
def then(release):
    return answers(release)


@of_each
@pytest.mark.parametrize("name", ["world", "policy"])
def test_it_stands_where_it_stood_and_earns_the_same_scores(stored, then, name):
    cli, then = getattr(stored, name), then[name]
    status = cli("status")
    assert {key: status[key] for key in then["status"]} == then["status"]
    assert len(cli("log", "-n", 1000)["rows"]) == status["rows"]
    assert (cli.events(), cli("checkpoints")["checkpoints"]) == (then["events"], then["checkpoints"])
    assert (cli("exam")["scores"], cli("ab")["scores"]) == (then["exam"], then["ab"])


@of_the_first
def test_it_advises_as_it_did(stored, then):
    (warning, suggestion), then = stored.advice(FIX).splitlines(), then["advice"].splitlines()
    assert (warning.split("`")[1::2], suggestion) == (then[0].split("`")[1::2], then[1])
    assert warning.endswith("Use `python3` instead.")


@of_each
def test_it_predicts_as_it_did(stored, then):
    predicted = stored.world("predict", "Bash", "--args", '{"command": "pytest -q"}')
    assert predicted["p"] == pytest.approx(then["predict"])
    assert stored.policy("next", FIX, "--prev", "grep:ok")["p"] == pytest.approx(then["next"])


@of_each
def test_its_imports_are_remembered_and_it_learns_on(stored):
    assert stored.policy("import", stored.log_of(routine(cases=36)))["added"] == 0
    stored.world("import", stored.log_of(history(seed=1, first=40)))
    for cli in (stored.world, stored.policy):
        trained = cli("train")
        assert (trained["unreadable_rows"], trained["versus_baseline"]["verdict"]) == (0, "up")


@of_each
def test_its_published_adapter_can_be_adopted(stored):
    stored.policy("rollback")
    assert stored.policy("adopt", "shop")["activated"]


@of_the_first
def test_its_conversation_goes_on(stored):
    host = Host(stored)
    host.bash("ls", "call-2")
    assert stored.world("log", "-n", 1)["rows"][0]["previous_key"] == "grep"
    assert "not installed" not in host.prompt()
    assert host.errors() == []


@with_fixes
def test_its_findings_outlast_the_transcripts_and_one_stays_discarded(stored, then):
    found = {one["id"]: [one["calls"], one["sessions"]] for one in navin(stored, "scan")["findings"]}
    assert (found, stored.world("beliefs")["discarded"]) == (then["findings"], then["discarded"])


@with_fixes
def test_its_trial_and_its_fixes_are_still_counted(stored, then):
    effect = navin(stored, "effect")
    assert {side: effect["trial"][side] for side in then["trial"]} == then["trial"]
    assert {fix["id"]: [fix["before"], fix["since"]] for fix in effect["fixes"]} == then["fixes"]


@pytest.mark.parametrize("release", ["v1_with_fixes"])
def test_its_last_run_can_be_undone(stored):
    assert len(navin(stored, "fix", "--undo", "--yes")["changes"]) == 3
    assert (stored.folder / "CLAUDE.md").read_text().endswith("The linter reads lint.yml.\n")
    assert not (stored.folder / "CLAUDE.local.md").exists()


@of_those_that_kept("actions")
def test_each_thing_that_fix_did_can_be_undone(stored, then):
    undone = navin(stored, "fix", "--undo", "--yes", *then["actions"])
    assert {change["id"] for change in undone["changes"]} == then["actions"].keys()
    assert own_files(stored) == then["undone"]
    assert stored.world("beliefs")["discarded"] == []


@of_each
def test_its_files_match_todays_schemas(stored):
    assert navin(stored, "spec", "check")["ok"]


@with_fixes
def test_it_still_knows_what_the_rewards_add(stored):
    assert stored.policy("status")["reward"]["failed_runs"] == 27
