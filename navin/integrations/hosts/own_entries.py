"""Tells navin's entries in a host's settings from everybody else's."""

from collections.abc import Iterator
from typing import Any

from navin.integrations.hosts.launcher import Launcher
from navin.storage.layout import HOOK_ENTRY
from navin.transcripts.logs.values import mapping, mappings


def names_navin(text: str) -> bool:
    return any(mark in text for mark in (HOOK_ENTRY, Launcher("user").mark, Launcher("shared").mark))


def is_own_hook(hook: object) -> bool:
    return names_navin(str(mapping(hook).get("command")))


def is_own_server(server: object) -> bool:
    """Goes by a server's arguments, since somebody else's may have the same name."""
    words = mapping(server).get("args")
    is_direct = isinstance(words, list) and words[:4] == ["-P", "-m", "navin", "mcp"]
    return is_direct or words == Launcher("user").server_words()


def without_own_hooks(groups: list[Any]) -> Iterator[Any]:
    for group in groups:
        if not any(map(is_own_hook, mappings(mapping(group).get("hooks")))):
            yield group
        elif others := [hook for hook in group["hooks"] if not is_own_hook(hook)]:
            yield group | {"hooks": others}
