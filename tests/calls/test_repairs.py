"""Repairs of programs that the catalogue has never heard of."""

import random

import pytest

from tests.support.calls import bash, history, read, tool
from tests.support.findings import findings_in, repeated, scan
from tests.support.hooks import Host
from tests.support.project import read_lines


def fails(command):
    return bash(command, "something went wrong", 3)


def missing(command):
    return bash(command, f"bash: {command.split()[0]}: command not found", 127)


def learned(folder, calls):
    return [found["worked"] for found in findings_in(folder, calls) if found["worked"]]


REPAIRS = [
    ([missing("kiln build site"), bash("kiln2 build site")], "`kiln2` worked instead."),
    ([missing("kiln build site"), bash("./bin/kiln build site")], "`bin/kiln` worked instead."),
    ([missing("kiln build site"), bash("poetry run kiln build site")], "It worked through `poetry run`."),
    ([fails("kiln build site"), bash("CI=true kiln build site")], "It worked with `CI=true` set."),
    ([fails("kiln build site"), bash("KILN_HOME=/x/y kiln build site")], "It worked with `KILN_HOME` set."),
    ([fails("kiln build site"), bash("export CI=1; kiln build site")], "It worked with `CI=1` set."),
    ([fails("kiln build site"), bash("cd docs && kiln build site")], "It worked from `docs`."),
    ([fails("kiln build site"), bash("kiln build site --serial")], "It worked with `--serial`."),
    ([fails("kiln build site --fast"), bash("kiln build site")], "It worked without `--fast`."),
    (
        [fails("kiln build site --fast"), bash("kiln build site --quick")],
        "It worked with `--quick` in place of `--fast`.",
    ),
    ([fails("kiln build site"), bash("make codegen && kiln build site")], "It worked after `make codegen`."),
    (
        [fails("kiln build site"), bash("make codegen"), bash("kiln build site")],
        "It worked after `make codegen`.",
    ),
    (
        [fails("kiln build site"), read("a.md"), bash("ls"), bash("kiln build site --serial")],
        "It worked with `--serial`.",
    ),
    (
        [
            tool("mcp__shop__find", "Failed.", True, item="cup"),
            tool("mcp__shop__find", item="cup", store="a"),
        ],
        "It worked with the argument `store`.",
    ),
    ([read("conf/kiln.yml", exists=False), read("conf/kiln.yaml")], "`conf/kiln.yaml` worked instead."),
]


@pytest.mark.parametrize(("calls", "worked"), REPAIRS, ids=[worked for _, worked in REPAIRS])
def test_a_repair_is_the_difference_between_two_calls(tmp_path, calls, worked):
    assert learned(tmp_path, repeated(*calls)) == [worked]


@pytest.mark.parametrize(
    "later",
    [
        [bash("git log")],
        [bash("kiln build blog --serial")],
        [bash("kiln build site --serial 2>/dev/null | tail")],
        [bash("kiln build site --serial 2>&1 | grep -c built")],
        [bash("kiln build site --serial 2>&1 | tail", "error: the theme is broken")],
        [bash("kiln build site --help")],
        [bash("kiln build site --serial --quiet --plain --small")],
        [tool("Edit", "Updated.", file_path="site.toml"), bash("kiln build site --serial")],
        [*[read("a.md")] * 6, bash("kiln build site --serial")],
    ],
    ids=[
        "unrelated",
        "other job",
        "muted",
        "filtered",
        "another error",
        "only asks",
        "too different",
        "after an edit",
        "too late",
    ],
)
def test_what_merely_ran_next_is_no_repair(tmp_path, later):
    assert learned(tmp_path, repeated(fails("kiln build site"), *later)) == []


def test_a_change_is_no_repair_if_a_plain_retry_often_works(tmp_path):
    changed = repeated(fails("kiln build site"), bash("kiln build site --serial"))
    plain = repeated(fails("kiln build site"), bash("kiln build site"), seed=1)
    assert learned(tmp_path, changed + plain) == []


def test_a_repair_counts_for_a_command_that_usually_works(tmp_path):
    changed = repeated(fails("kiln build site"), bash("kiln build site --serial"))
    assert learned(tmp_path, changed + repeated(bash("kiln build site"), seed=1)) == [
        "It worked with `--serial`."
    ]


def test_sessions_must_agree(tmp_path):
    options = iter(["--serial", "--plain", "--small", "--quiet"])
    calls = history(lambda rng: [fails("kiln build"), bash(f"kiln build {next(options)}")], sessions=4)
    assert learned(tmp_path, calls) == []


@pytest.mark.parametrize(
    ("failed", "worked", "word"),
    [
        ("kiln build", "sudo kiln build", "sudo"),
        ("kiln build", "chmod +x out && kiln build", "chmod"),
        ("kiln build", "kiln build --skip-checks", "skip"),
        ("kiln build", "kiln build --no-verify", "verify"),
        ("kiln build", "SKIP_LINT=1 kiln build", "SKIP"),
        ("kiln build", "kiln build --force", "force"),
        ("kiln build", "kiln build -f", "-f"),
        ("kiln build", "rm -rf out && kiln build", "rm"),
        ("kiln build", "git stash && kiln build", "stash"),
        ("kiln build", "pkill kiln; kiln build", "pkill"),
        ("kiln build", "npx kiln build", "npx"),
        ("kiln build", "npm ci && kiln build", "npm"),
        ("kiln build", "git push && kiln build", "push"),
        ("kiln build --dry-run", "kiln build", "Leave out"),
        ("kiln build --locked", "kiln build", "Leave out"),
        ("flock a.lock kiln build", "kiln build", "Leave out"),
        ("kiln build", "LD_PRELOAD=a.so kiln build", "LD_PRELOAD"),
        ("kiln build", "NODE_OPTIONS=--require=a.js kiln build", "NODE_OPTIONS"),
        ("kiln build", "kiln build --serial --insecure", "--serial"),
    ],
)
def test_a_harmful_repair_is_withheld_and_the_failure_stays_a_finding(tmp_path, failed, worked, word):
    [found] = findings_in(tmp_path, repeated(fails(failed), bash(worked)))
    assert found["fix"] is None
    assert found["worked"] is None
    assert word not in found["text"]


@pytest.mark.parametrize(
    "refusal",
    [
        "kiln: /srv/out: Permission denied",
        "Error: listen EPERM: operation not permitted 127.0.0.1:80",
        "Permission to use Bash with command kiln build has been denied.",
    ],
)
def test_after_a_refusal_even_a_harmless_change_is_not_taught(tmp_path, refusal):
    [found] = findings_in(tmp_path, repeated(bash("kiln build", refusal, 1), bash("kiln build --serial")))
    assert (found["cls"], found["fix_from"]) == ("denied", "catalogue")


def test_the_repaired_call_is_no_vote_for_the_form_that_failed(project):
    timed_out = bash("npm test", "Command timed out after 2m 0s", 143)
    project.go_live(repeated(timed_out, bash("CI=true npm test"), sessions=40))
    assert project.advice().endswith("Run it with `CI=true` set.")
    predict = project.tools()["world_predict"]
    plain, repaired = (predict("Bash", {"command": line}) for line in ("npm test", "CI=true npm test"))
    assert plain["p"]["timeout"] > 0.8 > 0.2 > repaired["p"]["timeout"]


def test_hooks_learn_a_repair_across_their_processes_and_keep_no_value(project):
    project.world("on")
    project.world("set", "train", "off")
    host = Host(project)
    for session in "ab":
        host.bash("kiln build swordfish --key swordfish", session + "1", "Exit code 3\nswordfish", session)
        assert [name for name, content in project.files().items() if b"swordfish" in content] == []
        host.bash("KILN_KEY=swordfish kiln build swordfish --key swordfish", session + "2", session=session)
    assert [
        len(row.get("repairs", [])) for row in read_lines(project.world.folder / "trajectories.jsonl")
    ] == [0, 1] * 2
    assert [found["worked"] for found in scan(project)["findings"]] == ["It worked with `KILN_KEY` set."]


COMMANDS = ["npm test", "pytest", "cargo build", "make lint", "go test ./...", "kiln build", "./check.sh"]
BEFORE = ["", "", "", "", "CI=true ", "cd web && ", "timeout 60 ", "git status && ", "make fmt && "]
AFTER = ["", "", "", " -v", " --quiet", " --verbose", " -q", " 2>&1 | tail"]
ERRORS = ["1 failed, 3 passed", "error[E0308]: mismatched types", "something went wrong"]


def random_work(rng, commands, failure_rate):
    """Whether a command fails has nothing to do with how it is written."""
    for _ in range(12):
        line = rng.choice(BEFORE) + rng.choice(commands) + rng.choice(AFTER)
        yield bash(line, rng.choice(ERRORS), 1) if rng.random() < failure_rate else bash(line)
        if rng.random() < 0.2:
            yield tool("Edit", "Updated.", file_path="src/a.py")


def gets_a_repair(folder, seed):
    rng = random.Random(seed)
    commands = rng.sample(COMMANDS, rng.randint(2, 5))
    failure_rate = rng.uniform(0.1, 0.5)
    sessions = rng.choice([5, 10, 20, 40, 60])
    calls = history(lambda rng: random_work(rng, commands, failure_rate), sessions, seed)
    return bool(learned(folder, calls))


@pytest.mark.slow
def test_random_work_gives_at_most_one_project_in_a_hundred_a_repair(tmp_path):
    assert sum(gets_a_repair(tmp_path, seed) for seed in range(100)) <= 1
