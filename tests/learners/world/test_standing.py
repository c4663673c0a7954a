"""When one line of advice leaves, and when it comes back."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import navin
from tests.support.calls import bash, history, no_python, read, tool
from tests.support.hooks import NO_PYTHON, Host

NO_PNPM = bash("pnpm install", "bash: pnpm: command not found", 127)
DAY, LAST_FAILURE = 86_400, 1_700_000_000 + 39 * 3600 + 7


def named(advice):
    return sorted(line.split("`")[1] for line in advice.splitlines())


def outcomes(project):
    return project.world("status")["live_window"]


def p_useless(project):
    return project.world("predict", "Bash", "--args", '{"command": "python app.py"}')["p_useless"]


@pytest.fixture
def two_lines(project):
    project.go_live(history(lambda rng: [no_python(), NO_PNPM]))
    assert named(project.advice()) == ["pnpm", "python"]
    return project


@pytest.fixture
def programs(tmp_path, monkeypatch):
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return folder


def test_a_program_that_is_installed_later_takes_only_its_own_line_away(two_lines, programs):
    host = Host(two_lines)
    host.bash("python app.py", 1, NO_PYTHON)
    assert named(host.prompt()) == ["pnpm", "python"]
    (programs / "python").touch(0o755)
    assert host.prompt() == "navin: the earlier advice on `python` is withdrawn."
    host.bash("python app.py", 2)
    assert (named(host.prompt(session="new")), outcomes(two_lines)) == (["pnpm"], {"outcomes": 1, "right": 1})


@pytest.mark.parametrize("was_absent_once", [False, True])
def test_a_stub_that_fails_while_it_is_on_the_path_has_not_appeared(two_lines, programs, was_absent_once):
    if was_absent_once:
        two_lines.observe([no_python()])
    (programs / "python").touch(0o755)
    two_lines.observe([no_python()])
    assert "`python`" in two_lines.advice()


def test_an_import_cannot_know_what_was_on_the_path(two_lines, programs):
    (programs / "python").touch(0o755)
    assert "`python`" in two_lines.advice()


@pytest.mark.parametrize("log", ["on", "off"])
@pytest.mark.parametrize("at_once", [True, False])
def test_mending_one_mistake_counts_once_and_cuts_nothing(two_lines, log, at_once):
    two_lines.world("set", "log", log)
    for calls in [[bash("python app.py")] * 12] if at_once else [[bash("python app.py")]] * 12:
        two_lines.observe(calls)
    assert (named(two_lines.advice()), outcomes(two_lines)) == (["pnpm"], {"outcomes": 1, "right": 0})

    two_lines.observe([no_python()])
    assert named(two_lines.advice()) == ["pnpm", "python"]
    two_lines.observe([bash("python app.py", "1 failed", 1)])
    assert (named(two_lines.advice()), outcomes(two_lines)) == (["pnpm"], {"outcomes": 2, "right": 0})


def test_hooks_that_run_at_the_same_time_count_a_refutation_once(two_lines):
    host = Host(two_lines)
    with ThreadPoolExecutor(6) as calls:
        list(calls.map(lambda number: host.bash("python app.py", number, session=str(number)), range(6)))
    assert outcomes(two_lines) == {"outcomes": 1, "right": 0}


def test_an_answer_behind_a_hidden_status_and_a_discarded_belief_are_not_scored(two_lines):
    two_lines.world("beliefs", "--discard", "pnpm")
    two_lines.observe(
        [bash("python a.py | tail"), bash("python a.py | grep x", "", 1), bash("pnpm install")] * 10
    )
    assert (named(two_lines.advice()), outcomes(two_lines)["outcomes"]) == (["python"], 0)


def test_a_withdrawn_belief_is_no_longer_predicted(two_lines):
    assert p_useless(two_lines) > 0.9
    two_lines.observe([bash("python app.py")])
    assert p_useless(two_lines) < 0.3


def later(project, sessions, days, calls=()):
    """Sessions without the mistake. The last ends some days after its last failure, and is read first."""
    quiet = [
        call | {"session": f"quiet-{days}-{number}", "ts": LAST_FAILURE + days * DAY - number * 60}
        for number in range(sessions)
        for call in [bash("ls"), *calls]
    ]
    project.world("import", project.log_of(quiet))


@pytest.mark.parametrize(("sessions", "days", "stays"), [(20, 30, False), (19, 300, True), (200, 29, True)])
def test_a_line_retires_after_30_days_and_20_sessions(project, sessions, days, stays):
    project.go_live(history())
    later(project, sessions, days)
    assert bool(project.advice()) == stays


def test_one_failure_brings_a_retired_line_back_and_old_logs_do_not(two_lines):
    later(two_lines, 25, 40, [NO_PNPM])
    two_lines.world("import", two_lines.log_of(history(lambda rng: [], first=-500, seed=1)))
    assert named(two_lines.advice()) == ["pnpm"]
    two_lines.observe([no_python()])
    assert (named(two_lines.advice()), outcomes(two_lines)["outcomes"]) == (["pnpm", "python"], 0)


def test_live_sessions_age_a_line_too(project):
    project.go_live(history())
    project.observe([bash("ls", session=str(number)) for number in range(19)])
    assert project.advice()
    project.observe([bash("ls", session="one more")])
    assert project.advice() == ""


@pytest.mark.parametrize("name", ["latest.json", "absent.json"])
def test_a_damaged_note_costs_no_advice_and_a_newer_one_is_left_alone(two_lines, programs, name):
    path = two_lines.world.folder / name
    path.write_text("{")
    assert named(two_lines.advice()) == ["pnpm", "python"]
    path.write_text('{"v": 2}')
    two_lines.observe([no_python()])
    two_lines.world.run("import", two_lines.log_of(history(sessions=1, seed=1)))
    assert json.loads(path.read_text()) == {"v": 2}


@pytest.fixture
def four_lines(project):
    project.go_live(
        history(lambda rng: [*(read(f"{name}.cfg", exists=False) for name in "abc" * 2), no_python()])
    )
    return project


@pytest.mark.parametrize(
    "failure", [{"error": NO_PYTHON}, {"tool_response": {"stdout": "bash: python: command not found"}}]
)
def test_a_warning_without_room_is_given_once_when_its_call_fails(four_lines, failure):
    host, event = Host(four_lines), "PostToolUseFailure" if "error" in failure else "PostToolUse"
    assert (named(host.prompt()), host.bash("ls", 0)) == (["a.cfg", "b.cfg", "c.cfg"], "")
    call = {
        "tool_name": "Bash",
        "tool_input": {"command": "python app.py" if "error" in failure else "python app.py | tail"},
    }
    heard = [host.hears(event, **call, **failure, tool_use_id=id_) for id_ in "ab"]
    assert (list(map(named, heard)), host.prompt()) == ([["python"], []], "")


def test_a_python_agent_gets_that_warning_too(four_lines):
    with navin.open(four_lines.folder) as opened:
        session = opened.session("s")
        session.begin_turn()
        assert session.observe("Read", {"file_path": "a.cfg"}, "File does not exist.", True) == ""
        said = session.observe(
            "Bash", {"command": "python a.py"}, "bash: python: command not found", exit_code=127
        )
        assert named(said) == ["python"]


def test_mending_a_mistake_with_many_forms_counts_once(project):
    files = [f"part{letter}.py" for letter in "abcdefghijkl"]
    too_large = "File content (40000 tokens) exceeds maximum allowed tokens (25000)."
    mistakes = [tool("Read", too_large, True, file_path=name) for name in files]
    project.go_live(history(lambda rng: [NO_PNPM, *mistakes]))
    assert len(project.advice().splitlines()) == 2
    project.observe(list(map(read, files)))
    assert (named(project.advice()), outcomes(project)) == (["pnpm"], {"outcomes": 1, "right": 0})
    project.observe([mistakes[5], read(files[5])])
    assert outcomes(project) == {"outcomes": 2, "right": 0}


@pytest.mark.parametrize(("days", "spared"), [(29, 1), (31, 0)])
def test_a_backtest_retires_lines_too(project, days, spared):
    def replayed(calls):
        return project.world("backtest", project.log_of(calls))["shown"]["spared"]

    quiet = history(lambda rng: [], 21, seed=1, first=19 + days * 24)
    relapse = history(sessions=1, seed=2, first=41 + days * 24)
    assert replayed([*history(), *quiet, *relapse]) - replayed(history()) == spared
