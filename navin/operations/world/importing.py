"""Adds past calls to the call log."""

from collections.abc import Sequence
from pathlib import Path

from navin.errors import Refusal
from navin.learners.world.learner import World
from navin.lifecycle import staleness
from navin.operations import Report
from navin.operations.agi.next_step import NOTHING_TO_IMPORT
from navin.operations.agi.status import afterwards
from navin.runtime.importing import add_calls
from navin.transcripts.reader import Progress, Reader, quiet
from navin.transcripts.resources import ReadingResources
from navin.transcripts.rows import LogRows


def run(world: World, paths: Sequence[Path] | None, progress: Progress = quiet) -> Report:
    world.enabled_flags()
    store = world.store
    salt = store.prepare()
    try:
        with store.lock("import"), ReadingResources() as resources:
            found = LogRows(Reader(world.project, paths, progress), resources, salt)
            addition, renewed = add_calls(world, found)
    except Refusal as refusal:
        if refusal.code == "no_calls" and not paths:  # so that `status` stops proposing it
            store.note(NOTHING_TO_IMPORT, "human", "this project has no transcripts yet")
        raise
    added = addition.added
    if added or renewed:
        store.note("imported", "human", f"{added} calls" + f", and {renewed} renewed" * bool(renewed))
        staleness.look_and_keep(world)
    report = afterwards(
        world, **addition._asdict(), known=found.calls - added, renewed=renewed, **found.report()
    )
    return report | {"next": world.command("train")} if added or renewed else report
