"""A project owns its two learners. Commands, the panel, hooks and the Python API all reach them through it."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from navin.calls.call import Call
from navin.calls.features import Describer, Fields
from navin.calls.rows import row_of
from navin.generated.lifecycle.storage import TURN_WAIT_SECONDS
from navin.learners.policy import serving as policy_serving
from navin.learners.policy.learner import Policy
from navin.learners.policy.radar import Radar
from navin.learners.world import serving as world_serving
from navin.learners.world.learner import World
from navin.lifecycle.learner import AnyLearner
from navin.runtime import background
from navin.runtime.guard import never_raises
from navin.runtime.live import Live, RunningLearner
from navin.runtime.recording import Recorder, Summary
from navin.runtime.writer import Writer

Work = Callable[[], Call] | None  # builds a call to record; None marks the end of a turn


class Project:
    """One project's two learners, and the writer that records its calls."""

    def __init__(
        self, folder: str | os.PathLike[str], in_background: bool = False, checkout: str | None = None
    ) -> None:
        """With `in_background`, submitted work is done by a thread, and not at once."""
        self.folder = Path(os.path.abspath(os.path.expanduser(folder)))
        self.checkout = Path(checkout or self.folder)  # differs in a worktree, whose files a person works on
        self.world = World(self.folder)
        self.running_world = RunningLearner(self.world, world_serving.Serving)
        self.policy = Policy(self.folder, Radar(self.world, self.running_world))
        self.running_policy = RunningLearner(self.policy, policy_serving.Serving)
        self.learners: dict[str, AnyLearner] = {"world": self.world, "policy": self.policy}
        self.writer = Writer(self._work)
        self._in_background = in_background
        self._recorder = Recorder(self.folder, self)
        self._can_record = True  # while it cannot, no outcome could withdraw or cut advice

    def submit(self, work: Work) -> None:
        if self._in_background:
            self.writer.submit(work)
        else:
            self._work([work], dropped=0)

    def refresh(self) -> None:
        """Takes up changed flags. The policy needs the world model, so with that off this is one `stat`."""
        if self.running_world.refresh().enabled:
            self.running_policy.refresh()

    @property
    def enabled(self) -> bool:
        return self.running_world.flags.enabled

    @property
    def speaks_after_calls(self) -> bool:
        return self.running_world.flags.skip_hint or self.running_policy.is_switched_on

    @property
    def runs_trial(self) -> bool:
        """Whether advice is withheld at random. That needs the call log, or nothing could be measured."""
        return self.running_world.flags.trial and self.running_world.flags.log

    def describer(self) -> Describer:
        return self._recorder.describer()

    def advisor(self) -> world_serving.Serving | None:
        """The world model, if it may advise now. The calls seen so far may have cut it, so they are recorded first."""
        if self.running_world.is_switched_on:
            self.writer.flush(TURN_WAIT_SECONDS)
        live = self.running_world.live()
        return live.serving if live and self._can_record else None

    def guide(self) -> Live[policy_serving.Serving] | None:
        """The policy, if it may steer now."""
        return self.running_policy.live() if self._can_record else None

    @never_raises(bool)
    def lacks_room(self) -> bool:
        live = self.running_world.live()
        return live is not None and live.serving.lacks_room()

    def summary(self) -> Summary:
        self.refresh()
        if not self.enabled:
            return Summary()
        self.world.store.prepare()  # a clone has its flags and nothing else
        live = never_raises()(self.running_world.live)()
        warned = [belief.form.mark for belief in live.serving.warnings.values()] if live else []
        return Summary(True, self.running_world.flags.log, self.speaks_after_calls, warned)

    @never_raises()
    def score(self, rows: Sequence[Fields]) -> None:
        if live := self.running_world.live():
            live.serving.score(list(map(row_of, rows)), live.window)

    def _work(self, batch: list[Work], dropped: int) -> None:
        builders = [work for work in batch if work]
        turns = len(batch) - len(builders)
        if builders:
            self._record(call for build in builders if (call := never_raises()(build)()))
        if dropped and self.enabled:
            self.world.store.note("dropped", "auto", f"{dropped} calls came too fast to be written")
        if turns and self.enabled:
            background.start_if_due(self.running_world)
            if self.running_policy.refresh().enabled:
                self.policy.store.prepare()
                self.policy.turns.add(turns)
                background.start_if_due(self.running_policy)

    def _record(self, calls: Iterable[Call]) -> None:
        try:
            self._recorder.record(calls)
        except OSError:
            self._can_record = False
            raise
        self._can_record = True
