"""The project can change in a terminal while the panel is working out a part."""

from itertools import count

import pytest

from navin.lifecycle.cache import AssessmentCache
from navin.panel.learner_parts import LearnerParts
from navin.runtime.project import Project
from tests.support.calls import bash, history


@pytest.fixture(params=[1, 2, 3])
def meanwhile(request, project, monkeypatch):
    """Runs a command just after the panel's first, second or third look at the learner."""
    look, looks = AssessmentCache.assessment, count(1)

    def arrange(*words):
        def interrupted(cache):
            found = look(cache)
            if next(looks) == request.param:
                project.world(*words)
            return found

        monkeypatch.setattr(AssessmentCache, "assessment", interrupted)

    return arrange


def parts_of(project):
    opened = Project(project.folder)
    return LearnerParts(opened, opened.world).parts


def test_the_buttons_of_a_part_rest_on_the_state_that_it_shows(project, meanwhile):
    project.learn(history())
    project.world("train")
    meanwhile("rollback")
    summary = parts_of(project)["summary"]()
    assert (summary["active"], summary["state"]["active"]) == (1, 1)


def test_what_was_worked_out_during_a_change_is_not_kept(project, meanwhile):
    project.learn(history(lambda rng: [bash("ls")]))
    project.world("import", project.log_of(history(seed=1, first=40)))
    assert parts_of(project)["outlook"]()["stale"]
    outlook = parts_of(project)["outlook"]
    meanwhile("off")
    outlook()
    assert outlook()["stale"] == []
