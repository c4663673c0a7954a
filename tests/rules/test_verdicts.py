"""Every rule's examples, and its verdict on, just under and just over each threshold."""

from importlib import import_module

import pytest

from navin import decisions
from navin.generated.world import exam
from navin.spec_support.numbers import NotFiniteError
from tests.rules import locks
from tests.support.specs import spec_model

MODEL = spec_model()
RULES = MODEL.rules
WITH_NUMBERS = [spec for spec in (*RULES, *MODEL.flags, *MODEL.vocabularies) if locks.of_numbers(spec)]
EDGES = [pytest.param(rule, edge, id=f"{rule.path}-{edge.name}") for rule in RULES for edge in rule.edges]
EACH_RULE = [pytest.param(rule, id=f"{rule.path}-examples") for rule in RULES]


def judge(rule, inputs):
    return import_module(rule.module).judge(**inputs)


@pytest.mark.parametrize("rule", EACH_RULE)
def test_examples_get_their_verdicts(rule):
    assert [judge(rule, e.inputs).verdict for e in rule.examples] == [e.verdict for e in rule.examples]


@pytest.mark.parametrize("rule", EACH_RULE)
def test_examples_keep_their_reasons(rule, snapshot):
    assert locks.of_examples(import_module(rule.module).judge, rule) == snapshot


@pytest.mark.parametrize(("rule", "edge"), EDGES)
def test_under_on_and_over_a_threshold(rule, edge, snapshot):
    assert locks.of_edge(import_module(rule.module).judge, rule, edge) == snapshot


@pytest.mark.parametrize("spec", WITH_NUMBERS, ids=lambda spec: spec.path)
def test_ranges_flags_and_values(spec, snapshot):
    assert locks.of_numbers(spec) == snapshot


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.path)
def test_every_numeric_clause_has_an_edge_exactly_on_it(rule):
    def clauses(inputs):
        found = (clause for case in judge(rule, inputs).cases for clause in case.when.clauses)
        return [clause for clause in found if not isinstance(clause.threshold, str | bool)]

    met = {c.text for edge in rule.edges for c in clauses(edge.inputs) if c.value == c.threshold}
    assert {clause.text for clause in clauses(rule.examples[0].inputs)} == met


def test_a_verdict_carries_every_clause_with_its_values():
    evidence = decisions.evidence(exam.judge(rows=40, loss=0.5, base_loss=1.0, wrong=3, base_wrong=2))
    assert {
        "for": "up",
        "clause": "wrong <= base_wrong",
        "value": 3,
        "threshold": 2,
        "held": False,
    } in evidence


@pytest.mark.parametrize("loss", [float("nan"), float("inf")])
def test_no_verdict_rests_on_a_score_that_is_not_finite(loss):
    with pytest.raises(NotFiniteError):
        exam.judge(rows=40, loss=loss, base_loss=1.0, wrong=0, base_wrong=0)
