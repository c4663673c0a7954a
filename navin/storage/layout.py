"""Where things are under `.navin/`, and which of them git must never see."""

import os
from contextlib import suppress

from navin.storage import disk
from navin.storage.system import Location

HOME = ".navin"
FIXES = "fixes"

# In each learner's folder.
ROWS = "trajectories.jsonl"
IMPORTED = "imported.jsonl"
EVENTS = "journal.jsonl"
LIVE = "live.jsonl"
STATE = "active.json"
CHECKPOINTS = "checkpoints"
SALT = "salt"
APPEND_LOCK = "append.lock"

# Only in the world model's.
HOOK_MEMORIES = "hooks"
HOOK_ERRORS = "hook-errors.jsonl"
CONSENT = "consent.json"
ABSENT = "absent.json"

HOOK_ENTRY = "navin/hook/entry.py"  # by which navin knows its own hooks in a host's settings
SERVER_NAME = "navin"  # of the MCP server, there and in its own answers
# By private folder, the only names in it that a team shares.
SHARED = {"world": (), "policy": ("cases.jsonl", "cases"), FIXES: ()}


def world_file(project: Location, *names: str) -> str:
    return os.path.join(project, HOME, "world", *names)


def flags_copy(project: Location, learner: str, verdict: str) -> str:
    """The copy of a learner's flag file that was found to be `off` or `quiet`, for a hook's shell to compare with."""
    return world_file(project, HOOK_MEMORIES, f"{verdict}-{learner}.json")


def keep_private(project: Location) -> None:
    """Gives each private folder a .gitignore that also ignores itself, so that it is there on every branch."""
    home = os.path.join(project, HOME)
    for learner, shared in SHARED.items():
        folder = os.path.join(home, learner)
        if os.path.isdir(folder) and not any(map(os.path.islink, (home, folder))):
            rules = "# Written by navin. What is learned here stays on this machine.\n/*\n"
            rules += "".join(f"!/{name}\n" for name in shared)
            with suppress(OSError):  # a folder that is read-only or full must still advise, and switch off
                disk.write_if_changed(os.path.join(folder, ".gitignore"), rules.encode())
