"""Adds past calls to the call log."""

from collections.abc import Sequence
from pathlib import Path

from navin.errors import Refusal
from navin.generated.results.world import ImportedCalls
from navin.learners.world.learner import World
from navin.lifecycle import staleness
from navin.operations.agi.next_step import NOTHING_TO_IMPORT
from navin.operations.agi.status import afterwards
from navin.runtime.importing import add_calls
from navin.transcripts.reader import Progress, Reader, quiet
from navin.transcripts.resources import ReadingResources
from navin.transcripts.rows import LogRows


def run(world: World, paths: Sequence[Path] | None, progress: Progress = quiet) -> ImportedCalls:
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
    is_changed = bool(addition.added or renewed)
    if is_changed:
        also = f", and {renewed} renewed" if renewed else ""
        store.note("imported", "human", f"{addition.added} calls{also}")
        staleness.look_and_keep(world)
    result: ImportedCalls = {
        **afterwards(world),
        **addition.report(found.calls),
        "renewed": renewed,
        **found.report(),
    }
    if is_changed:
        result["next"] = world.command("train")
    return result
