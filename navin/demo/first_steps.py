"""`navin scan` and `navin fix`, on the log of a few real sessions in a scratch project."""

import json
import os
from pathlib import Path
from unittest.mock import patch

from navin.demo.agent import work
from navin.demo.scratch_project import ScratchProject
from navin.errors import Refusal
from navin.generated.results.findings import Scan
from navin.generated.results.fixes import FixRun
from navin.operations import fix, folders, scan
from navin.questions import Answer, Question

_SESSIONS = 4


def run(folder: Path) -> tuple[Scan, FixRun]:
    scratch, log = ScratchProject(folder), folder / "sessions.jsonl"
    calls = [
        call | {"session": str(number)} for number in range(_SESSIONS) for call in work(scratch, str(number))
    ]
    log.write_text("".join(json.dumps(call) + "\n" for call in calls), encoding="utf-8")
    # With the scratch home folder, the person's own instructions are neither read nor written.
    with patch.dict(os.environ, scratch.environment, clear=True):
        project = folders.found(scratch.project)
        found = scan.run(project, [log])
        fixed = fix.run(project, paths=[log], review=_agree)
    if not fixed["changes"]:
        raise Refusal("demo_failed", f"`navin fix` changed nothing: {fixed}")
    return found, fixed


def _agree(offer: object, question: Question) -> Answer:
    return Answer("yes" if "yes" in question.choices else "no")
