"""Which programs were absent from the PATH when they failed.

It is kept beside the rows, since no import can know it.
"""

import shutil
from collections.abc import Mapping
from heapq import nlargest
from operator import itemgetter
from pathlib import Path

from navin.generated.world.limits import ABSENT_PROGRAMS
from navin.generated.world.records import Absent
from navin.storage.files import read_dispensable, write_dispensable
from navin.storage.layout import ABSENT, world_file
from navin.storage.system import Location, locked


def noted(project: Location) -> dict[str, str]:
    """By the hash of each program, the time of that failure."""
    absent = read_dispensable(Path(world_file(project, ABSENT)), Absent)
    return absent.programs if absent else {}


def note(project: Location, failures: Mapping[str, tuple[str, str]]) -> None:
    """`failures` has a name and a time for the hash of each program."""
    if absent := {subject: ts for subject, (name, ts) in failures.items() if not shutil.which(name)}:
        with locked(world_file(project, "state.lock")):
            programs = dict(nlargest(ABSENT_PROGRAMS, (noted(project) | absent).items(), key=itemgetter(1)))
            write_dispensable(Path(world_file(project, ABSENT)), Absent(programs=programs))
