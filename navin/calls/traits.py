"""How a call is made: its options, variables, folder and so on. A subject may fail with one and work without it."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from navin.calls import names
from navin.calls.shell import without_quoted_text
from navin.calls.steps import Step, is_verb
from navin.calls.subjects import Subject
from navin.generated.calls import traits as spec
from navin.generated.calls.classes import TraitKind
from navin.generated.calls.shell import FOLDER_OPTIONS, SETUP_PROGRAMS
from navin.generated.calls.tools import ARGUMENT_NAMES
from navin.generated.causes import CAUSES

_FORMS = {f"{cause.id} {name}": form for cause in CAUSES.values() for name, form in cause.forms.items()}


def _forms_by_clue() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for name, form in _FORMS.items():
        for clue in form.clues:
            index.setdefault(clue, []).append(name)
    return index


_BY_CLUE = _forms_by_clue()


class Trait(NamedTuple):
    """One detail of how a call is made, such as an option, a variable or its folder."""

    kind: TraitKind
    word: str
    owner: Subject | None = None  # the command or tool whose option, field or argument it is
    value: str = ""  # of a variable
    may_be_value: bool = False
    is_cluster: bool = False  # such as `-la`, whose letters are traits too

    @property
    def identity(self) -> str:
        return f"{self.kind}:{self.owner.value if self.owner else ''} {self.word}"

    @property
    def name(self) -> str | None:
        if self.kind == "form":  # the catalogue's own name for it
            return self.word.rpartition(" ")[2] if self.word in _FORMS else None
        if self.may_be_value or self.kind in ("quoting", "work"):
            return None
        spellings = [f"{self.word}={self.value}", self.word] if self.kind == "variable" else [self.word]
        if self.kind == "earlier":
            spellings = [names.safe_spelling(self.word)]
        elif self.kind == "folder" and self.word.startswith("/"):
            return None
        return next((name for name in spellings if names.is_trait_name(self.kind, name)), None)


WHOLE_FILE = Trait("form", "whole file")


def of_arguments(args: Mapping[str, Any], owner: Subject | None, is_own: bool = False) -> list[Trait]:
    """The names of a call's arguments. For a tool that navin knows, those that give its subjects are left out."""
    return [
        Trait("argument", name, owner)
        for name, value in args.items()
        if value not in (None, False, "")
        and (is_own or name.lower() not in ARGUMENT_NAMES)
        and name not in spec.INCIDENTAL_ARGUMENTS
    ][: spec.MAX_TRAITS]


def forms_of(line: str, in_background: bool) -> list[Trait]:
    bare = without_quoted_text(line)
    if in_background:
        bare += " &"
    lowered = bare.lower()
    suspects = {name for clue in filter(lowered.__contains__, _BY_CLUE) for name in _BY_CLUE[clue]}
    return [Trait("form", name) for name, form in _FORMS.items() if name in suspects and form.search(bare)]


def of_steps(steps: list[Step]) -> list[list[Trait]]:
    """Each command's own traits, with what the commands before it have set up."""
    found: list[list[Trait]] = []
    inherited: list[Trait] = []
    for step in steps:
        variables = [Trait("variable", name, value=value) for name, value in step.variables.items()]
        if step.is_setup and step.program not in SETUP_PROGRAMS:
            found.append([])
        else:
            found.append([*_own(step), *variables, *inherited][: spec.MAX_TRAITS])
        if step.is_setup:
            inherited += variables
        if (earlier := step.as_preparation) is not None:
            inherited.append(Trait("earlier", earlier))
    return found


def _own(step: Step) -> Iterator[Trait]:
    owner = step.subject
    yield Trait("folder", step.folder)
    if step.chain and not (step.only_looks or step.runs_inline):
        yield Trait("work", "", step.chain[0])
    yield from (Trait("wrapper", wrapper) for wrapper in step.wrappers)
    yield from (Trait("word", command, may_be_value=True) for command in step.longer_commands)
    if step.simple.has_quotes and not step.is_plain:
        yield Trait("quoting", "", owner)
    yield from (Trait("option", word, owner) for word in modes(step))
    for word, after in pairwise([*step.words[1:], ""]):
        if word.startswith("-"):
            option, equals, value = word.partition("=")
            yield from _options(option, step)
            if option in spec.FIELD_OPTIONS:
                fields = value if equals else after
                yield from (Trait("field", field, owner) for field in fields.split(","))


def modes(step: Step) -> list[str]:
    """A common verb right after a command's name acts as an option, as `run` does in `npx vitest run`."""
    name = step.subject.word if step.subject else ""
    if name not in step.words or step.is_plain:
        return []
    following = step.words[step.words.index(name) + 1 :]
    first = [word for word in following if word != "--"][:1]
    return list(filter(is_verb, first))


def _options(word: str, step: Step) -> list[Trait]:
    owner = step.subject
    if (
        not word.lstrip("-")[:1].isalpha()
        or (word == "-m" and step.runs_module)
        or word in FOLDER_OPTIONS.get(step.program, ())
    ):
        return []
    has_long_options = step.simple.is_cmdlet or step.program in spec.LONG_OPTION_PROGRAMS
    if word.startswith("--") or has_long_options or len(word) == 2:
        return [Trait("option", word, owner)]
    if not word[2].isalpha():  # its value follows at once, as in `-j4`
        return [Trait("option", word[:2], owner)]
    is_cluster = word[1:].isalpha() and len(word) - 1 <= spec.MAX_CLUSTER_LETTERS
    if is_cluster and not spec.ATTACHED_VALUE.search(word):
        return [
            *(Trait("option", f"-{letter}", owner) for letter in word[1:]),
            Trait("option", word, owner, is_cluster=True),
        ]
    return [Trait("option", word[:2], owner), Trait("option", word, owner, may_be_value=True)]
