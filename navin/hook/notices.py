"""What a connected host tells the person, each thing once: a gate has opened, a cut, a stale exam."""

from collections.abc import Iterator
from typing import Any

from navin.generated.hosts.hooks import NOTICES, STALE_CHECK_KB
from navin.hook.folder import Memory
from navin.lifecycle import gate, kill_switch
from navin.lifecycle.disk import signature
from navin.lifecycle.gate import Standing
from navin.lifecycle.learner import AnyLearner


def new(learner: AnyLearner, memory: Memory) -> Iterator[str]:
    if not learner.flags.read().flags.enabled:
        return
    standing, told = gate.assess(learner), memory.setdefault(learner.name, {})
    state, names = standing.state, {"learner": learner.name, "switch": learner.switch}

    def is_news(topic: str, occasion: object) -> bool:
        before, told[topic] = told.get(topic), occasion
        return bool(before != occasion)

    if state.cut_digests and is_news("cut", len(state.cut_digests)) and not state.approved:
        reason = "; ".join(kill_switch.why_cut(learner)) or NOTICES["cut for"]
        yield NOTICES["cut"].format(**names, reason=reason, command=learner.command("status"))
    if standing.is_open and is_news("open", state.withdrawals) and not standing.is_live:
        yield NOTICES["open"].format(**names, command=learner.command(f"set {learner.switch} on"))
    if (
        state.frozen
        and told.get("stale") != state.frozen.version
        and is_news("looked", _progress(learner, standing))
    ):
        for reason in gate.staleness(learner, standing)[:1]:
            told["stale"] = state.frozen.version
            yield NOTICES["stale"].format(**names, reason=reason, command=learner.command("freeze --yes"))


def _progress(learner: AnyLearner, standing: Standing[Any]) -> str:
    """Looking for a stale exam reads thousands of rows, so it waits until this changes."""
    size = (signature(learner.store.rows.path) or (0, 0))[1]
    return f"{size // (STALE_CHECK_KB * 1024)}/{standing.state.trained_through}"
