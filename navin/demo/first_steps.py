"""`navin scan` and `navin fix`, on the log of a few real sessions in a scratch project."""

import json
import os
from pathlib import Path
from unittest.mock import patch

from navin.demo.agent import work
from navin.demo.scratch_project import ScratchProject
from navin.errors import Refusal
from navin.operations import Report, fix, opening, scan

_SESSIONS = 4


def run(folder: Path) -> Report:
    scratch, log = ScratchProject(folder), folder / "sessions.jsonl"
    calls = [
        call | {"session": str(number)} for number in range(_SESSIONS) for call in work(scratch, str(number))
    ]
    log.write_text("".join(json.dumps(call) + "\n" for call in calls), encoding="utf-8")
    # With the scratch home folder, the person's own instructions are neither read nor written.
    with patch.dict(os.environ, scratch.environment, clear=True):
        project = opening.project(scratch.project)
        found = scan.run(project, [log])
        fixed = fix.run(project, paths=[log], review=lambda offer: ("yes" if offer["changes"] else "no", ""))
    if not fixed["changes"]:
        raise Refusal("demo_failed", f"`navin fix` changed nothing: {fixed}")
    return {"scan": found, "fix": fixed}
