"""A person's changes to the flags. Advice needs the flag and an approval that git never carries."""

from contextlib import suppress

from msgspec.structs import replace

from navin.errors import Refusal
from navin.lifecycle import gate
from navin.lifecycle.activations import new_window
from navin.lifecycle.flags import Value
from navin.lifecycle.learner import AnyLearner


def change(learner: AnyLearner, name: str, value: Value) -> None:
    store = learner.store
    with store.lock("state"):
        flags, fault, _ = learner.flags.read()
        is_same = getattr(flags, name) == value and not fault
        changes = {name: value}
        if name == "enabled" and value and not is_same and (suspension := learner.unmet_need()):
            raise suspension
        if name == learner.switch and value:
            is_same &= not _approve(learner)
        elif name == learner.switch or (name == "enabled" and not (value and is_same)):
            changes[learner.switch] = False
            _revoke(learner)
        if fault or any(getattr(flags, flag) != wanted for flag, wanted in changes.items()):
            learner.flags.update(**changes)
    if name == "enabled" and value:
        store.prepare()
    if store.folder.is_dir() and not is_same and (flags.enabled or name == "enabled"):
        word = ("on" if value else "off") if isinstance(value, bool) else f"{float(value):g}"
        event = {"enabled": word, learner.switch: f"{name}_{word}"}.get(name, "set")
        with suppress(Refusal):  # a newer navin's journal stays as it is, and `off` must always work
            store.note(event, "human", f"{name} is {word}")


def _approve(learner: AnyLearner) -> bool:
    """Whether that changed anything."""
    standing = gate.assess(learner)
    if not standing.is_open:
        raise standing.reading.fault or Refusal(
            "tampered" if standing.is_tampered else "gate_closed", *standing.gate.reasons
        )
    if not standing.is_live:
        learner.store.commit(replace(standing.state, approved=True, window=new_window(), cut_flags=""))
    return not standing.is_live


def _revoke(learner: AnyLearner) -> None:
    with suppress(Refusal):  # a state that cannot be read approves nothing, and `off` must always work
        state = learner.store.state()
        if state.approved:
            learner.store.commit(replace(state, approved=False))
