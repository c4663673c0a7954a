"""The shape of the package. `docs/code.md` describes it."""

import ast
import graphlib
import importlib.util
import re
import subprocess
import sys
from fnmatch import filter as matching

import pytest

from tests.support.places import ROOT
from tests.support.repositories import PYTHON, repository, worked_in

# From the bottom up. A module belongs to the longest name that it starts with.
LAYERS = [
    "spec_support",
    "generated",
    "errors",
    "questions",
    "decisions",
    "storage",
    "calls",
    "findings",
    "lifecycle",
    "learners",
    "learners.world",
    "learners.policy",
    "runtime",
    "transcripts.logs",
    "integrations",
    "integrations.hosts",
    "generated.host_checks",
    "transcripts",
    "integrations.hooks",
    "integrations.api",
    "history",
    "fixes",
    "",  # `navin.open`
    "integrations.frameworks",
    "integrations.mcp",
    "hook",
    "policy",
    "frameworks",
    "operations",
    "demo",
    "cli",
    "panel",
    "generated.cli",
    "__main__",
]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path.read_text("utf-8")
    for path in (ROOT / "navin").rglob("*.py")
}


def imported_by(module, source):
    """Plain, relative, late and dynamic imports. A part of a name that is computed can be any module."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name(
                "." * node.level + (node.module or ""), module.rpartition(".")[0]
            )
            names |= {name if (name := f"{base}.{alias.name}") in SOURCES else base for alias in node.names}
        elif isinstance(node, ast.Call) and re.search(r"(import_module|__import__)$", ast.unparse(node.func)):
            parts = node.args[0].values if isinstance(node.args[0], ast.JoinedStr) else node.args[:1]
            pattern = "".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)
            names |= set(matching(SOURCES, pattern)) or {pattern}
    return names - {module}


IMPORTS = {module: imported_by(module, source) for module, source in SOURCES.items()}


def layer(module):
    name = module.removeprefix("navin").lstrip(".")
    return LAYERS.index(max((one for one in LAYERS if f"{name}.".startswith(f"{one}.")), key=len))


@pytest.mark.parametrize(
    "source",
    [
        "import navin.cli.text",
        "def late():\n    from navin.cli import text",
        "from ..cli.text import inert",
        "import_module('navin.cli.text')",
        "importlib.import_module(f'navin.{name}.text')",
        "__import__(name)",
    ],
)
def test_every_kind_of_import_is_seen(source):
    assert "navin.cli.text" in imported_by("navin.storage.disk", source)


def test_imports_point_one_way():
    pairs = [(module, other) for module, others in IMPORTS.items() for other in others if other in SOURCES]
    assert [(module, other) for module, other in pairs if layer(other) > layer(module)] == []


def test_no_module_imports_itself_through_others():
    assert set(graphlib.TopologicalSorter(IMPORTS).static_order()) >= SOURCES.keys()


def test_only_one_package_locks_spawns_and_sets_deadlines():
    posix = re.compile(
        r"\bos\.(O_NOFOLLOW|O_NONBLOCK|fork|register_at_fork|kill|pread|pwrite|system|exec|spawn)"
    )
    found = [
        module
        for module, source in SOURCES.items()
        if posix.search(source)
        or IMPORTS[module]
        & {"fcntl", "resource", "signal", "subprocess", "ctypes", "msvcrt", "multiprocessing"}
    ]
    assert {module.rpartition(".")[0] for module in found} == {"navin.storage.system"}


def test_the_map_of_the_code_names_every_folder():
    page = (ROOT / "docs/code.md").read_text(encoding="utf-8")
    folders = {module.split(".")[1] for module in SOURCES if module.count(".") > 1}
    assert [folder for folder in folders if f"`{folder}/" not in page] == []


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, which Debian 12 has, matches those wrongly. An atomic group does the same job."""
    files = [*ROOT.glob("navin/**/*.py"), *ROOT.glob("specs/**/*.yaml")]
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")
    assert [path.name for path in files if possessive.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("command", [["scan"], ["scan", "--all"], ["fix", "--yes"]], ids=" ".join)
def test_findings_and_fixes_load_no_learner(tmp_path, command):
    folder = repository(tmp_path / "app")
    worked_in(folder, *PYTHON)
    done = subprocess.run(
        [sys.executable, "-Ximporttime", "-m", "navin", *command], cwd=folder, capture_output=True, text=True
    )
    loaded = re.findall(r"navin[\w.]*$", done.stderr, re.MULTILINE)
    assert "missing-program" in done.stdout
    assert "navin.findings.survey" in loaded
    assert [name for name in loaded if re.match(r"navin\.(learners|lifecycle)|.*\.policy", name)] == []
