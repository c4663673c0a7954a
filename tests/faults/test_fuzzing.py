"""The first inputs of each fuzzer, and what longer runs have found."""

import pytest

from tests.faults.fuzzing import TARGETS, attempt
from tests.support.calls import bash
from tests.support.episodes import episode


@pytest.mark.parametrize("seeds", [range(15), pytest.param(range(15, 60), marks=pytest.mark.slow)], ids=str)
@pytest.mark.parametrize("target", TARGETS)
def test_a_mutated_input_is_read_or_refused(target, seeds):
    for seed in seeds:
        attempt(target, seed)


@pytest.mark.parametrize(
    ("record", "odd"), [(bash("ls"), {"exit_code": "\ud800"}), (episode("a"), {"\ud800": 1, "case": "b"})]
)
def test_half_a_character_in_a_plain_line_costs_only_that_line(project, record, odd):
    report = project.world("backtest", project.log_of([record | odd, record]))
    assert (report["sessions"], report["skipped_lines"]) == (1, 1)
