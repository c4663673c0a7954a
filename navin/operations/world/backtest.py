"""What navin would have learned from past transcripts. It writes nothing in the project."""

import json
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TextIO

from navin.calls.call import Call
from navin.errors import Refusal
from navin.findings.survey import Survey
from navin.generated.calls.classes import USELESS
from navin.generated.results.world import Spared, WorldBacktest
from navin.generated.world.flags import Flags
from navin.generated.world.records import Row
from navin.learners.world.learner import World
from navin.learners.world.replay import Replay
from navin.lifecycle import dry_run
from navin.storage.system import typed
from navin.transcripts.formats import recognise
from navin.transcripts.reader import Progress, Reader, quiet
from navin.transcripts.resources import ReadingResources
from navin.transcripts.rows import LogRows


def run(
    world: World, paths: Sequence[Path] | None, rows_file: Path | None = None, progress: Progress = quiet
) -> WorldBacktest:
    refuse_overwriting(rows_file)
    flags = world.flags.read().flags
    asked: dict[str, str] = {}

    def show(id_: str, call: Call) -> None:
        asked[id_] = _opening(call)

    with ReadingResources() as resources:
        found = LogRows(
            Reader(world.project, paths, progress),
            resources,
            resources.salt,
            show=show if rows_file else None,
        )
        rows = list(found)

    replay = Replay(world.judge(flags), predicts=rows_file is not None, retires=world.params.standing)
    with rows_file.open("w", encoding="utf-8") if rows_file else nullcontext() as output:
        shown = _replayed(replay, rows, asked, output, progress)
    progress("Examining", 0, 1)
    survey = Survey(rows, world.judge(flags), world.project)
    past = [one for one in survey.findings if one.verdict == "past"]
    tried = dry_run.run(world, rows, flags).tests
    return {
        "ok": True,
        "project": str(world.project),
        **found.report(),
        "recurring": [one.as_belief() for one in (*survey.recurring, *past)],
        "shown": shown,
        **tried,
        "next": _next_commands(world, flags, paths, tried["gate"]["open"], bool(survey.recurring)),
    }


def refuse_overwriting(rows_file: Path | None) -> None:
    if rows_file and rows_file.is_file() and recognise(rows_file):
        raise Refusal("usage", f"--rows would overwrite the transcript {rows_file}; name another file")


def _opening(call: Call) -> str:
    """The start of a call's line, as text, which takes far less memory than its parsed arguments."""
    return json.dumps({"session": call.session, "tool": call.tool, "args": call.args}).removesuffix("}")


def _replayed(
    replay: Replay, rows: list[Row], asked: dict[str, str], output: TextIO | None, progress: Progress
) -> Spared:
    warned = []
    for done, (row, shown, p) in enumerate(replay.steps(rows)):
        progress("Replaying", done, len(rows))
        if shown:
            warned.append(row.cls in USELESS)
        if output:
            ending = json.dumps({"cls": row.cls, "p": p, "shown": shown}).removeprefix("{")
            output.write(f"{asked[row.id]}, {ending}\n")
    return {"spared": sum(warned), "false_alarms": warned.count(False)}


def _next_commands(
    world: World, flags: Flags, paths: Sequence[Path] | None, opens: bool, recurs: bool
) -> list[str]:
    steps = [] if flags.enabled else ["on"]
    steps.append(typed.join(["import", *map(str, paths or [])]))
    if opens:
        steps += ["train", "set advise on"]
    elif recurs:
        steps.append("beliefs")
    return [world.command(step) for step in steps]
