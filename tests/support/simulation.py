"""Months of a project in one process: a made-up clock, a scripted agent, and a person who obeys or ignores notices."""

import json
import random
import re
import shlex
import time
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from navin.calls.call import Call
from navin.errors import Refusal
from navin.generated.world.limits import WITHHELD_ONE_IN
from navin.learners.world import trial
from navin.operations.agi import learning
from navin.runtime import background, notices
from navin.runtime.conversation import Conversation
from navin.runtime.project import Project as Running
from navin.runtime.recording import Recorder
from navin.storage import clock
from tests.support.calls import bash, ordinary
from tests.support.project import Project, run

HEEDS = 1.0
HALF_HEEDS = 0.5
IGNORES = 0.0
DAY = 86_400


class Missing(NamedTuple):
    """A program that the agent reaches for in some share of its sessions."""

    name: str
    instead: str
    rate: float = 1.0

    def calls(self, is_installed):
        if is_installed:
            return [bash(f"{self.name} build")]
        return [bash(f"{self.name} build", f"bash: {self.name}: command not found", 127), *self.avoided()]

    def avoided(self):
        return [bash(f"{self.instead} build")]


class Months:
    """A simulated project with its agent and its person, and all that they have heard so far."""

    def __init__(self, folder, seed, obeys, hours_apart):
        self.project = Project(folder)
        self.seed = seed
        self.rng = random.Random(seed)
        self.obeys = obeys
        self.sessions = 0
        self.seconds = 1_700_000_000
        self.programs = folder.with_name(f"{folder.name}-bin")
        self.programs.mkdir()
        self.mended = set()
        self.notices = []
        self.commands = []
        self.heard = []
        self.errors = []
        self._gap = hours_apart * 3600
        self._running = Running(folder)
        self._told = {}
        self._ids = count()

    def install(self, name, on_path=True):
        """The hook's PATH need not be the agent's."""
        self.mended.add(name)
        if on_path:
            (self.programs / name).touch(0o755)

    def work(self, sessions, mistakes, heeding):
        def calls(advice):
            made = ordinary(self.rng)
            for one in (one for one in mistakes if self.rng.random() < one.rate):
                avoids = f"`{one.name}` is not" in advice and self.rng.random() < heeding
                made += one.avoided() if avoids else one.calls(one.name in self.mended)
            return made

        for _ in range(sessions):
            self.session(calls)

    def session(self, calls_after, name=None):
        """The person reads a notice with the prompt, and acts on it after the session."""
        self.sessions += 1
        self.seconds += self._gap
        name = name or f"session-{self.seed}-{self.sessions}"
        running = self._running
        running.refresh()
        conversation = Conversation(running, name, {}, True)
        self.heard.append(conversation.begin_turn("Go on."))
        told = notices.unheard(running, self._told)
        self.notices += [(self.sessions, notice) for notice in told]
        Recorder(running.folder, running).record(
            [self._call(call, name) for call in calls_after(self.heard[-1])]
        )
        conversation.end_turn("Done.")
        if not self.obeys:
            return
        for notice in told:
            command = re.findall(r"`(navin [^`]+)`", notice)[-1]
            self.commands.append(command)
            if command.endswith("approve"):
                command += " --yes"
            if self.command(command).get("next"):
                self.follow_next()

    def _call(self, call, session):
        self.seconds += 5
        if isinstance(call, Call):
            return call
        return Call(**call | {"session": session, "id": str(next(self._ids)), "ts": clock.now()})

    def command(self, line):
        return json.loads(run(*shlex.split(line)[1:], "-p", self.project.folder, "--json").stdout)

    def follow_next(self):
        """Runs the next step that `status` names until there is none, and returns that status.

        No step may come twice.
        """
        followed = []
        while (status := self.project.world("status"))["next"]:
            assert status["next"] not in followed, followed
            followed.append(status["next"])
            self.command(status["next"])
        return status

    def run_at_once(self, words, lock):
        """Trains in this process, in place of the detached one."""
        try:
            learning.run(self._running.learners[words[2]])
        except Refusal as refusal:
            if refusal.code != "too_few_rows":
                self.errors.append(refusal)
        return SimpleNamespace(wait=lambda: None)


@contextmanager
def months(folder, seed=0, obeys=True, hours_apart=24):
    life = Months(folder, seed, obeys, hours_apart)
    draws = random.Random(f"draws {seed}")
    made_up = SimpleNamespace(
        time_ns=lambda: life.seconds * 10**9, strftime=time.strftime, gmtime=time.gmtime
    )
    with (
        patch.object(clock, "time", made_up),
        patch.object(background.children, "start_module", life.run_at_once),
        patch.object(trial, "toss", lambda: draws.randrange(WITHHELD_ONE_IN) == 0),
        patch.dict("os.environ", PATH=str(life.programs)),
        patch("navin.runtime.guard.report", life.errors.append),
    ):
        life.project.world("on")
        yield life
        assert life.errors == []
