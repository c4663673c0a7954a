"""A plug-in can only add navin's words to a tool's result, so the host's log has them there too."""

_OPENING, _CLOSING = "<navin>\n", "\n</navin>"  # as `plugin.js` writes them


def untagged(result: str) -> str:
    """A tool's result without the words that navin added."""
    own, found, added = result.rpartition(_OPENING)
    if not found or _CLOSING not in added:
        return result
    return (own + added.partition(_CLOSING)[2]).rstrip("\n")
