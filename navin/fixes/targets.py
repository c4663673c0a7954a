"""Whether a checkout defines a command's target or script."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from navin.generated.fixes.prose import TARGET_FILES
from navin.integrations.hosts.instructions import text_of
from navin.transcripts.logs.values import mapping


def exists(command: str, folders: Sequence[Path]) -> bool:
    """Looks in the first of some folders that has the runner's file. For an unknown runner the answer is no."""
    runner, _, target = command.rpartition(" ")
    files = (folder / name for folder in folders for name in TARGET_FILES.get(runner.partition(" ")[0], ()))
    file = next((file for file in files if file.is_file()), None)
    if file is None:
        return False
    if file.suffix != ".json":
        return bool(re.search(rf"(?m)^@?{re.escape(target)}(?: [^\n:=]*)?:(?!=)", text_of(file)))
    with suppress(ValueError, RecursionError):
        return target in mapping(mapping(json.loads(text_of(file))).get("scripts"))
    return False
