"""The help reads like the manual."""

import re

import pytest

from tests.support.project import run
from tests.support.specs import spec_model


@pytest.fixture(scope="module")
def commands():
    return [command for spec in spec_model().commands for command in spec.commands]


def test_the_help_has_whole_sentences_and_no_python(commands):
    for command in commands:
        own, listed = run(*command.words, "-h").stdout, run(*command.words[:-1], "-h").stdout
        options = [option for param in command.params + command.shared_params for option in param.options]
        assert not re.search(r"[<{]\w|[<>]=|\.\.\.\]?\.\.\.", own)
        assert [option for option in options if option not in own] == []
        assert not re.search(r"[a-z]\.\.\.", listed)


def test_the_help_names_each_argument():
    assert "scan [OPTIONS] [PATH...]\n" in (page := run("scan", "-h").stdout)
    assert re.search(r"Arguments:\n +PATH\.\.\. +Transcripts", page)
    assert "[default: 10; at least 1]" in " ".join(page.split())
    assert "backtest [OPTIONS] PATH...\n" in run("agi", "policy", "backtest", "-h").stdout
