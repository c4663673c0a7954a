"""Histories with one mistake in them, and what navin finds there."""

import json

from navin.findings.survey import Survey
from navin.findings.thresholds import Thresholds
from tests.support.calls import history, rows_of
from tests.support.project import run


def repeated(*calls, sessions=4, **options):
    return history(lambda rng: calls, sessions=sessions, **options)


def findings_in(folder, calls):
    return [found.report() for found in Survey(rows_of(calls), Thresholds.of(folder).judge, folder).findings]


def scan(project, *words):
    return json.loads(run("scan", *words, "-p", project.folder, "--json").stdout)


def scan_text(project, *words):
    result = run("scan", *words, "-p", project.folder)
    assert result.exit_code == 0, result.output
    return result.stdout
