from fractions import Fraction

import msgspec

from navin.findings.judge import Judge
from navin.generated.calls.classes import USELESS
from navin.generated.world import head as spec
from navin.learners import mixer
from navin.learners.world import head, tables
from tests.support.calls import bash, history, no_python, read, row_of, rows_of, tool


def trained(calls):
    return head.Head(head.fit(rows_of(calls), lambda: None))


def test_every_table_has_its_own_first_weight():
    assert list(spec.INITIAL_WEIGHTS) == list(spec.TABLES)
    assert [table.weights for table in tables.mixer().tables] == [[w] for w in spec.INITIAL_WEIGHTS.values()]


def test_a_tool_that_was_never_seen_is_expected_to_write_if_its_name_says_so():
    learned = trained(history())
    changes = [
        head.predict(learned.mixer, {}, row_of(tool(name)))["changed"]
        for name in ("create_issue", "list_issues")
    ]
    assert changes[0] > 10 * changes[1]


def test_a_warning_at_the_threshold_lifts_the_useless_classes_to_it_and_not_just_under():
    for sessions in range(3, 40):
        failures = [no_python() | {"session": name} for name in "ab"]
        learned = trained([*history(lambda rng: [], sessions), *failures])
        warnings = learned.warnings(Judge(Fraction("0.8")))
        p = head.predict(learned.mixer, warnings, row_of(bash("python -m http.server | head")))
        assert 0.8 <= sum(p[cls] for cls in USELESS) < 0.800001


def test_a_table_keeps_what_it_saw_most_once_it_is_full(monkeypatch):
    monkeypatch.setattr(mixer, "MAX_CELLS", 50)
    calls = [
        call | {"session": str(number)}
        for number in range(300)
        for call in (read(f"{number}.py"), no_python())
    ]
    learned = trained(calls).mixer
    assert max(len(table.cells) for table in learned.tables) <= 50
    evidence = learned.explain(tables.contexts(row_of(no_python())), "not_found")
    assert next(table for table in evidence if table["table"] == "exact call")["counts"]["not_found"] > 250
    assert msgspec.json.encode(learned.counts()) == bytes(learned.encoded())
