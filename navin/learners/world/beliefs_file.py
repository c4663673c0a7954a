"""BELIEFS.md: navin's lines between two markers, and the person's text around them. Never read as state."""

from collections.abc import Sequence
from pathlib import Path

from navin.errors import Refusal
from navin.generated.world.limits import MAX_BELIEF_LINES
from navin.learners.world.findings import Finding
from navin.storage.disk import write_atomic
from navin.storage.files import refuse_links

BEGIN, END = b"<!-- navin:begin -->", b"<!-- navin:end -->"

_TITLE = b"# What keeps failing in this project\n\n"


def path_in(home: Path) -> Path:
    return home / "BELIEFS.md"


def render(home: Path, findings: Sequence[Finding]) -> Path:
    """Works on bytes, so that the person's text comes back exactly as it was saved."""
    path = path_in(home)
    refuse_links(home, path)
    content = path.read_bytes() if path.exists() else _TITLE
    newline = b"\r\n" if b"\r\n" in content else b"\n"
    if b"\0" in content:
        raise Refusal("damaged", f"{path} is not UTF-8 text; save it as UTF-8")
    folded = content.lower()
    if BEGIN not in folded and END not in folded:
        content += newline * (not content.endswith(b"\n") and bool(content)) + BEGIN + END + newline
        folded = content.lower()
    start, stop = folded.find(BEGIN), folded.find(END)
    if (folded.count(BEGIN), folded.count(END)) != (1, 1) or stop < start:
        markers = f"{BEGIN.decode()} and then {END.decode()}"
        raise Refusal("damaged", f"{path} must have {markers}, once each; it was left as it is")
    shared = [
        found for found in findings if not any(mistake.is_outside for mistake in found.mistakes)
    ]  # git tracks this file
    lines = [f"- {found.as_belief()['text']}".encode() for found in shared[:MAX_BELIEF_LINES]]
    home.mkdir(exist_ok=True)
    write_atomic(path, content[:start] + newline.join([BEGIN, *lines, b""]) + content[stop:])
    return path
