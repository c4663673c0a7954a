"""Histories with one mistake in them, and what navin finds there."""

import json

from navin.generated.world.flags import Flags
from navin.learners.world.learner import World
from tests.support.calls import history, rows_of
from tests.support.project import run


def repeated(*calls, sessions=4, **options):
    return history(lambda rng: calls, sessions=sessions, **options)


def findings_in(folder, calls):
    return [found.report() for found in World(folder).survey(Flags(), rows_of(calls)).findings]


def scan(project, *words):
    return json.loads(run("scan", *words, "-p", project.folder, "--json").stdout)


def scan_text(project, *words):
    result = run("scan", *words, "-p", project.folder)
    assert result.exit_code == 0, result.output
    return result.stdout
