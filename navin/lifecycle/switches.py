"""A person's changes to the flags. Advice needs the flag and an approval that git never carries."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from navin.errors import Refusal
from navin.lifecycle import gate, staleness
from navin.lifecycle.activations import new_window
from navin.lifecycle.learner import AnyLearner
from navin.spec_support.numbers import counted
from navin.storage.flags import Value
from navin.storage.layout import HOME, SHARED


def change(learner: AnyLearner, name: str, value: Value) -> None:
    store = learner.store
    with store.lock("state"):
        learner.flags.require_readable()  # before the approval is touched, so that a refusal changes nothing
        flags = learner.flags.read().flags
        is_same = getattr(flags, name) == value
        changes = {name: value}
        if name == "enabled" and value and not is_same and (suspension := learner.unmet_need()):
            raise suspension
        if name == learner.switch and value:
            is_same &= not _approve(learner)
        elif name == learner.switch or (name == "enabled" and not (value and is_same)):
            changes[learner.switch] = False
            _revoke(learner)
        if any(getattr(flags, flag) != wanted for flag, wanted in changes.items()):
            learner.flags.update(**changes)
    if name == "enabled" and value:
        store.prepare()
    if store.folder.is_dir() and not is_same and (flags.enabled or name == "enabled"):
        word = ("on" if value else "off") if isinstance(value, bool) else f"{float(value):g}"
        event = {"enabled": word, learner.switch: f"{name}_{word}"}.get(name, "set")
        with suppress(Refusal):  # a newer navin's journal stays as it is, and `off` must always work
            store.note(event, "human", f"{name} is {word}")


def _approve(learner: AnyLearner) -> bool:
    """Records a person's approval, and returns whether that changed anything."""
    assessment = gate.assess(learner)
    if not assessment.is_open:
        reasons = assessment.gate.reasons
        if staleness.kept(learner, assessment):
            reasons.append(f"the frozen set is out of date; run `{learner.command(learner.renewing_step)}`")
        raise Refusal("tampered" if assessment.is_tampered else "gate_closed", *reasons)
    if learner.store.approval_is_tracked():
        _revoke(learner)  # so that it does not count again once git has let go of the file
        raise Refusal("tracked_by_git", *tracked_files_warning(learner))
    if not assessment.is_live:
        learner.store.commit(replace(assessment.state, approved=True, window=new_window(), cut_flags=""))
    return not assessment.is_live


def tracked_files_fault(learner: AnyLearner) -> Refusal | None:
    """The fault of a project in which git tracks files that belong to this machine."""
    if not (names := learner.store.tracked_by_git()):
        return None
    folder = f"{HOME}/{learner.name}"
    shared = "".join(f" ':!{folder}/{name}'" for name in SHARED[learner.name])
    effect = f", so `{learner.switch}` stays off" if learner.store.approval_is_tracked() else ""
    return Refusal.with_repair(
        "tracked_by_git",
        f"git tracks {counted(len(names), 'private file')} in {folder}{effect}",
        f"run `git rm -r --cached -f {folder}{shared}` in the project, and commit",
    )


def tracked_files_warning(learner: AnyLearner) -> list[str]:
    fault = tracked_files_fault(learner)
    return fault.reasons if fault else []


def awaits_approval(learner: AnyLearner, assessment: gate.Assessment[Any]) -> bool:
    """Whether the switch is on in the flag file, and a person here could approve it."""
    return assessment.switched_on and not (assessment.state.approved or learner.store.approval_is_tracked())


def _revoke(learner: AnyLearner) -> None:
    with suppress(Refusal):  # a state that cannot be read approves nothing, and `off` must always work
        state = learner.store.state()
        if state.approved or learner.store.approval_is_tracked():
            learner.store.commit(replace(state, approved=False))
