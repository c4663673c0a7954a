"""What the snapshots lock, for the tests and for the mutation run alike."""

from fractions import Fraction

from codegen.model import Flags, Number, Rule
from navin.spec_support.numbers import decimal


def line(judge, inputs):
    decision = judge(**inputs)
    shown = {**inputs, **vars(inputs["params"])} if "params" in inputs else inputs
    given = ", ".join(
        f"{k}={decimal(v, 8) if isinstance(v, Fraction) else v}" for k, v in shown.items() if k != "params"
    )
    return f"{given} -> {decision.verdict}: {'; '.join(decision.reasons)}"


def of_examples(judge, rule):
    return [line(judge, example.inputs) for example in rule.examples]


def step(rule, name):
    return 1 if rule.inputs[name] == "count" else Fraction(1, 10_000)


def of_edge(judge, rule, edge):
    values = (edge.inputs[edge.vary] + sign * step(rule, edge.vary) for sign in (-1, 0, 1))
    return [line(judge, edge.inputs | {edge.vary: value}) for value in values if value >= 0]


def of_numbers(spec):
    """The numbers that no verdict shows: ranges, flags and plain values."""
    if isinstance(spec, Rule):
        ranges = [
            f"{p.name}: {p.range[0].text} to {p.range[1].text}, stricter if {p.stricter}" for p in spec.params
        ]
        return ranges + [constraint.text for constraint in spec.constraints]
    if isinstance(spec, Flags):
        return [f"{f.name}: {f.shown}, {f.range[0].text} to {f.range[1].text}" for f in spec.flags if f.range]
    return [
        f"{entry.name}: {entry.content.text}" for entry in spec.entries if isinstance(entry.content, Number)
    ]
