"""Histories with one mistake in them, and what navin finds there."""

import json

from tests.support.calls import history
from tests.support.project import Project, run


def repeated(*calls, sessions=4, **options):
    return history(lambda rng: calls, sessions=sessions, **options)


def findings_in(folder, calls):
    project = Project(folder)
    return scan(project, project.log_of(calls))["findings"]


def scan(project, *words):
    return json.loads(run("scan", *words, "-p", project.folder, "--json").stdout)


def scan_text(project, *words):
    result = run("scan", *words, "-p", project.folder)
    assert result.exit_code == 0, result.output
    return result.stdout
