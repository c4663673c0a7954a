"""The policy inside an agent's process. Of a chat it keeps a count of turns, and how its suggestions fared."""

from typing import Any

from navin.api.guard import never_raises
from navin.api.link import Live, Served
from navin.api.writer import Writer
from navin.errors import Refusal
from navin.generated.policy.flags import Flags
from navin.lifecycle import runner
from navin.lifecycle.watch import Watch
from navin.policy.learner import Policy
from navin.policy.serving import Serving


class PolicyLink:
    def __init__(self, policy: Policy) -> None:
        self.policy, self._watch = policy, Watch[Flags](policy)
        self.flags = Flags()
        self.writer: Writer[None] = Writer(self.end_turns)
        self._served = Served(self._watch, Serving)

    def refresh(self) -> None:
        """After the world's. Without its radar the policy does nothing, so its flags are not even read."""
        self.flags = (
            self._watch.refresh() if self.policy.radar.watch.flags.enabled else self.policy.flag_file.defaults
        )

    @property
    def may_steer(self) -> bool:
        return self.flags.enabled and self.flags.steer

    def live(self) -> Live[Serving] | None:
        return self._served.now() if self.may_steer else None

    @never_raises(lambda: Refusal("damaged", "navin could not read its files").report())
    def next_action(self, prompt: object = None, prev: object = None, **unknown: object) -> dict[str, Any]:
        steps = [prev] if isinstance(prev, str) else prev or []
        if unknown or not isinstance(prompt, str) or not isinstance(steps, list | tuple):
            return Refusal(
                "usage", "give `prompt`, the user's message, and `prev`, a list of actions"
            ).report()
        self.policy.radar.watch.refresh()
        self.refresh()
        try:
            if live := self.live():
                return live.serving.answer(prompt, map(str, steps))
        except Refusal as refusal:
            if refusal.code != "usage":
                raise  # its reasons may quote a file
            return refusal.report()
        return Refusal("gate_closed", "the policy is not steering now").report()

    def end_turns(self, turns: list[None], dropped: int) -> None:
        if self._watch.standing().flags.enabled:
            self.policy.store.prepare()
            self.policy.turns.add(len(turns) + dropped)
            runner.start_if_due(self._watch)
