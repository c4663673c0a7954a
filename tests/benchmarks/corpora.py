"""The logs that a benchmark runs on: the folders that it is given, or else the public corpora."""

import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from navin.errors import Refusal
from navin.transcripts.formats import READABLE
from navin.transcripts.reader import Reader
from tests.conftest import isolate
from tests.support.calls import calls_with_rows
from tests.support.places import DATA, corpus

WORLD = ("context-evaluator", "cc-backend", "entire-cli", "git-sync", "swe-django", "monodreams", "cyspbot")
POLICY = ("tau-airline", "tau2-airline", "swe-django")


class Logs(NamedTuple):
    scratch: Path
    world: dict[str, Path]  # folders, by name
    policy: dict[str, Path]


@contextmanager
def chosen(folders, world=WORLD, policy=POLICY):
    """A given folder serves the world model, and also the policy if it holds eval logs."""
    with tempfile.TemporaryDirectory() as scratch:
        isolate(pytest.MonkeyPatch(), Path(scratch))
        if folders:
            named = {
                f"{number}-{Path(one).name}": Path(one).absolute() for number, one in enumerate(folders, 1)
            }
            yield Logs(
                Path(scratch), named, {name: one for name, one in named.items() if _holds_eval_logs(one)}
            )
        elif (DATA / "traces").is_dir():
            public = {name: corpus(name, Path(scratch)) for name in {*world, *policy}}
            yield Logs(Path(scratch), *({name: public[name] for name in names} for names in (world, policy)))
        else:
            sys.exit("Name a folder of transcripts. docs/figures.md says how to fetch a public one.")


def _holds_eval_logs(folder):
    try:
        logs = Reader(folder, [folder]).transcripts("no_calls", READABLE)
    except Refusal as refusal:
        sys.exit(refusal.reasons[0])
    if not logs:
        sys.exit(f"{folder} holds no log that navin reads")
    return any(log.format.episodes for log in logs)


def calls_and_rows(folder):
    return calls_with_rows(folder, b"benchmark")
