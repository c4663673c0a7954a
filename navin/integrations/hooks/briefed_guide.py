"""Suggests the policy's next action from a briefing, so that a hook need not load the learners."""

import json
import os
from functools import cached_property
from types import SimpleNamespace
from typing import Self

from navin.calls.call import Call
from navin.integrations.hooks.briefing import Steer
from navin.integrations.hooks.summary import LazyProject
from navin.learners.mixing import Mix
from navin.learners.policy import tables
from navin.learners.policy.actions import Act
from navin.learners.policy.situation import Situation
from navin.learners.policy.suggestions import Suggester, Suggestion, outcome_of
from navin.runtime.steering import LiveGuide
from navin.storage import disk


class BriefedGuide:
    """Stands in for the adapter that serves. It loads the learners only for a cut, or to ask the world model."""

    def __init__(self, folder: str, project: LazyProject, steer: Steer) -> None:
        self._folder = folder
        self._project = project
        self._steer = steer
        self._was_cut = False
        self.window = steer.window

    def live(self) -> LiveGuide | None:
        return None if self._was_cut else self

    @property
    def serving(self) -> Self:
        return self

    def begins_task(self, intent: str) -> bool:
        return intent in self._steer.openers

    def suggest(self, situation: Situation) -> Suggestion:
        return self._suggester.at(situation)

    def expected_of(self, call: Call) -> str:
        if not self._steer.reads_radar:
            return ""
        live = self._project.loaded.running_policy.live()
        return live.serving.expected_of(call) if live else ""

    def score(self, situation: Situation, act: Act, suggested: str, window: str) -> None:
        from navin.integrations.hooks.briefed_policy import BriefedPolicy  # slow, and a prompt needs none

        policy = BriefedPolicy(self._folder, self._project, self._steer)
        try:
            policy.score(outcome_of(situation, act, suggested, window))
        finally:
            self._was_cut = policy.was_cut

    @cached_property
    def _suggester(self) -> Suggester:
        """The checkpoint is not validated again, since the briefing holds only while that file is unchanged."""
        head = json.loads(disk.read(os.path.join(self._folder, self._steer.checkpoint)))["head"]
        labels, tuning = tables.shape(head["actions"])
        counts = head["counts"]
        counted = [SimpleNamespace(**counts["tables"].get(name, {"cells": {}})) for name in tuning.tables]
        mix = Mix(labels, tuning, counts["classes"], counted)
        useless = dict.fromkeys(self._steer.useless, "")  # a hook gives no reasons
        return Suggester(mix, head["actions"], head["avoid"], self._is_sure, useless)

    def _is_sure(self, intent: str, confidence: float) -> bool:
        return intent in self._steer.known_intents and confidence >= self._steer.confidence_threshold
