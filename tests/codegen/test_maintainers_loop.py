"""Edits a copy of the checkout as a maintainer would."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.calls import history
from tests.support.places import ROOT


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        for name in ("specs", "codegen", "navin", "schemas", "docs/reference", "tests"):
            shutil.copytree(ROOT / name, folder / name)
        shutil.copy(ROOT / "pyproject.toml", folder)

    def edit(self, name, old, new):
        text = self.read(name)
        assert old in text
        (self.folder / name).write_text(text.replace(old, new, 1), encoding="utf-8")

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def run(self, *words):
        environment = os.environ | {"PYTHONPATH": str(self.folder), "COLUMNS": "200"}
        command = [sys.executable, "-m", *map(str, words)]
        return subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True)


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path / "checkout")


@pytest.mark.slow
def test_an_edited_threshold_fails_only_its_snapshots_and_the_cli_obeys(checkout, project):
    assert project.learn(history())["gate"]["open"]
    checkout.edit("specs/world/ab.yaml", "min_sessions: {default: 3,", "min_sessions: {default: 50,")

    drift = checkout.run("codegen", "--check")
    assert drift.returncode == 1
    assert "navin/generated/world/ab.py" in drift.stderr
    assert checkout.run("codegen").returncode == 0

    quietly = "-n0", "-q", "--tb=no", "-p", "no:cacheprovider"
    tested = checkout.run("pytest", "tests/rules/test_verdicts.py", *quietly).stdout
    assert set(re.findall(r"^FAILED \S+\[(.*?)\]", tested, re.MULTILINE)) == {
        "world/ab-min_sessions",
        "world/ab-min_warnings",  # its reason quotes both numbers
        "world/ab-examples",
    }
    report = json.loads(checkout.run("navin", "agi", "world", "ab", "-p", project.folder, "--json").stdout)
    assert report["verdict"] == "flat"
    assert "5 from 50 are needed" in report["reasons"][0]


def test_a_new_flag_is_settable_validated_and_documented(checkout, project):
    flag = "  patience: {default: 3, min: 1, max: 9, doc: How long to wait.}\n"
    checkout.edit("specs/world/flags.yaml", "  min_rows:", flag + "  min_rows:")
    assert checkout.run("codegen").returncode == 0

    def world(*words):
        return checkout.run("navin", "agi", "world", *words, "-p", project.folder)

    assert world("set", "patience", "7").returncode == 0
    assert json.loads(world("status", "--json").stdout)["flags"]["patience"] == 7
    refused = world("set", "patience", "10")
    assert refused.returncode == 2
    assert "from 1 to 9" in refused.stderr
    assert "How long to wait." in world("set", "--help").stdout
    assert "How long to wait." in checkout.read("docs/reference/flags.md")
    assert (
        json.loads(checkout.read("schemas/world-model.schema.json"))["properties"]["patience"]["maximum"] == 9
    )
