"""A scratch project, driven through the command line."""

import json
from functools import cache, partial, wraps
from itertools import count

import typer.testing

import navin
from navin.generated.cli import navin as command_line
from navin.storage.system import locked
from tests.support import results
from tests.support.calls import history
from tests.support.shortcuts import shortcuts

# Its runner builds the whole command line anew for each call, which takes longer than most commands.
typer.testing._get_command = cache(typer.main.get_command)


def write_lines(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def run(*words, typed=()):
    lines = "".join(f"{line}\n" for line in typed)
    words = [str(word) for word in words]
    result = typer.testing.CliRunner().invoke(command_line, words, input=lines, catch_exceptions=False)
    if "--json" in words and result.stdout:
        results.check(words, json.loads(result.stdout))
    return result


class Commands:
    """One learner's commands. Calling it expects success and gives the JSON."""

    def __init__(self, folder, name):
        self.project, self.name = folder, name
        self.folder = folder / ".navin" / name

    def run(self, *words):
        return run("agi", self.name, *words, "-p", self.project)

    def __call__(self, *words):
        result = self.run(*words, "--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def text(self, *words):
        result = self.run(*words)
        assert result.exit_code == 0, result.output
        return result.stdout

    def refused(self, code, *words):
        """The reasons, as one text."""
        result = self.run(*words, "--json")
        report = json.loads(result.stdout)
        assert report["ok"] is False, report
        assert report.get("error") == code, report
        assert result.exit_code == (2 if code == "usage" else 1)
        return "\n".join(report["reasons"])

    def events(self):
        return [event["event"] for event in self("journal", "-n", 1000)["events"]]


def shared(prepare):
    """Lets tests share a step that changes nothing outside `.navin/`."""

    @wraps(prepare)
    def taken(project, *args, **options):
        inputs = prepare.__qualname__, args, options
        return shortcuts.take(project, inputs, partial(prepare, project, *args, **options))

    return taken


class Project:
    def __init__(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.home = folder, folder / ".navin"
        self.world = Commands(folder, "world")
        self.policy = Commands(folder, "policy")
        self._numbers = count()

    def log_of(self, records):
        """A JSON Lines file beside the project."""
        return write_lines(self.folder.with_name(f"{self.folder.name}-{next(self._numbers)}.jsonl"), records)

    @shared
    def learn(self, calls):
        self.world("on")
        self.world("set", "train", "off")  # no child trains behind a test's back
        self.world("import", self.log_of(calls))
        return self.world("train")

    @shared
    def go_live(self, calls):
        self.learn(calls)
        self.world("set", "advise", "on")

    @shared
    def start_policy(self, battery="on"):
        self.learn(history(sessions=20))
        self.policy("on")
        self.policy("set", "train", "off")
        self.policy("set", "battery", battery)

    @shared
    def teach_policy(self, episodes):
        self.policy("import", self.log_of(episodes))
        return self.policy("train")

    def write_cases(self, *cases):
        return write_lines(self.policy.folder / "cases.jsonl", cases)

    def advice(self, prompt=""):
        with navin.open(self.folder) as opened:
            return opened.session("a new one").begin_turn(prompt)

    def tools(self):
        with navin.open(self.folder) as opened:
            return {tool.name: tool for tool in opened.tools()}

    def observe(self, calls):
        with navin.open(self.folder) as opened:
            for call in calls:
                answer = {name: call[name] for name in ("is_error", "exit_code") if name in call}
                opened.session(call["session"]).observe(call["tool"], call["args"], call["result"], **answer)

    def wait_for_background(self):
        """A turn's end may start a detached run, which holds its learner's lock until it has ended."""
        for lock in self.home.glob("*/runner.lock"):
            if not lock.is_symlink():
                with locked(lock):
                    pass

    def files(self):
        found = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in found}
