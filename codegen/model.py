"""The checked specs, as the templates and the tests read them."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from types import SimpleNamespace
from typing import Any

from navin.spec_support.remedies import Remedy

Value = bool | int | Fraction | str | SimpleNamespace  # the last holds parameters
REFUSAL = "Refused"  # the result that any command may give


@dataclass(frozen=True)
class Number:
    """An exact number, with the unit that its spelling gives it: 30, 0.8 or 2%."""

    text: str

    @property
    def unit(self) -> str:
        return "rate" if self.text.endswith("%") else "count" if self.text.isdigit() else "real"

    @property
    def value(self) -> Fraction:
        return Fraction(self.text.rstrip("%")) / (100 if self.unit == "rate" else 1)

    @property
    def plain(self) -> int | float:
        return int(self.value) if self.unit == "count" else float(self.value)

    @property
    def code(self) -> str:
        return repr(self.plain) if self.unit == "count" else f'Fraction("{self.plain}")'


def module_of(path: str) -> str:
    return "navin.generated." + path.replace("/", ".")


def schema_name_of(results: list[str]) -> str:
    """Commands that return the same results share one schema."""
    names = [re.sub("(?<=.)(?=[A-Z])", "-", name).lower() for name in results if name != REFUSAL]
    return "-or-".join(names)


@dataclass(frozen=True)
class Spec:
    """One file under `specs/`."""

    path: str  # under specs/, without the suffix: also the generated module
    doc: str

    @property
    def module(self) -> str:
        return module_of(self.path)


@dataclass(frozen=True)
class Setting:
    """A flag or a rule's parameter. A switch has no range."""

    name: str
    doc: str
    annotation: str
    code: str
    shown: str
    default: bool | Fraction
    range: tuple[Number, Number] | None = None
    unit: str = "bool"
    stricter: str = ""


@dataclass(frozen=True)
class Flags(Spec):
    """A learner's flag file."""

    file: str
    flags: list[Setting]


@dataclass(frozen=True)
class Case:
    """One verdict of a rule, with its condition and its reason."""

    verdict: str
    when: str  # empty for `otherwise`
    when_code: str
    why: str
    why_code: str


@dataclass(frozen=True)
class Example:
    """Inputs, and the verdict that a rule must give them."""

    inputs: dict[str, Value]
    verdict: str


@dataclass(frozen=True)
class Edge:
    """Inputs that stand exactly on a threshold, and the one to move off it."""

    name: str
    inputs: dict[str, Value]
    vary: str


@dataclass(frozen=True)
class Constraint:
    """A condition on a rule's parameters."""

    text: str
    code: str
    why: str


@dataclass(frozen=True)
class Rule(Spec):
    """Cases in order, of which the first that holds gives the verdict."""

    inputs: dict[str, str]  # name -> unit
    ratios: dict[str, tuple[str, str]]  # name -> text, code
    params: list[Setting]
    cases: list[Case]
    examples: list[Example]
    edges: list[Edge]
    constraints: list[Constraint]
    words: dict[str, tuple[str, ...]]  # what each word input can be

    @property
    def verdicts(self) -> list[str]:
        return list(dict.fromkeys(case.verdict for case in self.cases))


@dataclass(frozen=True)
class Entry:
    """One number, list, set of terms or pattern of a vocabulary."""

    name: str
    doc: str
    form: str
    content: Any
    by_clues: bool = False

    @property
    def type_name(self) -> str:
        return self.name.title().replace("_", "")


@dataclass(frozen=True)
class Vocabulary(Spec):
    """Constants about one subject."""

    entries: list[Entry]


@dataclass(frozen=True)
class Signal:
    """A pattern that shows a cause, with plain texts of which every match holds one."""

    pattern: str
    clues: tuple[str, ...]
    for_tools: bool = False
    when: str | None = None


@dataclass(frozen=True)
class CauseExample:
    """A call that must get its cause, or a near miss that must not."""

    tool: str
    args: dict[str, Any]
    says: str
    status: int | None  # only a command has one
    folder: str


@dataclass(frozen=True)
class Cause:
    """One entry of the catalogue of causes."""

    id: str
    cls: str
    fields: dict[str, Any]  # of `navin.spec_support.causes.Cause`, where they differ from its defaults
    forms: dict[str, Signal]
    signals: list[Signal]
    default_for: list[str]
    examples: list[CauseExample]
    near_misses: list[CauseExample]


@dataclass(frozen=True)
class Family(Spec):
    """One file of the catalogue."""

    title: str
    causes: list[Cause]


@dataclass(frozen=True)
class Field:
    """One field of a record."""

    name: str
    doc: str
    annotation: str
    default_code: str | None
    schema: dict[str, Any]


@dataclass(frozen=True)
class Record:
    """The shape of something that navin stores or reads."""

    name: str
    doc: str
    schema_name: str | None
    version: int | None
    sparse: bool
    closed: bool
    fields: list[Field]
    uses: set[str]
    example: Any
    by_hand: bool = False  # a person writes it in an editor, so it may have a `$schema`


@dataclass(frozen=True)
class Records(Spec):
    """The records about one subject."""

    records: list[Record]
    imports: list[tuple[str, str]]


@dataclass(frozen=True)
class StoredRecord:
    """A record that a result holds as it is stored."""

    spec: Records
    record: Record

    @property
    def key(self) -> str:
        """Its name among a schema's definitions, where both learners have a `Row`."""
        return f"{self.spec.path.partition('/')[0]}.{self.record.name}"


@dataclass(frozen=True)
class ResultField:
    """One key of a result."""

    name: str
    doc: str
    annotation: str
    schema: dict[str, Any]
    is_required: bool


@dataclass(frozen=True)
class Result:
    """What a command returns, or a part of that."""

    name: str
    doc: str
    bases: list[str]
    fields: list[ResultField]
    keyword_fields: list[ResultField]  # such as `from`, which a class body cannot declare
    uses: set[str]


@dataclass(frozen=True)
class Results(Spec):
    """The results about one subject."""

    results: list[Result]
    imports: list[tuple[str, str, str]]  # module, name, alias
    stored: dict[str, StoredRecord]  # by alias


@dataclass(frozen=True)
class Parameter:
    """An argument or an option of a command."""

    name: str
    doc: str
    annotation: str
    options: list[str]
    metavar: str | None
    default_code: str | None
    minimum: int | None
    usage: str


@dataclass(frozen=True)
class Command:
    """A command: what it takes, which operation it calls, and how its result is shown."""

    words: list[str]
    doc: str
    calls: str
    view: str | None  # a server has none
    results: list[str]  # what it may return
    on_project: str | None
    confirm: str | None
    warns: str | None
    progress: bool
    reviews: str | None
    asks: bool
    params: list[Parameter]
    shared_params: list[Parameter]  # those that many commands have
    flags: list[Setting]
    imports: list[tuple[str, str]]  # package, module
    result_imports: list[tuple[str, str]]  # module, name

    @property
    def schema_name(self) -> str:
        return schema_name_of(self.results)


@dataclass(frozen=True)
class Commands(Spec):
    """Some commands and their groups."""

    groups: dict[str, str]
    commands: list[Command]


@dataclass(frozen=True)
class Host(Spec):
    """One coding agent."""

    fields: dict[str, Any]  # of `navin.spec_support.hosts.Host`
    transcripts: str
    instructions: dict[str, str]


@dataclass
class Model:
    """All the specs."""

    hosts: list[Host] = field(default_factory=list)
    flags: list[Flags] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    vocabularies: list[Vocabulary] = field(default_factory=list)
    families: list[Family] = field(default_factory=list)
    remedies: list[Remedy] = field(default_factory=list)
    records: list[Records] = field(default_factory=list)
    results: list[Results] = field(default_factory=list)
    commands: list[Commands] = field(default_factory=list)

    def causes(self) -> list[Cause]:
        return [cause for family in self.families for cause in family.causes]

    def is_final(self, result: Result) -> bool:
        """Whether it is one of a command's several results, and has no subtype. Its keys then tell it apart."""
        commands = (command for spec in self.commands for command in spec.commands)
        is_one_of_several = any(result.name in own.results for own in commands if len(own.results) > 1)
        is_extended = any(result.name in other.bases for spec in self.results for other in spec.results)
        return is_one_of_several and not is_extended

    def terms(self) -> dict[str, tuple[Vocabulary, Entry]]:
        """Every closed set of terms, by its type name."""
        return {
            entry.type_name: (vocabulary, entry)
            for vocabulary in self.vocabularies
            for entry in vocabulary.entries
            if entry.form == "terms"
        }
