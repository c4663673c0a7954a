"""`on`, `off` and `set`."""

from contextlib import suppress

from navin.errors import Refusal
from navin.generated.results.learners import Switched
from navin.integrations.hosts import shortcuts
from navin.learners.world.learner import World
from navin.lifecycle import switches
from navin.lifecycle.learner import AnyLearner
from navin.operations.agi.status import afterwards
from navin.storage import consent
from navin.storage.flags import normal_name


def turn_on(learner: AnyLearner) -> Switched:
    return set_flag(learner, "enabled", "on")


def turn_off(learner: AnyLearner) -> Switched:
    return set_flag(learner, "enabled", "off")


def set_flag(learner: AnyLearner, flag: str, value: str) -> Switched:
    name = normal_name(flag)
    try:
        parsed = learner.flags.parse(name, value)
    except ValueError as error:
        raise Refusal("usage", str(error)) from None
    switches.change(learner, name, parsed)
    if name == "enabled" and isinstance(learner, World) and learner.store.folder.is_dir():
        with suppress(OSError):  # `off` must always work
            consent.record(learner.project, bool(parsed))
    shortcuts.update(learner)
    return {**afterwards(learner), "flag": name}
