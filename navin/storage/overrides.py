"""A learner's parameters: the defaults, under the project's overrides."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from navin.errors import Refusal
from navin.generated.lifecycle.storage import MAX_FLAG_FILE_KB
from navin.spec_support.hints import unknown
from navin.spec_support.numbers import typed, typed_within
from navin.spec_support.rules import Parameter, Rule, shown
from navin.storage import override_file
from navin.storage.disk import signature
from navin.storage.flags import normal_name
from navin.storage.override_file import Entry, Written
from navin.storage.store import Store

Number = int | Fraction


class Tuning(NamedTuple):
    """The parameters that are in force, and the fault in the overrides if there is one."""

    params: Any  # the defaults, when there is a fault
    fault: Refusal | None = None


def rule_of(learner: str, name: str) -> Rule:
    from navin.generated.catalogue import RULES  # it imports every rule, and most projects tune none

    return RULES[f"{learner}.{name}"]


def value_of(name: str, parameter: Parameter, text: str) -> Number:
    """Reads a parameter's value as a person typed it. Raises ValueError with the likely fix."""
    is_count = parameter.unit == "count"
    if (value := typed_within(text, parameter.low, parameter.high, is_count)) is not None:
        return value
    if parameter.unit == "rate" and typed_within(f"{text.strip()}%", parameter.low, parameter.high, False):
        hint = f"; did you mean `{text.strip()}%`?"
    elif "," in text:
        hint = "; write a point, not a comma"
    else:
        hint = ""
    if not text:
        given = "nothing"
    elif typed(text) is not None or len(text) < 12:
        given = f"`{text[:20]}`"
    else:
        given = "this text"
    kind = "whole number" if is_count else "number"
    raise ValueError(f"`{name}` is a {kind} from {parameter.range}, not {given}{hint}")


def applied(learner: str, params: Any, entries: Iterable[Entry]) -> Tuning:
    """Applies overrides to `params`. If any is at fault, `params` stay as they are and every fault is named."""
    tuned = params._asdict()
    faults = []
    places: dict[tuple[str, str], str] = {}
    for entry in entries:
        rule = normal_name(entry.rule).removeprefix(f"{learner}.")
        param = normal_name(entry.param or "")
        if rule not in tuned:
            faults.append(f"{entry.rule_place}: {unknown('rule', entry.rule, tuned)}")
        elif entry.param is not None:
            parameters = rule_of(learner, rule).parameters
            try:
                if param not in parameters:
                    raise ValueError(unknown("parameter", entry.param, parameters))
                value = value_of(param, parameters[param], entry.text)
                if (rule, param) in places and getattr(tuned[rule], param) != value:
                    raise ValueError(f"`{rule}.{param}` is given twice, with different values; keep one")
                tuned[rule] = replace(tuned[rule], **{param: value})
                places[rule, param] = entry.place
            except ValueError as error:
                faults.append(f"{entry.place}: {error}")
    last_places = {rule: place for (rule, _), place in places.items()}
    for name, place in last_places.items():
        faults += [f"{place}: {why}" for why in _broken(rule_of(learner, name), tuned[name])]
    if faults:
        return Tuning(params, Refusal("bad_spec", *list(dict.fromkeys(faults))[:20]))
    return Tuning(type(params)(**tuned))


def _broken(rule: Rule, params: Any) -> Iterable[str]:
    for text, why, holds in rule.constraints:
        if not holds(params):
            named = [name for name in rule.parameters if name in text.split()]
            values = " and ".join(
                f"{name} {shown(getattr(params, name), rule.parameters[name].unit)}" for name in named
            )
            yield f"`{text}` must hold, since {why}; change one of {values}"


def flat(params: Any) -> dict[str, Number]:
    return {
        f"{rule}.{name}": value
        for rule, own in params._asdict().items()
        for name, value in asdict(own).items()
    }


class Overrides:
    """One learner's file in `.navin/specs/`, which is read again only when it has changed."""

    def __init__(self, home: Path, learner: str, defaults: Any, fixed: Any = None) -> None:
        """With `fixed` parameters, the file is never read."""
        self.folder = home / "specs"
        self.learner = learner
        self.defaults = defaults
        self.read: Callable[[str, str], Written] = override_file.read
        self._is_fixed = fixed is not None
        self._seen = object()
        self._tuning = None if fixed is None else Tuning(fixed)

    @property
    def current(self) -> Tuning:
        return self._tuning or self.refresh()

    def files(self) -> list[Path]:
        """The folder, then this learner's file in it, however its name is spelt."""
        names = (f"{self.learner}.yaml", f"{self.learner}.yml")
        return [self.folder, *sorted(path for path in self.folder.glob("*") if path.name.lower() in names)]

    def refresh(self) -> Tuning:
        files = [] if self._is_fixed else self.files()[1:]
        seen = [(path, signature(path)) for path in files]
        if self._tuning is None or (seen != self._seen and not self._is_fixed):
            self._tuning = self._load(files)
            self._seen = seen
        return self._tuning

    def changed(self) -> dict[str, Number]:
        defaults = flat(self.defaults)
        return {name: value for name, value in flat(self.current.params).items() if value != defaults[name]}

    def parameter(self, name: str) -> Parameter:
        rule, _, param = name.partition(".")
        return rule_of(self.learner, rule).parameters[param]

    def note_changes(self, store: Store[Any]) -> None:
        """Notes in the journal how the overrides differ from those that it last recorded."""
        last = next((event.overrides for event in store.events.tail(1, '"overrides":')), None) or {}
        now = {name: str(value) for name, value in self.changed().items()}
        if now == last or self._is_fixed:
            return
        defaults = flat(self.defaults)
        said = []
        loosened = False
        with suppress(OSError, ValueError, Refusal):  # a folder that is read-only still serves
            for name, default in defaults.items():
                if now.get(name) == last.get(name):
                    continue
                before = Fraction(last.get(name, default))
                after = Fraction(now.get(name, default))
                parameter = self.parameter(name)
                is_looser = parameter.direction(before, after) == "looser"
                span = f"from {shown(before, parameter.unit)} to {shown(after, parameter.unit)}"
                said.append(f"{name} {'loosened' if is_looser else 'tightened'} {span}")
                loosened |= is_looser
            store.prepare()
            event = "threshold_loosened" if loosened else "threshold_changed"
            store.note(event, "human", "; ".join(said), overrides=now)

    def _load(self, files: list[Path]) -> Tuning:
        if not files:
            return Tuning(self.defaults)
        path = files[0]
        try:
            if files[1:]:
                raise ValueError(f"{files[1].name} is there too; keep one")
            if not path.is_file() or path.stat().st_size > MAX_FLAG_FILE_KB * 1024:
                raise ValueError(f"not a file of at most {MAX_FLAG_FILE_KB} KB")
            text = path.read_text(encoding="utf-8-sig", errors="replace")
        except (ValueError, OSError) as error:
            return Tuning(self.defaults, Refusal("bad_spec", f"{path}:1:1: {error}"))
        written = self.read(str(path), text)
        if written.fault:
            return Tuning(self.defaults, Refusal("bad_spec", written.fault))
        return applied(self.learner, self.defaults, written.entries)
