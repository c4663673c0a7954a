"""A mistake: one cause with what it blames."""

from collections.abc import Iterable
from typing import NamedTuple

from navin.calls.blame import default_cause
from navin.calls.names import is_readable, is_trait_name
from navin.calls.repairs.jobs import family_of
from navin.generated.calls.classes import TRAIT_KIND_TERMS, CallClass
from navin.generated.causes import CAUSES, DEFAULTS
from navin.generated.findings import ANY_SPELLING
from navin.spec_support.causes import Cause
from navin.storage.disk import digest_text

MESSAGE = "message"  # the start of the id of a finding that no cause explains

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
        lacks_name = "{name}" in self.cause.text and not self.name
        lacks_part = "{part}" in self.cause.text and not self.part
        return not (lacks_name or lacks_part)

    @property
    def is_outside(self) -> bool:
        """Whether it names a path of one machine."""
        return is_machine_path(self.name)

    @property
    def is_certain(self) -> bool:
        """Whether something is known to be absent, which is no matter of chance."""
        return self.cause.cls == "not_found" and self.cause is not default_cause("not_found", None)

    @property
    def id(self) -> str:
        if self.cause.grouped:
            return self.cause.id
        if self.blames_part:  # two systems may turn down one option in different words
            return _id(str(self.cause.blames), f"{self.name} {self.part}")
        return _id(self.cause.id, family_of(self.name) if self.cause.id in ANY_SPELLING else self.name)

    def former_ids(self, commands: Iterable[str] = ()) -> set[str]:
        """The ids that an earlier release may have given it, by another cause or for one of some `commands`."""
        names = {self.name, *commands} - {""}
        names |= {name.partition(" ")[0] for name in names}
        ids = {_id(cause, name) for cause in self.cause.formerly for name in names}
        if self.cause.id in ANY_SPELLING:
            ids.add(_id(self.cause.id, self.name))
        # A grouped cause's id has no name in it, and would fit any failure of a cause that takes all sorts.
        takes_all_sorts = self.cause in DEFAULTS.values() or self.cause.by_message
        return ids if takes_all_sorts else ids.union(self.cause.formerly)

    @property
    def command(self) -> str:
        """Its name as a person would type it."""
        is_run = self.kind == "path" and self.cause.blames in ("program", "command")
        return f"./{self.name}" if is_run and "/" not in self.name else self.name

    @property
    def spelling(self) -> str:
        """Its command, with the option without which it may work."""
        is_option = self.part.startswith("-") and not self.blames_part
        return f"{self.command} {self.part}" if is_option else self.command


def _id(start: str, name: str) -> str:
    return f"{start}-{digest_text(name)[:_ID_CHARS]}"


def message_id(shape: str) -> str:
    """The id of the finding about one message."""
    return f"{MESSAGE}-{shape[:_ID_CHARS]}"


def is_machine_path(name: str) -> bool:
    return any(word.startswith(("/", "~", ".../")) for word in name.split())
