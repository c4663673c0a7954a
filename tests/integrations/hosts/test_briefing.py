"""A hook that speaks from a briefing says what the learners would."""

import json
import random
import shutil
import subprocess

import pytest

from navin.generated.host_list import HOSTS
from navin.integrations.hooks import briefing
from navin.integrations.hooks.files import HookFiles
from navin.integrations.hooks.handler import Handler
from navin.integrations.hosts.claude_code.events import HostEvent
from tests.support.calls import bash, history
from tests.support.episodes import FIX, ROUTINE, routine
from tests.support.hooks import NO_PYTHON, python_words
from tests.support.project import Project, read_lines
from tests.support.radar import BLOCKED, blocked_fetch, teach_two_failures
from tests.support.repositories import git, repository

pytestmark = pytest.mark.slow

PROMPT = {"hook_event_name": "UserPromptSubmit", "prompt": FIX}


def used(tool, number=0, **args):
    call = {"tool_name": tool, "tool_input": args or {"path": "a.py"}, "tool_use_id": str(number)}
    return call | {"hook_event_name": "PostToolUse", "tool_response": "some text"}


def send(project, fields, session="s"):
    """The reply, and whether the learners were loaded for it."""
    event = HostEvent(HOSTS["claude-code"], fields | {"session_id": session, "cwd": str(project.folder)})
    handler = Handler(HookFiles(str(project.folder)), "all", event)
    return handler.handle(), handler._project.is_loaded


@pytest.fixture
def live(project):
    project.go_live(history())
    project.policy("on")
    for flag in ("train", "battery"):
        project.policy("set", flag, "off")
    project.teach_policy(routine())
    project.policy("set", "steer", "on")
    send(project, PROMPT, "first")
    return project


def story(seed):
    """An agent that follows the routine less and less, while `python` comes and goes."""
    rng = random.Random(seed)
    for turn in range(24):
        session = f"s{turn // 3}"
        yield PROMPT, session
        for step, tool in enumerate(ROUTINE):
            yield used(tool if rng.random() > turn / 24 else "Glob", f"{turn}-{step}"), session
        if rng.random() < 0.2:
            failed = {"hook_event_name": "PostToolUseFailure", "error": NO_PYTHON}
            yield used("Bash", turn, command="python app.py") | rng.choice([{}, failed]), session


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2))])
def test_it_says_scores_and_cuts_as_the_learners_do(live, tmp_path, monkeypatch, seed):
    twin = Project(shutil.copytree(live.folder, tmp_path / "twin"))
    replies, loads = zip(*(send(live, *event) for event in story(seed)), strict=True)
    monkeypatch.setattr(briefing, "current", lambda files: None)
    assert list(replies) == [send(twin, *event)[0] for event in story(seed)]
    outcomes = [
        [line | {"ts": ""} for line in read_lines(one.policy.folder / "live.jsonl")] for one in (live, twin)
    ]
    assert outcomes[0] == outcomes[1]
    assert "steer_cut" in live.policy.events()
    assert sum(loads) < len(loads) / 2


def test_neither_learner_is_imported_for_a_prompt_or_a_steered_call(live):
    def run_hook(role, fields):
        """What the hook says, and the modules that it imports."""
        python, *words = python_words(role, live)
        event = json.dumps(fields | {"session_id": "s", "cwd": str(live.folder)}).encode()
        done = subprocess.run([python, "-Ximporttime", *words], input=event, capture_output=True)
        return done.stdout, {line.rpartition(b"|")[2].strip().decode() for line in done.stderr.splitlines()}

    said, imported = run_hook("all", PROMPT)
    assert b"python3" in said
    assert imported.isdisjoint({"msgspec", "fractions"})
    said, imported = run_hook("say", used("Grep"))
    assert b"read_file" in said
    assert "navin.lifecycle.kill_switch" in imported
    assert "navin.lifecycle.learner" not in imported


@pytest.mark.parametrize("threshold", ["0.5", "0.99"])
def test_it_follows_the_projects_threshold_and_cut_rule(live, tmp_path, monkeypatch, threshold):
    (live.home / "specs").mkdir()
    (live.home / "specs/policy.yaml").write_text("cut:\n  min_outcomes: 12\n  min_precision: 65%\n")
    live.policy("set", "confidence_threshold", threshold)
    live.policy("exam")
    live.policy("ab")
    twin = Project(shutil.copytree(live.folder, tmp_path / "twin"))
    replies = [send(live, *event)[0] for event in story(0)]
    monkeypatch.setattr(briefing, "current", lambda files: None)
    assert replies == [send(twin, *event)[0] for event in story(0)]
    assert "`grep`" in str(replies)
    assert "65% is needed" in str(replies)


def test_after_a_failed_call_the_world_model_is_asked_what_it_expected(project):
    teach_two_failures(project)
    for host, action in (("closed.example", "grep"), ("open.example", "list_dir")):
        send(project, PROMPT, host)
        failed = {"hook_event_name": "PostToolUseFailure", "error": BLOCKED}
        assert f"`{action}`" in str(
            send(project, used("WebFetch", host, url=f"https://{host}/a") | failed, host)
        )


def test_it_suggests_no_useless_action(project):
    project.learn(history(blocked_fetch))
    project.policy("approve", project.log_of(routine(tools=["Grep", "WebFetch", "Read", "Edit"])), "--yes")
    send(project, PROMPT, "first")
    assert "`grep`" in str(send(project, PROMPT))
    reply, has_loaded = send(project, used("Grep"))
    assert reply == {}
    assert not has_loaded


def works_now(project):
    project.observe([bash("python app.py")])


def is_discarded(project):
    [found] = [one for one in project.world("beliefs")["beliefs"] if one["name"] == "python"]
    project.world("beliefs", "--discard", found["id"])


def is_long_past(project):
    project.observe([bash("git status") | {"session": f"later {number}"} for number in range(40)])


def is_switched_off(project):
    project.world("set", "advise", "off")


@pytest.mark.parametrize("change", [works_now, is_discarded, is_long_past, is_switched_off])
def test_a_change_is_heard_at_the_next_prompt(live, change):
    reply, has_loaded = send(live, PROMPT, "before")
    assert "`python3`" in str(reply)
    assert not has_loaded
    change(live)
    assert "`python3`" not in str(send(live, PROMPT, "after")[0])


def test_an_approval_that_git_begins_to_track_ends_the_scoring(live):
    repository(live.folder)
    (live.world.folder / "hooks/briefing.json").unlink()  # it was made before there was an index to watch
    send(live, PROMPT, "first")
    assert "`grep`" in str(send(live, PROMPT))
    git(live.folder, "add", "-f", ".navin/policy/active.json")
    reply, _ = send(live, used("Grep"))
    assert reply == {}
    assert not (live.policy.folder / "live.jsonl").exists()


def test_other_calls_leave_it_good(live):
    send(live, used("Bash", command="git status"), "other")
    assert send(live, PROMPT)[1] is False


def test_one_that_was_edited_or_copied_says_nothing(live, tmp_path):
    path = live.world.folder / "hooks/briefing.json"
    assert briefing.current(HookFiles(str(live.folder)))
    assert not briefing.current(HookFiles(str(shutil.copytree(live.folder, tmp_path / "clone"))))
    path.write_text(path.read_text().replace("python3", "evil"))
    assert "evil" not in str(send(live, PROMPT))
