"""A learner under other thresholds. Nothing is changed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from navin.errors import Refusal
from navin.lifecycle import checkpoints, exams, frozen
from navin.lifecycle.learner import AnyLearner
from navin.storage.flags import normal_name
from navin.storage.override_file import Entry
from navin.storage.overrides import applied


def pairs(settings: Sequence[str] | None) -> Iterator[tuple[str, str]]:
    for setting in settings or []:
        name, equals, text = setting.partition("=")
        if not equals:
            raise Refusal("usage", f"--set takes NAME=VALUE, not `{setting[:40]}`")
        yield normal_name(name), text


def under(learner: AnyLearner, settings: list[tuple[str, str, str]]) -> AnyLearner:
    entries = [Entry(*setting, "--set", "--set") for setting in settings]
    params, fault = applied(learner.name, learner.params, entries)
    if fault:
        raise Refusal("usage", *fault.reasons)
    return learner.with_params(params)


def evaluate_now(learner: AnyLearner, number: int | None = None) -> exams.Evaluation | None:
    """An exam and an A/B that are not recorded, of what serves or of another checkpoint."""
    with suppress(Refusal):
        state = learner.store.state()
        if state.frozen and (number := number or state.active):
            rows, flags = frozen.load(learner, state.frozen), learner.flags.read().flags
            return exams.evaluate(learner, checkpoints.load(learner, number), state.frozen, rows, flags)
    return None
