"""What one conversation remembers. It is plain data, so that a hook can store it between events."""

from typing import Any

Memory = dict[str, Any]

# The names of its parts in stored files.
ADVICE = "said"
STEERING = "steering"
SITUATION = "trail"  # in the steering's part
LAST_SUGGESTION = "text"  # in the steering's part
WITHHELD = "withheld"  # whether a trial withholds the advice; absent until that is settled
SPARE = "spare"  # in the advice's part, the warnings that found no room


def awaits_a_failure(memory: Memory) -> bool:
    """Whether a warning found no room at the prompt, and is to be given when its call fails."""
    return bool(memory.get(ADVICE, {}).get(SPARE))


def forget_what_was_said(memory: Memory) -> None:
    """After a compaction the model no longer has what either learner told it."""
    memory.pop(ADVICE, None)
    memory.get(STEERING, {}).pop(LAST_SUGGESTION, None)
