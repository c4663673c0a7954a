"""A setting that ends a mistake, and how a host takes it. `codegen/meta_schema.yaml` explains each field."""

from typing import NamedTuple


class Way(NamedTuple):
    """One way to give a setting to one host."""

    host: str
    writes: tuple[tuple[str, str], ...]  # a file and its text, in the order of writing
    side_effects: tuple[str, ...] = ()
    said: str = ""
    needs_posix: bool = False
    yields_to_environment: bool = False
    also_set_in: tuple[str, ...] = ()
    hides: tuple[str, ...] = ()
    rule_files: tuple[str, ...] = ()
    restricting_rule: str = ""


class Remedy(NamedTuple):
    """What a setting does, which causes it ends, and the ways to write it, the best first."""

    id: str
    does: str
    ends: tuple[str, ...]
    ways: tuple[Way, ...]
    side_effects: tuple[str, ...] = ()
    said: str = ""
    program: str = ""
    stands_for: str = ""

    def is_about(self, cause: str, name: str) -> bool:
        return cause in self.ends and self.program in ("", name.partition(" ")[0])
