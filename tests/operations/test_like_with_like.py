"""`navin effect` compares the sessions just before a fix with those since, of one host and model."""

import time

import pytest

from navin.fixes.effects import Meter
from navin.generated.fixes.records import Fix
from navin.history.project import ProjectHistory
from navin.storage.clock import timestamp
from navin.storage.ledger import Ledger
from tests.support import logs
from tests.support.hooks import navin
from tests.support.project import run, write_lines

OFTEN = "xxx" + "x." * 15
CLEAN = "." * 40


def claude(name, model, command, output, failed):
    asked = logs.claude_use(name, "Bash", {"command": command}, session=name)
    asked["message"]["model"] = model
    answer = f"Exit code 127\n{output}" if failed else output
    return [asked, logs.claude_result(name, answer, session=name, is_error=failed)]


def codex(name, model, command, output, failed):
    answer = f"Wall time: 0.1 seconds\nProcess exited with code {127 if failed else 0}\nOutput:\n{output}"
    context = {"type": "turn_context", "payload": {"model": model}}
    return [logs.codex_start(name), context, *logs.codex_call(name, "exec_command", {"cmd": command}, answer)]


class Timeline:
    """A project's sessions, an hour apart, and the fixes between them."""

    def __init__(self, project, folder):
        self.project = project
        self.folder = folder
        self.hours = 0

    def now(self):
        return timestamp(int(time.time()) + (self.hours - 1000) * 3600)

    def work(self, signs, model="small", host=claude):
        """A session for each sign, `x` with the mistake."""
        for sign in signs:
            self.hours += 1
            call = ("frob a", "bash: frob: command not found", True) if sign == "x" else ("ls", "a.py", False)
            lines = host(f"session-{self.hours}", model, *call)
            write_lines(
                self.folder / f"{self.hours}.jsonl", [line | {"timestamp": self.now()} for line in lines]
            )

    def fix(self, action="add", hosts=("claude-code", "codex"), **noted):
        history = ProjectHistory(self.project.folder, [self.folder])
        [found] = history.findings
        noted = noted or {"before": Meter(history).before(found.id)}
        self.hours += 1
        fix = Fix(run=self.now(), id=found.id, action=action, file="AGENTS.md", hosts=list(hosts), **noted)
        ledger = Ledger(self.project.folder)
        with ledger.held():
            ledger.save([*ledger.read(), fix])

    def expire(self, but=0):
        for path in sorted(self.folder.iterdir(), key=lambda path: -int(path.stem))[but:]:
            path.unlink()

    def effect(self):
        [own] = navin(self.project, "effect", self.folder)["fixes"]
        return own

    def text(self):
        return " ".join(run("effect", self.folder, "-p", self.project.folder).stdout.split())


@pytest.fixture
def life(project, tmp_path):
    return Timeline(project, tmp_path / "logs")


def counts(side):
    return side["mistakes"], side["sessions"]


def test_the_same_model_is_compared_after_its_transcripts_are_gone(life):
    life.work(OFTEN)
    life.fix()
    life.expire()
    life.work(CLEAN)
    life.work("xxxxx", "large")
    own = life.effect()
    assert own["verdict"] == "helped"
    assert counts(own["before"]) == (15, 30)
    assert counts(own["since"]) == (0, 40)
    assert "The sessions of Claude Code with small are compared." in life.text()
    assert "This leaves out 5 later sessions of Claude Code with large." in life.text()


@pytest.mark.parametrize("other", [{"model": "large"}, {"host": codex}])
@pytest.mark.parametrize("same", ["", ".."])
def test_a_change_of_model_or_host_is_not_credited_and_is_named(life, other, same):
    life.work(OFTEN)
    life.fix()
    life.expire()
    life.work(same)
    life.work(CLEAN, **other)
    assert life.effect()["verdict"] == "too_early"
    assert life.effect()["obstacle"] == "other_model"
    assert "40 sessions since the fix ran another model or host" in life.text()


def test_a_shift_to_a_model_that_never_made_the_mistake_is_not_credited(life):
    life.work("...", "large")
    life.work(OFTEN)
    life.fix()
    life.work("x." * 5)
    life.work(CLEAN * 2, "large")
    own = life.effect()
    assert own["model"] == "small"
    assert own["verdict"] == "too_early"


def test_a_host_that_does_not_load_the_line_does_not_count(life):
    life.work(OFTEN, host=codex)
    life.work("xxxx")
    life.fix(hosts=["claude-code"])
    life.work(CLEAN, host=codex)
    own = life.effect()
    assert counts(own["before"]) == (4, 4)
    assert counts(own["since"]) == (0, 0)
    assert own["obstacle"] == "not_loaded"
    assert "40 later sessions of Codex with small, which does not load the fix" in life.text()


@pytest.mark.parametrize("quiet", [10, 70])
def test_a_mistake_that_had_ended_is_not_credited(life, quiet):
    life.work(OFTEN + "." * quiet)
    life.fix()
    life.work(CLEAN)
    own = life.effect()
    assert own["verdict"] != "helped"
    assert counts(own["before"]) == (0, quiet + 1)
    assert "That change came before the fix" in life.text()


def test_a_mistake_that_had_become_rarer_is_compared_with_its_new_share(life):
    life.work("x" * 30 + "....x" * 4)
    life.fix()
    life.work("....x" * 12)
    assert counts(life.effect()["before"]) == (4, 20)
    assert life.effect()["verdict"] == "too_early"


def test_a_line_is_not_blamed_for_a_rise_that_came_before_it(life):
    life.work("xxx" + "." * 50 + "x" * 8)
    life.fix()
    life.work("x" * 30)
    assert counts(life.effect()["before"]) == (8, 8)
    assert life.effect()["verdict"] == "too_early"


def test_only_the_latest_sessions_count_as_before(life):
    life.work("xxx" + "x." * 50)
    life.fix()
    assert counts(life.effect()["before"]) == (30, 60)


def test_a_fix_right_after_the_finding_says_that_waiting_will_not_help(life):
    life.work("xxx")
    life.fix()
    life.work(CLEAN)
    assert life.effect()["obstacle"] == "few_mistakes"
    assert "0 of 40 sessions since" in life.text()
    assert "too early" not in life.text()


@pytest.mark.parametrize("left", [0, 4, 99])
def test_the_counts_of_an_earlier_release_stand_in_for_transcripts_that_are_gone(life, left):
    life.work(OFTEN)
    life.fix(hosts=[], sessions_before=30, mistakes_before=15)
    life.expire(but=left)
    life.work(CLEAN)
    assert counts(life.effect()["before"]) == (15, 30)
    assert life.effect()["verdict"] == "helped"


def test_a_setting_that_follows_an_ignored_line_is_measured_from_its_own_day(life):
    life.work(OFTEN)
    life.fix()
    life.work("x." * 5)
    life.fix("set")
    life.fix("set", hosts=["codex"])
    life.work(CLEAN)
    own = life.effect()
    assert own["action"] == "set"
    assert counts(own["before"]) == (20, 40)
    assert counts(own["since"]) == (0, 40)
    assert own["verdict"] == "helped"
    assert "A setting was made in" in life.text()
    assert "line" not in life.text()


def test_a_host_with_a_later_setting_is_not_said_to_lack_the_line(life):
    life.work(OFTEN, host=codex)
    life.fix()
    life.fix("set", hosts=["claude-code"])
    life.work(CLEAN, host=codex)
    life.work("...")
    own = life.effect()
    assert own["action"] == "add"
    assert own["verdict"] == "helped"
    assert own["left_out"] == []
