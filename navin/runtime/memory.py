"""What one conversation remembers. It is plain data, so that a hook can store it between events."""

from typing import Any

Memory = dict[str, Any]

# The names of its parts in stored files.
ADVICE, STEERING, SITUATION, LAST_SUGGESTION = "said", "steering", "trail", "text"


def forget_what_was_said(memory: Memory) -> None:
    """After a compaction the model no longer has what either learner told it."""
    memory.pop(ADVICE, None)
    memory.get(STEERING, {}).pop(LAST_SUGGESTION, None)
