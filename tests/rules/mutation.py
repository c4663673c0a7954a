"""`python -m tests.rules.mutation`: changes each threshold, operator and rule order in `specs/`, one at a time.

A mutant must fail an example or a snapshot. Only two kinds can be equivalent instead: another way to compare a count
with 0, and a swap of two rules. They survive if any verdict or reason differs on seeded inputs around every threshold.
The order of two reasons is no difference.
"""

import random
import re
import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations
from multiprocessing import Pool

from codegen.analyse.rules import analyse_rule
from codegen.analyse.settings import analyse_flags
from codegen.analyse.vocabularies import analyse_vocabulary
from codegen.emit import environment
from codegen.model import Number, Rule
from navin.spec_support.numbers import decimal
from navin.spec_support.yaml_nodes import File, SpecError, parse
from tests.rules import locks
from tests.support.places import ROOT

PROBES = 4000
ANALYSERS = {"rule": analyse_rule, "flags": analyse_flags, "vocabulary": analyse_vocabulary}
COMPARATORS = ("<", "<=", ">", ">=", "==", "!=")
OPPOSITES = {"and": "or", "or": "and", "not ": "", "+": "-", "-": "+"}
TOKEN = re.compile(r"[<>=!]=|[<>+-]|\b(?:and\b|or\b|not )|(?<![\w.])\d+(?:\.\d+)?%?")
NEVER_NEGATIVE = re.compile(r"(`>` -> `!=`|`==` -> `<=`) 0\W")
TEMPLATE = environment().get_template("rule.py.j2")


def neighbours(text):
    number = Number(text)
    step = 1 if number.unit != "real" else Fraction(1, 100)
    values = (Fraction(text.rstrip("%")) + direction * step for direction in (-1, 1))
    sign = "%" if number.unit == "rate" else ""
    return [(decimal(value, 6) or "0") + sign for value in values if value >= 0]


def mutants(text):
    """Each as (kind, what changed, the whole text)."""
    spec = parse(File("", text))

    def replaced(kind, start, end, new):
        return (
            kind,
            f"line {text.count(chr(10), 0, start) + 1}: `{text[start:end]}` -> `{new}`{text[end : end + 3]}",
            text[:start] + new + text[end:],
        )

    settings = [node for section in ("params", "flags", "entries") for node in spec.section(section).values()]
    for node in (
        setting[key] for setting in settings for key in ("default", "min", "max", "value") if key in setting
    ):
        if node.text not in ("true", "false"):
            yield from (replaced("threshold", *span(node), new) for new in neighbours(node.text))
    if spec["kind"].text != "rule":
        return
    rules = [rule for rule in spec["rules"] if "when" in rule]
    constraints = [node["holds"] for node in dict(spec.items()).get("constraints", ())]
    for node in (*(rule["when"] for rule in rules), *spec.section("ratios").values(), *constraints):
        for token in TOKEN.finditer(text, *span(node)):
            if token[0][0].isdigit():
                yield from (replaced("threshold", *token.span(), new) for new in neighbours(token[0]))
            else:
                others = [OPPOSITES[token[0]]] if token[0] in OPPOSITES else set(COMPARATORS) - {token[0]}
                yield from (replaced("operator", *token.span(), new) for new in sorted(others))
    yield from (("order", pair, text) for pair in combinations(range(len(rules)), 2))


def span(node):
    return node.node.start_mark.index, node.node.end_mark.index


def compiled(text, swap=None):
    spec = parse(File("mutant", text))
    if swap:
        rules, (a, b) = spec["rules"].node.value, swap
        rules[a], rules[b] = rules[b], rules[a]
    model, names = ANALYSERS[spec["kind"].text]("mutant", spec), {}
    if isinstance(model, Rule):
        exec(TEMPLATE.render(spec=model), names)
    return model, names.get("judge")


def locked(model, judge):
    if judge is None:
        return locks.of_numbers(model)
    return (
        locks.of_numbers(model),
        locks.of_examples(judge, model),
        [locks.of_edge(judge, model, e) for e in model.edges],
    )


def probes(rule):
    """An example or an edge, with some inputs nudged or taken from another."""
    rng, known = random.Random(0), [found.inputs for found in (*rule.examples, *rule.edges)]
    for _ in range(PROBES):
        inputs = dict(rng.choice(known))
        for name in rng.sample(sorted(rule.inputs), rng.randint(1, min(len(rule.inputs), 5))):
            value = rng.choice([inputs, rng.choice(known)])[name]
            if rule.inputs[name] in ("count", "real", "rate"):
                value = max(value + rng.choice([-1, 0, 1]) * locks.step(rule, name), 0)
            inputs[name] = rng.choice(
                rule.words.get(name) or ([False, True] if isinstance(value, bool) else [value])
            )
        yield inputs


def behaviour(judge, inputs):
    decision = judge(**inputs)
    return decision.verdict, sorted(decision.reasons)


def fates(text):
    """What became of each mutant of one spec: (kind, fate, description)."""
    model, judge = compiled(text)
    original, found = locked(model, judge), []
    for kind, what, mutated in mutants(text):
        try:
            mutant = compiled(mutated, what if kind == "order" else None)
        except SpecError as error:
            found.append(
                (
                    kind,
                    "killed" if "no example reaches" in error.one_line else "refused by the compiler",
                    what,
                )
            )
            continue
        if locked(*mutant) != original:
            found.append((kind, "killed", what))
            continue
        differing = (one for one in probes(model) if behaviour(judge, one) != behaviour(mutant[1], one))
        witness = next(differing, None)
        if witness is None and (kind == "order" or NEVER_NEGATIVE.search(what)):
            found.append((kind, "equivalent", what))
        else:
            found.append((kind, "SURVIVED", f"{what}; try {locks.line(judge, witness)}" if witness else what))
    return found


def main():
    texts = {path: path.read_text(encoding="utf-8") for path in sorted((ROOT / "specs").rglob("*.yaml"))}
    texts = {path: text for path, text in texts.items() if parse(File("", text))["kind"].text in ANALYSERS}
    tally = Counter()
    with Pool() as pool:
        for path, found in zip(texts, pool.imap(fates, texts.values()), strict=True):
            for kind, fate, what in found:
                tally[fate] += 1
                if fate == "SURVIVED" or (fate == "equivalent" and "-v" in sys.argv):
                    print(f"{fate} {path.relative_to(ROOT)}: {kind} {what}")
    print(
        f"{tally.total()} mutants: "
        + ", ".join(f"{tally[fate]} {fate.lower()}" for fate in sorted({*tally, "SURVIVED"}, key=str.lower))
    )
    return bool(tally["SURVIVED"])


if __name__ == "__main__":
    sys.exit(main())
