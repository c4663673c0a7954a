"""Which checkpoint is active, and the way back to an earlier one."""

import secrets
from contextlib import suppress

from msgspec.structs import replace

from navin.errors import Refusal
from navin.generated.lifecycle.records import State
from navin.generated.lifecycle.storage import KEPT_CHECKPOINTS
from navin.lifecycle import checkpoints
from navin.lifecycle.learner import AnyLearner


def new_window() -> str:
    return secrets.token_hex(4)


def activated(state: State, number: int) -> State:
    history = state.history if state.active is None else [*state.history, state.active]
    return replace(state, active=number, history=history[-KEPT_CHECKPOINTS:], window=new_window())


def withdrawn(learner: AnyLearner, state: State) -> State:
    """The state with the last earlier checkpoint that is still on disk and was not cut, not yet examined."""
    on_disk = checkpoints.numbers(learner)
    history = [number for number in state.history if number in on_disk]
    while history and _was_cut(learner, state, history[-1]):
        history.pop()
    active = history.pop() if history else None
    served = [own for own in state.served if own.binding.checkpoint != state.active]
    changes = {"active": active, "history": history, "withdrawals": state.withdrawals + 1, "served": served}
    return replace(state, **changes, exam=None, ab=None, window=new_window())


def _was_cut(learner: AnyLearner, state: State, number: int) -> bool:
    with suppress(Refusal):  # `status` names a damaged one once it is active
        return bool(state.cut_digests) and checkpoints.load(learner, number).digest in state.cut_digests
    return False


def describe_return(state: State) -> str:
    return "no checkpoint is active" if state.active is None else f"checkpoint {state.active} is active again"


def rollback(learner: AnyLearner) -> tuple[int, State]:
    with learner.store.lock("state"):
        learner.store.refuse_newer()
        before = learner.store.state()
        if before.active is None:
            raise Refusal("nothing_serves", "no checkpoint is active, so there is nothing to roll back")
        state = withdrawn(learner, before)
        learner.store.commit(state)
        learner.store.note("rollback", "human", describe_return(state), before.active)
    return before.active, state
