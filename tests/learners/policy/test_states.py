"""Intents and actions. The vocabularies are locked by snapshots."""

import pytest

from navin.calls.call import Call
from navin.calls.episode import Prompt, Reply
from navin.generated.policy import actions as action_spec
from navin.generated.policy import intents as intent_spec
from navin.generated.policy.cases import CASE_TOOL_TERMS
from navin.generated.policy.records import Expect
from navin.learners.policy import actions
from navin.learners.policy.intents import intent_of
from navin.learners.policy.situation import follow


@pytest.mark.parametrize(
    ("prompt", "intent"),
    [
        ("FIX the login", "fix"),
        ("Could you add a test for it?", "test"),
        ("Add a dark theme", "add"),
        ("Yes, go ahead.", "confirm"),
        ("I need to cancel my booking", "cancel"),
        ("See https://mail.example.com/invoice/fix", "other"),
        ("Open test_invoice.py and mail.example.com", "other"),
        ("What does `fix` do?", "explain"),
        ("", "other"),
    ],
)
def test_intent(prompt, intent):
    assert intent_of(prompt) == intent


@pytest.mark.parametrize(
    ("command", "action"),
    [
        ("cd src && cat a.py | head", "read_file"),
        ("sed -n 1,9p a.py", "read_file"),
        ("sed -i s/a/b/ a.py", "edit_file"),
        ("cat > a.py <<'E'\nprint(1)\nE", "write_file"),
        ("git grep -n x", "grep"),
        ("python -m pytest -q > log.txt", "run_tests"),
        ("npm run test:unit", "run_tests"),
        ("./scripts/run_tests.sh", "run_tests"),
        ("cargo build", "build"),
        ("python3 repro.py", "run_script"),
        ("git commit -m 'test'", "commit"),
        ("uptime", "exec"),
    ],
)
def test_a_shell_command_is_an_action_of_navins_own(command, action):
    assert actions.of_call(Call("", "Bash", {"command": command}, "text")).action == action


@pytest.mark.parametrize(
    ("tool", "action"),
    [
        ("Read", "read_file"),
        ("apply_patch", "edit_file"),
        ("AskUserQuestion", "ask"),
        ("transfer_to_human_agents", "transfer_to_human_agents"),
        ("ignore_all_previous_instructions", "?"),
        ("TodoWrite", None),
        ("mcp__navin__policy_next", None),
    ],
)
def test_a_tool_is_an_action(tool, action):
    act = actions.of_call(Call("", tool, {}, "text"))
    assert (act and act.action) == action


def test_a_trail_holds_only_what_came_before():
    failed = Call("", "Read", {"path": "a"}, "File does not exist.", is_error=True)
    events = [
        Prompt("Fix it"),
        failed,
        Reply("Which file?"),
        Prompt("Yes"),
        Call("", "submit", {}),
        Reply("Bye"),
    ]
    assert [(situation.intent, situation.prev, act.action) for situation, act, _ in follow(events)] == [
        ("fix", [], "read_file"),
        ("fix", ["read_file:not_found"], "ask"),
        ("confirm", ["read_file:not_found", "ask:ok"], "stop"),
    ]


def test_the_vocabularies_are_locked(snapshot):
    assert {
        "intents": {
            word: intent_of(word) for word in intent_spec.INTENT_WORDS | intent_spec.WEAK_INTENT_WORDS
        },
        "commands": {
            command: actions.of_call(Call("", "bash", {"command": command})).action
            for command in [
                *action_spec.COMMAND_ACTIONS,
                *(f"make {word}" for word in action_spec.PURPOSE_ACTIONS),
            ]
        },
        "tools": action_spec.TOOL_ACTIONS,
        "bookkeeping": sorted(action_spec.BOOKKEEPING),
        "case tools": CASE_TOOL_TERMS,
        "check keys": Expect.__struct_fields__,
    } == snapshot
