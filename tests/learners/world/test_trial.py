from itertools import cycle

import pytest

import navin
from navin.learners.world import trial
from tests.faults.agents import hook
from tests.support.calls import bash, history, no_python
from tests.support.hooks import navin as command
from tests.support.project import read_lines, run

ASKED = "Bash", {"command": "python app.py"}


def draws(project):
    path = project.world.folder / "trial.jsonl"
    return [draw["withheld"] for draw in read_lines(path)] if path.exists() else []


@pytest.fixture
def tried(project):
    project.go_live(history())
    project.world("set", "trial", "on")
    return project


@pytest.fixture
def tosses(monkeypatch):
    return lambda *results: monkeypatch.setattr(trial, "toss", cycle(results).__next__)


def test_a_fifth_is_withheld():
    assert 0.18 < sum(trial.toss() for _ in range(20_000)) / 20_000 < 0.22


def test_it_is_off_by_default(project, tosses):
    tosses(True)
    project.go_live(history())
    report = command(project, "effect")["trial"]
    assert project.advice()
    assert draws(project) == []
    assert report["on"] is False
    assert report["verdict"] == "too_early"


@pytest.mark.parametrize("withheld", [True, False])
def test_one_draw_holds_for_a_conversation_and_for_its_tool(tried, tosses, withheld):
    tosses(withheld, not withheld)
    tried.world("set", "skip_hint", "on")
    for _ in range(2):
        with navin.open(tried.folder) as opened:
            session, [predict] = opened.session("s"), opened.tools()
            given = [session.begin_turn(), session.advice(), predict(*ASKED)["ok"]]
            assert draws(tried) == [withheld]
            given += [session.observe("Read", {"file_path": "a.py"}, "text") for _ in range(2)][1:]
            assert list(map(bool, given)) == [not withheld] * 4


def test_the_tool_is_silent_while_a_withheld_conversation_could_be_asking(tried, tosses):
    tosses(True, False)
    with navin.open(tried.folder) as opened:
        [predict] = opened.tools()
        for step in (
            opened.session("a").begin_turn,
            opened.session("b").begin_turn,
            opened.session("a").end_turn,
        ):
            assert not predict(*ASKED)["ok"]
            step()
        assert predict(*ASKED)["ok"]


def test_with_hooks_the_draw_outlasts_a_compaction_and_reaches_the_server(tried, tosses):
    tosses(True, False)
    predict = tried.tools()["world_predict"]
    assert not hook(tried, "UserPromptSubmit", "a", prompt="Go.")
    assert hook(tried, "UserPromptSubmit", "b", prompt="Go.")
    assert hook(tried, "SessionStart", "a", source="compact") == {}
    assert not predict(*ASKED)["ok"]
    hook(tried, "Stop", "a")
    assert predict(*ASKED)["ok"]
    assert draws(tried) == [True, False]


def test_a_conversation_that_is_under_way_takes_no_part(tried, tosses):
    tosses(True)
    tried.observe([bash("ls", session="has made a call")])
    tried.world("set", "trial", "off")
    with navin.open(tried.folder) as opened:
        opened.session("was advised").begin_turn()
        tried.world("set", "trial", "on")
        assert all(opened.session(name).begin_turn() for name in ("has made a call", "was advised"))
    assert draws(tried) == []


def test_nothing_is_withheld_without_a_call_log(tried, tosses):
    tosses(True)
    tried.world("set", "log", "off")
    assert tried.advice()
    assert "call log is off" in run("effect", "-p", tried.folder).stdout


@pytest.mark.parametrize("by", ["adding", "mending", "a teammate"])
def test_a_line_that_fix_wrote_is_not_tried(project, tosses, by):
    tosses(True)
    pnpm = bash("pnpm install", "bash: pnpm: command not found", 127)
    project.go_live(history(lambda rng: [no_python(), bash("python3 app.py"), pnpm]))
    project.world("set", "trial", "on")
    ids = {found["text"].split("`")[1]: found["id"] for found in command(project, "scan")["findings"]}
    texts = {
        "adding": "",
        "mending": "Run `python app.py`.",
        "a teammate": f"- No. <!-- navin:{ids['python']} -->",
    }
    (project.folder / "CLAUDE.md").write_text(texts[by])
    assert by == "a teammate" or command(project, "fix", "--yes", ids["python"])["changes"]
    assert project.advice() == ""
    assert [list(draw["lines"]) for draw in read_lines(project.world.folder / "trial.jsonl")] == [
        [ids["pnpm"]]
    ]


@pytest.mark.parametrize(("errs_when_advised", "verdict"), [(False, "helped"), (True, "harmed")])
def test_conversations_are_counted_and_not_calls(tried, tosses, errs_when_advised, verdict):
    tosses(True, False, False, False, False)
    with navin.open(tried.folder) as opened:
        opened.session("makes no call").begin_turn()
        for session in map(opened.session, range(40)):
            errs = bool(session.begin_turn()) == errs_when_advised
            for call in [no_python()] * 3 if errs else [bash("python3 app.py")]:
                session.observe(call["tool"], call["args"], call["result"], exit_code=call["exit_code"])
    report = command(tried, "effect")["trial"]
    counts = [(report[side]["sessions"], report[side]["mistakes"]) for side in ("withheld", "advised")]
    assert counts == ([(8, 0), (32, 32)] if errs_when_advised else [(8, 8), (32, 0)])
    assert (report["verdict"], report["lines"][0]["verdict"]) == (verdict, verdict)
    assert "it caused" in run("effect", "-p", tried.folder).stdout


def test_effect_names_a_flag_file_that_cannot_be_read(tried):
    (tried.home / "world-model.json").write_text('{"trial": true,}')
    assert "not JSON at line 1" in run("effect", "-p", tried.folder).stdout
