"""What the lifecycle's suite needs of a learner: lessons that open its gate, and a world that proves it wrong."""

import navin
from tests.support.calls import bash, history, no_python
from tests.support.episodes import FIX, routine


class Driver:
    """Works one learner of a project, so that a test can treat both alike."""

    def __init__(self, project):
        self.project = project
        self.cli = getattr(project, self.name)

    def teach(self, lesson=0):
        self.cli("import", self.project.log_of(self.lesson(lesson)))


class WorldDriver(Driver):
    """Drives the world model, which learns that `python` is missing."""

    name = "world"
    switch = "advise"
    tool = "world_predict"
    flag_file = "world-model.json"
    label = '"cls":"ok"', '"cls":"error"'

    def start(self):
        self.cli("on")
        self.cli("set", "train", "off")

    def lesson(self, number):
        return history(first=40 * number, seed=number)

    def improve(self):
        """More lessons, after which a new checkpoint takes over."""
        again = [call | {"session": f"again-{call['session']}"} for call in history()]
        self.cli("import", self.project.log_of(again))

    def advice(self):
        return self.project.advice()

    def act(self, times, as_advised):
        """A belief is wrong only once, unless a new failure brings it back."""
        self.project.observe(([no_python()] if as_advised else [bash("python app.py"), no_python()]) * times)


class PolicyDriver(Driver):
    """Drives the policy, which learns a routine that starts with a search."""

    name = "policy"
    switch = "steer"
    tool = "policy_next"
    flag_file = "policy.json"
    label = '"action":"grep"', '"action":"stop"'

    def start(self):
        self.project.start_policy(battery="off")

    def lesson(self, number):
        return routine(first=40 * number)

    def improve(self):
        self.cli("import", self.project.log_of(routine(name="more", split="train")))

    def advice(self):
        return self.project.advice(FIX)

    def act(self, times, as_advised):
        with navin.open(self.project.folder) as opened:
            for number in range(times):
                session = opened.session(number)
                session.begin_turn(FIX)
                session.observe("Grep" if as_advised else "Write", {}, "text")


DRIVERS = [WorldDriver, PolicyDriver]
