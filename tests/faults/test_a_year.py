"""A year of daily work, with every limit made small enough to be reached in its first half."""

import pytest

from navin.calls import features
from navin.generated.lifecycle.storage import KEPT_CHECKPOINTS
from navin.integrations.hooks import files as hook_files
from navin.integrations.hooks import handler
from navin.integrations.hosts import content_ids
from navin.learners.policy import turns
from navin.operations import opening
from navin.runtime import recording
from navin.storage import store
from tests.faults.agents import hook, hook_turn
from tests.support.calls import history
from tests.support.episodes import routine

SMALL = [
    (store, {"ROTATE_ROWS_MB": 0.12, "ROTATE_LOG_MB": 0.01, "ROTATE_IDS_MB": 0.005}),
    (recording, {"ROTATE_ROWS_MB": 0.12}),
    (hook_files, {"KEPT_CONVERSATIONS": 10}),
    (handler, {"REMEMBERED_CALLS": 20}),
    (content_ids, {"REMEMBERED_ENTRIES": 20}),
    (features, {"SESSION_MEMORY": 20}),
    (turns, {"MAX_TURNS_KB": 1}),
]


@pytest.mark.slow
def test_no_file_outgrows_its_first_half_year(learner, monkeypatch):
    for module, limits in SMALL:
        for name, value in limits.items():
            monkeypatch.setattr(module, name, value)
    learner.start()
    learner.teach()
    learner.cli("train")
    learner.cli("set", learner.switch, "on")
    project = learner.project
    largest = [{}, {}]
    counts = []
    for day in range(365):
        work = history(sessions=1, first=40 + day) if learner.name == "world" else routine(40 + day, cases=2)
        learner.cli("import", project.log_of(work))
        learner.act(1, as_advised=True)
        hook_turn(project, session=f"day-{day}")
        endless = {"tool_name": "read_file", "tool_input": {"file_path": f"{day}.py"}}
        hook(project, "AfterTool", "one conversation all year", "gemini-cli", **endless)
        if learner.name == "policy":
            opening.policy(project.folder).turns.add(20)
        if day % 4 == 0:
            learner.cli("train")
        files = [path for path in project.home.rglob("*") if path.is_file()]
        counts.append(len(files))
        for path in files:
            kind = path.name.partition("-")[0].lstrip("0123456789")
            sizes = largest[day > 182]
            kind = str(path.with_name(kind))
            sizes[kind] = max(sizes.get(kind, 0), path.stat().st_size)

    first, second = largest
    assert {kind: size for kind, size in second.items() if size > 1.25 * first.get(kind, 0) + 300} == {}
    assert max(counts[183:]) <= max(counts[:183]) + 2
    assert KEPT_CHECKPOINTS <= len(learner.cli("checkpoints")["checkpoints"]) <= KEPT_CHECKPOINTS + 3
    assert learner.cli("status")["live"]
