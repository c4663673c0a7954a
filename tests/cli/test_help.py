"""The quick reading of a command line agrees with typer's, or leaves the line to it."""

import inspect
import random
import re
import subprocess
import sys

import pytest

from navin.cli.usage import understood
from navin.generated import commands
from tests.support.project import run

WORDS = ["a", "b c", "1", "0", "07", "1.5", "-1", "", "--", "--nonsense", "-n3", "--project=a", "\u0663"]


@pytest.mark.parametrize("name", commands.USAGES, ids=" ".join)
def test_both_give_a_command_the_same_values(name, monkeypatch):
    usage, rng, got = commands.USAGES[name], random.Random(0), []
    monkeypatch.setattr(commands, usage.function.__name__, lambda *values: got.append(values))
    options = [option for parameter in usage.parameters for option in parameter.options]
    for _ in range(150):
        words = [*name, *rng.choices([*WORDS, *options * 2, "a", "2"], k=rng.randint(0, 5))]
        if command := understood(commands.USAGES, words):
            (bound := inspect.signature(usage.function).bind(**command.keywords)).apply_defaults()
            assert (run(*words).exit_code, got[-1]) == (0, bound.args), words
    assert got


def test_an_ordinary_command_loads_no_typer(project):
    command = [sys.executable, "-Ximporttime", "-m", "navin", "agi", "status", "-p", project.folder]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "navin.cli" in done.stderr
    assert "typer" not in done.stderr


@pytest.mark.parametrize("name", commands.USAGES, ids=" ".join)
def test_the_help_has_whole_sentences_and_no_python(name):
    own, listed = run(*name, "-h").stdout, run(*name[:-1], "-h").stdout
    assert not re.search(r"[<{]\w|[<>]=|\.\.\.\]?\.\.\.", own)
    assert all(
        option in own for parameter in commands.USAGES[name].parameters for option in parameter.options
    )
    assert not re.search(r"[a-z]\.\.\.", listed)


def test_the_help_names_each_argument():
    assert "scan [OPTIONS] [PATH...]\n" in (page := run("scan", "-h").stdout)
    assert re.search(r"Arguments:\n +PATH\.\.\. +Transcripts", page)
    assert "[default: 10; at least 1]" in " ".join(page.split())
    assert "backtest [OPTIONS] PATH...\n" in run("agi", "policy", "backtest", "-h").stdout
