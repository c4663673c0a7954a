"""BELIEFS.md: navin's lines between two markers, and the person's text around them. Never read as state."""

from bisect import insort
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from navin.errors import Refusal
from navin.findings.finding import Finding
from navin.generated.fixes.settings import BLOCK
from navin.generated.world.limits import MAX_BELIEF_LINES
from navin.generated.world.records import Rendered, Row
from navin.storage.disk import digest, write_atomic
from navin.storage.files import read_record, refuse_links
from navin.storage.store import Store

BEGIN, END = BLOCK["begin"].encode(), BLOCK["end"].encode()

_TITLE = b"# What keeps failing in this project\n\n"


def path_in(home: Path) -> Path:
    return home / "BELIEFS.md"


def render(store: Store[Row], findings: Sequence[Finding], ended: Sequence[Finding]) -> Path:
    """Works on bytes, so that the person's text comes back exactly as it was saved. A teammate's lines stay."""
    home, path = store.home, path_in(store.home)
    refuse_links(home, path)
    content = path.read_bytes() if path.exists() else _TITLE
    newline = b"\r\n" if b"\r\n" in content else b"\n"
    if b"\0" in content:
        raise Refusal("damaged", f"{path} is not UTF-8 text; save it as UTF-8")
    folded = content.lower()
    if BEGIN not in folded and END not in folded:
        if content and not content.endswith(b"\n"):
            content += newline
        content += BEGIN + END + newline
        folded = content.lower()
    start, stop = folded.find(BEGIN), folded.find(END)
    if (folded.count(BEGIN), folded.count(END)) != (1, 1) or stop < start:
        markers = f"{BEGIN.decode()} and then {END.decode()}"
        raise Refusal("damaged", f"{path} must have {markers}, once each; it was left as it is")
    memory = store.folder / "rendered.json"
    before = [line for line in content[start + len(BEGIN) : stop].splitlines() if line.strip()]
    shared = [found for found in findings if found.is_proven and _may_be_shared(found, home.parent)]
    lines, own = _renewed(before, _remembered(memory), shared, ended)
    write_atomic(memory, msgspec.json.encode(Rendered(lines=sorted(own))) + b"\n")
    write_atomic(path, content[:start] + newline.join([BEGIN, *lines, b""]) + content[stop:])
    return path


def _may_be_shared(finding: Finding, project: Path) -> bool:
    """Git tracks this file, and nobody reads a line before it is written."""
    is_private = finding.names_a_machine_path or finding.names_an_address or finding.names_an_ignored_path
    return not (is_private or finding.paths_new_to(project))


def _renewed(
    before: list[bytes], own: set[str], findings: Sequence[Finding], ended: Sequence[Finding]
) -> tuple[list[bytes], set[str]]:
    """The lines, and the hashes of those that this machine wrote. New ones go in by alphabet, as in every clone."""
    wanted = {_line(belief["text"]): _line(belief["claim"]) for belief in map(Finding.as_belief, findings)}
    gone = {_line(found.as_belief()["text"]) for found in ended}
    lines = [line for line in before if line in wanted or not (digest(line) in own or line in gone)]
    for line, claim in wanted.items():
        if len(lines) < MAX_BELIEF_LINES and not any(old.startswith(claim) for old in lines):
            insort(lines, line)
            own.add(digest(line))
    return lines, own.intersection(map(digest, lines))


def _line(text: str) -> bytes:
    return f"- {text}".encode()


def _remembered(memory: Path) -> set[str]:
    with suppress(FileNotFoundError):
        return set(read_record(memory, Rendered, "delete it").lines)
    return set()
