"""Counts chat turns, which is all that the policy keeps of a chat."""

import re
import time
from collections.abc import Collection
from pathlib import Path

from navin.generated.lifecycle.storage import MAX_TURNS_KB
from navin.storage.system import native

_POSITION = re.compile(r"(\d{1,18})@(\d{1,18})")


class Turns:
    """The count of chat turns. Its file has one byte for each, so that many processes count without a lock."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def add(self, turns: int) -> None:
        with open(native.open_to_append(self.path), "ab") as file:
            if file.tell() >= MAX_TURNS_KB * 1024:
                file.truncate(0)
            file.write(b"." * turns)

    def count(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    def position(self) -> str:
        return f"{self.count()}@{int(time.time())}"

    def since(self, positions: Collection[str]) -> tuple[int, float]:
        """The turns and the minutes since the latest of some positions."""
        marks = [(int(found[2]), int(found[1])) for found in map(_POSITION.fullmatch, positions) if found]
        seconds_then, count_then = max(marks, default=(0, 0))
        count = self.count()
        # The count may have started again, and a copied project may come from a machine whose clock is ahead.
        turns = count - count_then if count >= count_then else count
        minutes = abs(time.time() - seconds_then) / 60
        return turns, minutes
