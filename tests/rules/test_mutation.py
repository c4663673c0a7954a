from tests.rules.mutation import fates
from tests.support.places import ROOT


def test_the_mutation_run_finds_an_edge_that_is_missing():
    def survivors(text):
        return [what for _, fate, what in fates(text) if fate == "SURVIVED"]

    text = (ROOT / "specs/world/cut.yaml").read_text(encoding="utf-8")
    assert survivors(text) == []
    weakened = text.replace("right: 100 * min_precision}", "right: 100 * min_precision - 2}")
    assert any("`<` -> `<=`" in what for what in survivors(weakened))
