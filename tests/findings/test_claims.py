"""A sentence is replayed on the history before navin says it."""

import json

from tests.support.calls import bash, history, no_python, read
from tests.support.findings import findings_in, repeated, scan
from tests.support.project import run

REFUSED = bash("az vault keys delete -n a", "ERROR: permission denied: this needs an owner", 1)


def lines_for(project, calls):
    result = run("fix", "--from", project.log_of(calls), "--dry-run", "--json", "-p", project.folder)
    changes = json.loads(result.stdout)["changes"]
    return [line for change in changes for line in change["diff"] if line.startswith("+- ")]


def test_a_sentence_is_narrowed_to_the_sub_command_that_fails(tmp_path):
    [found] = findings_in(tmp_path, repeated(REFUSED, bash("az vault show"), bash("az vault keys list")))
    assert found["text"] == "`az vault keys delete` is denied."


def test_a_sentence_is_narrowed_to_the_option_that_fails(tmp_path):
    refused = bash("kiln list --secrets", "error: permission denied: not for you", 1)
    [found] = findings_in(tmp_path, repeated(bash("kiln list"), refused))
    assert found["text"] == "`kiln list --secrets` is denied."


def test_without_its_transcripts_a_narrowed_finding_has_its_id_and_only_counts(project):
    log = project.log_of(repeated(bash("az vault show"), REFUSED, bash("az vault show")))
    project.world("on")
    project.world("import", log)
    [stored] = scan(project)["findings"]
    assert stored["id"] == scan(project, log)["findings"][0]["id"]
    assert stored["text"] == "`az vault` failed with the same error in 4 of 11 calls."
    assert stored["fix"] is None


def test_a_call_that_also_works_gets_counts_and_no_line(project):
    calls = repeated(no_python(), bash("python3 app.py"), bash("python app.py 2>&1 | tail"))
    [found] = scan(project, project.log_of(calls))["findings"]
    assert found["text"] == "`python` failed with the same error in 4 of 8 calls."
    assert found["worked"] == "`python3` worked instead."
    assert found["fix"] is None
    assert lines_for(project, calls) == []


def test_nine_calls_in_ten_are_enough_for_a_line(project):
    hidden = bash("python app.py 2>&1 | tail")
    assert lines_for(project, repeated(*[no_python()] * 9, hidden))
    assert lines_for(project, repeated(*[no_python()] * 8, hidden)) == []


def test_a_call_whose_error_is_thrown_away_counts_for_nothing(tmp_path):
    calls = repeated(
        no_python(), bash("python app.py 2>/dev/null; ls"), bash("python app.py 2>&1 | grep ok; ls")
    )
    [found] = findings_in(tmp_path, calls)
    assert found["text"] == "`python` is not installed, or is not on the PATH."


def test_calls_before_the_first_failure_do_not_count(tmp_path):
    calls = repeated(bash("python app.py"), sessions=10) + repeated(no_python(), first=10)
    [found] = findings_in(tmp_path, calls)
    assert found["text"] == "`python` is not installed, or is not on the PATH."


def test_one_folder_is_no_fix_for_calls_that_worked_in_several(tmp_path):
    folders = iter(["api", "api", "api", "web", "web"])
    lost = bash("cargo test", "error: could not find `Cargo.toml` in `/app` or any parent directory", 101)
    [found] = findings_in(tmp_path, history(lambda rng: [lost, bash(f"cd {next(folders)} && cargo test")], 5))
    assert found["worked"] == "It worked from `api` or `web`."
    assert found["fix_from"] == "catalogue"


def test_options_that_were_dropped_together_are_named_together(tmp_path):
    failed = bash("docker exec -it db ls", "the input device is not a TTY", 1)
    [found] = findings_in(tmp_path, repeated(failed, bash("docker exec db ls")))
    assert found["text"].startswith("`docker exec -i -t` needs a terminal")


def test_a_pattern_that_should_expand_is_not_to_be_quoted(tmp_path):
    [found] = findings_in(tmp_path, repeated(bash("rm -f *.db", "zsh:1: no matches found: *.db", 1)))
    assert "`find " in found["fix"]
    assert not found["fix"].startswith("Quote")


def test_a_path_that_comes_and_goes_is_no_warning(tmp_path):
    def warns(calls):
        return [found["warns"] for found in findings_in(tmp_path, calls)]

    gone = read("site/index.html", exists=False)
    assert warns(repeated(gone, sessions=40)) == [True]
    assert warns(repeated(read("dist/index.html", exists=False), sessions=40)) == [False]
    came_back = repeated(read("site/index.html"), sessions=1, first=4)
    assert warns(repeated(gone) + came_back + repeated(gone, sessions=40, first=5)) == [False]


def test_a_mistake_that_has_ended_ranks_below_a_smaller_one_that_goes_on(tmp_path):
    old = repeated(*[no_python()] * 3, sessions=10)
    between = repeated(sessions=100, first=10)
    recent = repeated(bash("glaze", "bash: glaze: command not found", 127), sessions=3, first=110)
    findings = findings_in(tmp_path, old + between + recent)
    assert [found["calls"] for found in findings] == [3, 30]
    assert all(found["current"] for found in findings)
