"""Tests a line that is already in a file as if it were new. Transcripts expire, so only its own words count."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import get_args

from msgspec.structs import replace

from navin.findings.mistakes import MESSAGE, Mistake
from navin.findings.wording import instruction, is_fix
from navin.fixes.block import Entry
from navin.fixes.markdown import CODE_SPAN
from navin.generated.causes import CAUSES, DEFAULTS
from navin.generated.fixes.settings import EARLIER_LINES, WITHDRAWN_LINES
from navin.generated.world.likeness import JOINING_WORDS
from navin.generated.world.messages import INSTRUCTIONS
from navin.generated.world.records import Repair
from navin.generated.world.votes import RepairKind

_FIELD = re.compile(r"\\\{(\w+)\\\}")
_OPTIONS = re.compile(r"(?: -\S+)+\Z")
_KINDS = ("program", "command", "path", "tool")  # a line does not say which it names


def may_do_harm(entry: Entry) -> bool:
    """Whether it advises something that is not known to be harmless."""
    if WITHDRAWN_LINES.search(entry.text):
        return True
    for cause in map(Mistake, CAUSES.values()):
        line = cause.cause.line or ""
        for template in (line, EARLIER_LINES.get(cause.cause.id, line)) if cause.blames_part else ():
            if found := _pattern(template).fullmatch(entry.text):
                name, part = (found.groupdict().get(field, "").strip("`") for field in ("name", "part"))
                lines = (instruction([Mistake(cause.cause, kind, name, part)], []) for kind in _KINDS)
                return line.format(name=f"`{name}`", part=f"`{part}`") not in lines
    return not all(_is_harmless(entry.id, name, repair) for name, repair in _repairs_in(entry.text))


def _repairs_in(text: str) -> Iterator[tuple[str, Repair]]:
    """The repairs that a line advises, each with the name of what failed."""
    for found in _pattern(INSTRUCTIONS["top folder"]).finditer(text):
        yield found["name"].strip("`"), Repair(how="folder", new=".", only_checks=True)
    for how in get_args(RepairKind):
        templates = [wordings[how] for wordings in (INSTRUCTIONS, EARLIER_LINES) if how in wordings]
        for found in (found for template in templates for found in _pattern(template).finditer(text)):
            names = {field: CODE_SPAN.findall(words) for field, words in found.groupdict().items()}
            for old in names.get("old", [None]):
                for new in names.get("new", [None]):
                    yield names["name"][0], Repair(how=how, old=old, new=new, only_checks=True)


def _is_harmless(id_: str, spelling: str, repair: Repair) -> bool:
    start = id_.rpartition("-")[0]  # the cause, or the kind of part that was rejected
    causes = [own for own in CAUSES.values() if start in (own.id, own.blames)]
    if start == MESSAGE:
        causes = [DEFAULTS[cls] for cls in ("error", "not_found")]
    name = _OPTIONS.sub("", spelling)
    if repair.how == "wrapper":
        repair = _with_joining_apart(repair, name)
    return any(
        is_fix(Mistake(cause, kind, name, repair.old or ""), [repair]) for cause in causes for kind in _KINDS
    )


def _with_joining_apart(repair: Repair, command: str) -> Repair:
    """A line spells a wrapper whole, as in `mise x hk --`."""
    words = (repair.new or "").split()
    joining = list(
        takewhile(lambda word: word in JOINING_WORDS or word in command.split(), reversed(words[1:]))
    )
    return replace(
        repair, new=" ".join(words[: len(words) - len(joining)]), joining=" ".join(reversed(joining))
    )


def _pattern(template: str) -> re.Pattern[str]:
    """A pattern that matches what a template gives, with a group for each field."""
    return re.compile(_FIELD.sub(r"(?P<\1>`[^`]+`(?:(?:, | and )`[^`]+`)*)", re.escape(template)))
