"""Hands the outcome of a briefed suggestion to the kill switch."""

from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import msgspec

from navin.generated.lifecycle.records import LiveOutcome, State
from navin.generated.policy import cut
from navin.generated.policy.records import Row
from navin.generated.policy.steer import LIVE_WINDOW
from navin.integrations.hooks.briefing import Steer
from navin.integrations.hooks.summary import LazyProject
from navin.lifecycle import kill_switch
from navin.spec_support.evidence import Decision
from navin.storage.store import Store


class _BriefedStore(Store[Row]):
    """The policy's store, without the question to git that reading its state would ask."""

    def approval_is_tracked(self) -> bool:
        """A briefing steers only if git tracked no approval, and it ends when git's index changes."""
        return False


class BriefedPolicy:
    """As much of the policy as the kill switch needs to score it. The learner itself is loaded only for a cut."""

    live_window = LIVE_WINDOW

    def __init__(self, folder: str, project: LazyProject, steer: Steer) -> None:
        self._project = project
        self.store: Store[Row] = _BriefedStore(Path(folder), "policy", Row)
        self.params = SimpleNamespace(
            cut=msgspec.convert(steer.cut_params, cut.Params, dec_hook=lambda _, text: Fraction(text))
        )
        self.was_cut = False

    def score(self, outcome: dict[str, Any]) -> None:
        kill_switch.score(self, [LiveOutcome(**outcome)], self._cut)

    def judge_cut(self, outcomes: int, right: int, odds: float) -> Decision[str]:
        return cut.judge(outcomes=outcomes, right=right, odds=odds, params=self.params.cut)

    def _cut(self, state: State, reason: str) -> None:
        from navin.lifecycle import checkpoints

        self.was_cut = True
        policy = self._project.loaded.policy
        kill_switch.cut(policy, checkpoints.serving(policy, state), state, reason)
