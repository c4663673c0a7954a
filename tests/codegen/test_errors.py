"""A tiny spec in, the exact message out."""

import pytest

from codegen.analyse import analyse
from codegen.emit import emit
from navin.spec_support.yaml_nodes import SpecError
from tests.support.places import ROOT

RULE = """\
kind: rule
doc: A rule.
inputs: {rows: count, loss: real, mood: [calm, cross]}
params:
  margin: {default: 2%, min: 0%, max: 50%, stricter: higher, doc: A margin.}
rules:
  - {verdict: up, when: loss <= 1 - margin and rows > 3, why: "{rows:row}, {mood}"}
  - {verdict: flat, otherwise: true, why: "it is {mood}"}
examples:
  - {rows: 30, loss: 0.5, mood: calm, is: up}
  - {rows: 30, loss: 2, mood: calm, is: flat}
"""


def compiled(folder, text):
    (folder / "tiny.yaml").write_bytes(text.encode())
    return analyse(folder)


def message(folder, old, new):
    assert old in RULE
    with pytest.raises(SpecError) as error:
        compiled(folder, RULE.replace(old, new, 1))
    return str(error.value)


def test_an_error_has_a_place_a_line_a_caret_and_a_fix(tmp_path):
    assert message(tmp_path, "1 - margin", "1 - margn") == (
        "specs/tiny.yaml:7:37: unknown name `margn`\n"
        '      - {verdict: up, when: loss <= 1 - margn and rows > 3, why: "{rows:row}, {mood}"}\n'
        "                                        ^ did you mean `margin`?"
    )


@pytest.mark.parametrize(
    ("old", "new", "says", "points_at", "hint"),
    [
        (
            "rows > 3",
            "rows > margin",
            "type error: `margin` is a rate, but a count is needed",
            "margin, why",
            "",
        ),
        (
            "rows > 3",
            "rows",
            "type error: `rows` is a count, but a condition is needed",
            "rows, why",
            "compare",
        ),
        ("rows > 3", 'mood == "clam"', "unknown word `clam`", '"clam"', "did you mean `calm`?"),
        ("rows > 3", 'mood < "calm"', "words have no order", '< "calm"', "did you mean `==`?"),
        ("rows > 3", "rows = 3", "unexpected `=`", "= 3", "did you mean `==`?"),
        ("and rows", "&& rows", "unexpected `&`", "&& rows", "did you mean `and`?"),
        ("rows > 3", "rows / 2 > 3", "unexpected `/`", "/ 2", "`ratios`"),
        (
            "doc: A rule.",
            "doc: A rule.\ndoc: Again.",
            "duplicate key `doc`",
            "doc: Again",
            "remove or rename",
        ),
        ("min: 0%", "min: 0%, min: 1%", "duplicate key `min`", "min: 1%", "remove or rename"),
        ("1 - margin", "1", "unused parameter `margin`", "margin: {", "use it in a condition"),
        ("default: 2%", "default: 70%", "70%, is outside 0% to 50%", "70%", "did you mean `50%`?"),
        ("otherwise: true", "when: rows > 0", "missing `otherwise`", "{verdict: flat", "did you mean"),
        ("params:", "parms:", "unknown key `parms`", "parms", "did you mean `params`?"),
        ("kind: rule", "kind: rules", "unknown value `rules`", "rules", "did you mean `rule`?"),
        ("{rows:row}", "{rowz:row}", "unknown name `rowz`", "rowz", "did you mean `rows`?"),
        ("is: up", "is: upp", "unknown verdict `upp`", "upp", "did you mean `up`?"),
        ("examples:", "examples: ]", "not YAML", "]", ""),
    ],
)
def test_a_mistake_is_pointed_at(tmp_path, old, new, says, points_at, hint):
    first, line, caret = message(tmp_path, old, new).split("\n")
    _, number, column, _ = first.split(":", 3)
    assert says in first
    assert line[caret.index("^") :].startswith(points_at)
    assert RULE.replace(old, new, 1).split("\n")[int(number) - 1][int(column) - 1 :].startswith(points_at)
    assert hint in caret


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("  bookkeeping:", "  bookeeping:", "did you mean `bookkeeping`?"),
        ("grep: [grep_files]", "grep: [bash]", "`bash` is in the group `exec` already"),
        ("words: [update_plan, write_stdin, tool_search]", "groups: {a: [b]}", "`bookkeeping` has `words`"),
        ("Stop: stop", "Stop: stopp", "did you mean `stop`?"),
        ("forgets_after:", "matchers: {Stopp: a}\nforgets_after:", "did you mean `Stop`?"),
    ],
)
def test_a_mistake_in_a_hosts_spec_is_pointed_at(tmp_path, old, new, says):
    for name in ("calls/tools", "calls/answers", "calls/traits", "policy/actions", "hosts/codex"):
        text = (ROOT / f"specs/{name}.yaml").read_text(encoding="utf-8")
        (tmp_path / f"{name.partition('/')[2]}.yaml").write_text(
            text.replace(old, new) if "hosts" in name else text
        )
    with pytest.raises(SpecError, match=r"^specs/codex\.yaml:") as error:
        analyse(tmp_path)
    assert says in str(error.value)


def test_a_spec_saved_on_windows_compiles_to_the_same(tmp_path):
    assert compiled(tmp_path, "\ufeff\r\n" + RULE.replace("\n", "\r\n")) == compiled(tmp_path, RULE)


def test_the_generated_evaluator_is_exact_and_fills_every_reason(tmp_path):
    generated = {}
    exec(emit(compiled(tmp_path, RULE.replace("2%", "30%")))["navin/generated/tiny.py"], generated)
    assert generated["judge"](rows=4, loss=0.7, mood="calm").reasons == ["4 rows, calm"]
    assert generated["judge"](rows=4, loss=0.7000001, mood="cross").reasons == ["it is cross"]


def test_a_rule_that_no_example_reaches_is_an_error(tmp_path):
    hidden = "  - {verdict: up, when: loss <= 0.9 and rows > 9, why: hidden}\n  - {verdict: flat, otherwise"
    assert message(tmp_path, "  - {verdict: flat, otherwise", hidden).startswith(
        "specs/tiny.yaml:8:5: no example reaches"
    )


def test_defaults_that_break_a_constraint_are_an_error(tmp_path):
    said = message(tmp_path, "rules:", "constraints:\n  - {holds: margin > 5%, why: less is noise}\nrules:")
    assert said.splitlines()[0] == "specs/tiny.yaml:7:13: the defaults break `margin > 5%`"
    assert said.endswith("^ less is noise")


def test_an_example_may_change_only_a_parameter_that_exists(tmp_path):
    assert "unknown parameter `margn`" in message(tmp_path, "is: up}", "params: {margn: 1%}, is: up}")
