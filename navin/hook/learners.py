"""The part of a hook that needs the learners themselves: advice, scoring and the end of a turn."""

import json
import logging
import os
import re
import subprocess
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import msgspec

from navin.api.advising import Advising, joined
from navin.api.guard import never_raises
from navin.api.policy_link import PolicyLink
from navin.api.steering import Steering
from navin.api.world_link import WorldLink
from navin.calls.call import Call
from navin.generated.world.records import Row
from navin.hook import notices
from navin.hook.folder import Folder, Memory
from navin.lifecycle import runner
from navin.lifecycle.disk import digest_text, signature
from navin.policy.learner import Policy
from navin.tuning.overrides import Written
from navin.world.features import Fields

_ECHOED_CONTEXT = re.compile(r"\A(?:\s*<hook_context>.*?</hook_context>)+", re.DOTALL)


class _ErrorLog(logging.Handler):
    def __init__(self, folder: Folder, host: str) -> None:
        super().__init__()
        self._folder, self._host = folder, host

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            self._folder.note_error(self._host, record.exc_info[1])


class Learners:
    def __init__(self, folder: Folder, host: str) -> None:
        logging.getLogger("navin").addHandler(_ErrorLog(folder, host))
        self._folder, policy = folder, Policy(Path(folder.project))
        for learner in (policy, policy.radar.world):
            learner.overrides.read = partial(self._read_overrides, learner.name)
        self._watch = policy.radar.watch
        self._world, self._policy = WorldLink(policy.radar.world, self._watch), PolicyLink(policy)
        self._world.refresh()
        self._policy.refresh()

    def _read_overrides(self, learner: str, path: str, text: str) -> Written:
        """A hook imports no YAML parser. A child reads each new text, once."""
        self.prepare()
        with self._folder.memory(f"{learner}-overrides") as known:
            if known.get("of") != (mark := digest_text(path + text)):
                child = runner.start_module(
                    ["navin.tuning.reading"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
                )
                known |= {
                    "written": json.loads(child.communicate(json.dumps([path, text]).encode())[0]),
                    "of": mark,
                }
            return msgspec.convert(known["written"], Written)

    def prepare(self) -> bool:
        """Whether the world model is on. A clone has its flags and nothing else."""
        return self._world.refresh().enabled and bool(self._world.world.store.prepare())

    def brief(self) -> Memory:
        world, project = self._world, self._folder.project
        # Looked at before they are read, so that a change in between shows next time.
        files = self._watch.files(self._watch.standing().state.active)
        files += [self._policy.policy.flags.path, Path(self._folder.path("salt"))]
        watched = {os.path.relpath(path, project): list(signature(path) or ()) for path in files}
        enabled, serving = self.prepare(), self._serving_warnings()
        self._policy.refresh()
        says = world.flags.skip_hint or self._policy.may_steer
        return {
            "watched": watched,
            "enabled": enabled,
            "log": world.flags.log,
            "warnings": serving,
            "says": says,
        }

    @never_raises(list)
    def _serving_warnings(self) -> list[str]:
        serving = self._world.live()
        return list(serving.warnings) if serving else []

    @never_raises(lambda: None)
    def score(self, rows: Sequence[Fields]) -> None:
        self._world.score([Row(**row) for row in rows])

    def begin_turn(self, memory: Memory, prompt: str) -> str:
        return joined(self.remind(memory), self._steering(memory).hear(_ECHOED_CONTEXT.sub("", prompt)))

    def remind(self, memory: Memory) -> str:
        return self._advising(memory).beliefs()

    def after_calls(self, memory: Memory, calls: Sequence[Call], digest: Callable[[str], str]) -> str:
        said = ""
        for call in calls:
            hint = self._advising(memory).hint(call.tool, call.args, call.result, digest)
            said = joined(hint, self._steering(memory).see(call)) or said
        return said

    def end_turn(self, memory: Memory, final_text: object) -> None:
        self._steering(memory).finish(final_text)
        self._train_world()
        if self._policy.flags.enabled:
            never_raises(lambda: None)(self._policy.end_turns)([None], 0)

    @never_raises(lambda: None)
    def _train_world(self) -> None:
        runner.start_if_due(self._watch)

    @never_raises(str)
    def notices(self) -> str:
        with self._folder.memory("told") as told:
            return "\n".join(
                line
                for learner in (self._world.world, self._policy.policy)
                for line in notices.new(learner, told)
            )

    def _advising(self, memory: Memory) -> Advising:
        return Advising(self._world, True, memory.setdefault("said", {}))

    def _steering(self, memory: Memory) -> Steering:
        return Steering(self._policy, True, memory.setdefault("steering", {}))
