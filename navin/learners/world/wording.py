"""What navin says of a mistake: fixed templates and validated names, never a tool's output."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from navin.calls.blame import default_cause
from navin.calls.names import is_readable, is_trait_name
from navin.generated.calls.classes import TRAIT_KIND_TERMS, CallClass
from navin.generated.causes import CAUSES
from navin.generated.world.messages import INSTRUCTIONS, PHRASES, REPAIRS, UNNAMED
from navin.generated.world.records import Repair
from navin.learners.world.repairs import safety
from navin.spec_support.causes import Cause
from navin.storage.disk import digest_text

_ID_CHARS = 6


class Mistake(NamedTuple):
    """One cause with what it blames. Every machine gives it the same id."""

    cause: Cause[CallClass]
    kind: str = ""
    name: str = ""
    part: str = ""

    @classmethod
    def of(
        cls, cause: str | None, failure: str, kind: str | None, name: str | None, part: str | None
    ) -> "Mistake":
        """Stored names are checked again, since the files may have come from elsewhere."""
        known = CAUSES.get(cause or "") or default_cause(failure, kind)
        name = name if name and is_readable(name) and known.blames != "form" else ""
        return cls(known, kind or "", name, part if part and is_trait_name("option", part) else "")

    @property
    def blames_part(self) -> bool:
        return self.cause.blames in TRAIT_KIND_TERMS and self.cause.blames != "form"

    @property
    def is_named(self) -> bool:
        """Whether its sentence can be said."""
        return all(
            name for name, field in ((self.name, "{name}"), (self.part, "{part}")) if field in self.cause.text
        )

    @property
    def is_outside(self) -> bool:
        """It names a path of one machine."""
        return is_machine_path(self.name)

    @property
    def is_certain(self) -> bool:
        """Something is known to be absent, which is no matter of chance."""
        return self.cause.cls == "not_found" and self.cause is not default_cause("not_found", None)

    @property
    def id(self) -> str:
        if self.cause.grouped:
            return self.cause.id
        if self.blames_part:  # two systems may turn down one option in different words
            return f"{self.cause.blames}-{digest_text(f'{self.name} {self.part}')[:_ID_CHARS]}"
        return f"{self.cause.id}-{digest_text(self.name)[:_ID_CHARS]}"

    @property
    def spelling(self) -> str:
        """With the option without which it may work."""
        is_option = self.part.startswith("-") and not self.blames_part
        is_script = (
            self.kind == "path" and self.cause.blames in ("program", "command") and "/" not in self.name
        )
        return "./" * is_script + self.name + f" {self.part}" * is_option


def is_machine_path(name: str) -> bool:
    return any(word.startswith(("/", "~", ".../")) for word in name.split())


def sentences(mistakes: Sequence[Mistake], repairs: Sequence[Repair]) -> tuple[str, str | None]:
    """What goes wrong, and what to do. Several mistakes have one cause, and are named together."""
    first = mistakes[0]
    listed = _listed([mistake.spelling for mistake in mistakes if mistake.name], "either")
    filled = {
        "name": listed or UNNAMED.get(first.cause.blames or "", UNNAMED["command"]),
        "part": f"`{first.part}`",
    }
    text = first.cause.text.format(**filled)
    text = text[0].upper() + text[1:] if first.cause.text.startswith("{") else text
    if learned := _learned(first, repairs, REPAIRS):
        return text, learned
    if first.blames_part and safety.guards([first.part]):
        return text, PHRASES["guarded"]
    return text, first.cause.fix and first.cause.fix.format(**filled)


def instruction(mistake: Mistake, repairs: Sequence[Repair]) -> str | None:
    """A line that stands alone. It has no counts and no dates, so that teammates write the same one."""
    if mistake.cause.needs_a_person:
        return None
    name, part = f"`{mistake.spelling}`", f"`{mistake.part}`"
    if learned := _learned(mistake, repairs, INSTRUCTIONS):
        return learned
    if mistake.blames_part and safety.guards([mistake.part]):
        return INSTRUCTIONS["guarded"].format(name=name, old=part)
    return mistake.cause.line and mistake.cause.line.format(name=name, part=part)


def _learned(mistake: Mistake, repairs: Sequence[Repair], templates: Mapping[str, str]) -> str:
    if not all(_may_be_said(repair, mistake) for repair in repairs):
        return ""
    kinds = dict.fromkeys(repair.how for repair in repairs)
    steps = ([repair for repair in repairs if repair.how == how] for how in kinds)
    return " ".join(_step(mistake, step, templates) for step in steps)


def _listed(names: Sequence[str], phrase: str) -> str:
    *others, last = [f"`{name}`" for name in dict.fromkeys(names)] or [""]
    return PHRASES[phrase].format(first=", ".join(others), last=last) if others else last


def _may_be_said(repair: Repair, mistake: Mistake) -> bool:
    names = [name for name in (repair.old, repair.new) if name is not None]
    is_named = all(is_readable(name) or is_trait_name("variable", name) for name in names)
    adds_risk = repair.how not in ("folder", "instead") and safety.risks(filter(None, [repair.new]))
    return is_named and not adds_risk and repair.how in REPAIRS and not mistake.cause.safeguard


def _step(mistake: Mistake, repairs: list[Repair], templates: Mapping[str, str]) -> str:
    """Of one kind."""
    how = "top folder" if (repairs[0].how, repairs[0].new) == ("folder", ".") else repairs[0].how
    old, new = (
        [name for name in names if name]
        for names in zip(*((found.old, found.new) for found in repairs), strict=True)
    )
    name = mistake.name if mistake.part in old else mistake.spelling
    return templates[how].format(name=f"`{name}`", old=_listed(old, "both"), new=_listed(new, "both"))
