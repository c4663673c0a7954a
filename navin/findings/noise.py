"""Lines that read as errors, but that a command also prints when it works."""

from collections.abc import Iterable, Sequence
from itertools import chain

from navin.findings.failures import Failure
from navin.generated.findings import MIN_NOISE_SESSIONS
from navin.generated.world.records import Row


def noise_among(failures: Iterable[Failure], sessions: Iterable[Sequence[Row]]) -> set[str]:
    """The shapes of the messages that cannot be why their commands failed."""
    commands: dict[str, set[str]] = {}
    for failure in failures:
        commands.setdefault(failure.message.shape, set()).update(failure.message.commands)
    worked_in: dict[str, set[str]] = {}
    for row in chain.from_iterable(sessions):
        for shape in row.noise:
            if shape in commands and not commands[shape].isdisjoint(row.proves):
                worked_in.setdefault(shape, set()).add(row.session)
    return {shape for shape, names in worked_in.items() if len(names) >= MIN_NOISE_SESSIONS}
