"""Renders the model: the text of every generated file, by its path in the checkout."""

import json
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from codegen.analyse.clues import clues_of
from codegen.model import Model, Spec
from codegen.result_schemas import result_schemas
from codegen.schemas import schemas

OUTPUT_FOLDERS = ("navin/generated", "schemas", "docs/reference")

_PAGES = ("flags", "rules", "commands", "settings", "records", "hosts", "causes", "remedies")
_HERE = Path(__file__).parent


def emit(model: Model) -> dict[str, str]:
    templates = environment()
    kinds: dict[str, Sequence[Spec]] = {
        "flags": model.flags,
        "rule": model.rules,
        "vocabulary": model.vocabularies,
        "records": model.records,
        "results": model.results,
    }
    code = {
        f"navin/generated/{spec.path}.py": templates.get_template(f"{kind}.py.j2").render(
            spec=spec, model=model
        )
        for kind, specs in kinds.items()
        for spec in specs
    }
    lists = {
        "cli": model.commands,
        "catalogue": model.rules,
        "host_list": model.hosts,
        "host_checks": model.hosts,
        "causes": model.families,
        "remedies": model.remedies,
    }
    for name, listed in lists.items():
        if listed:
            code[f"navin/generated/{name}.py"] = templates.get_template(f"{name}.py.j2").render(model=model)
    packages = {folder for name in code for folder in PurePosixPath(name).parents if len(folder.parts) > 1}
    code |= {f"{folder}/__init__.py": templates.get_template("package.py.j2").render() for folder in packages}

    outputs = _tidied(code)
    for name, schema in (schemas(model) | result_schemas(model)).items():
        outputs[f"schemas/{name}.schema.json"] = json.dumps(schema, indent=2) + "\n"
    for page in _PAGES:
        outputs[f"docs/reference/{page}.md"] = templates.get_template(f"{page}.md.j2").render(model=model)
    return dict(sorted(outputs.items()))


def environment() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {
        "py": repr,
        "tuple": tuple,
        "regex": _regex,
        "docstring": _docstring,
        "cell": _cell,
        "clues": clues_of,
    }
    return templates


def _regex(pattern: str) -> str:
    quote = next((quote for quote in ('"', "'", '"""') if quote not in pattern), None)
    return f"r{quote}{pattern}{quote}" if quote and not pattern.endswith(quote[0]) else repr(pattern)


def _docstring(text: str) -> str:
    lines = textwrap.wrap(text.replace("\\", "\\\\").replace('"', "'"), 100)
    return '"""' + "\n".join(lines) + ("\n" if len(lines) > 1 else "") + '"""'


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def _tidied(code: dict[str, str]) -> dict[str, str]:
    """Templates import all that they might need; ruff drops the rest and lays the code out."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in code.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text, encoding="utf-8")
        config = ["--quiet", "--no-cache", "--config", str(_HERE.parent / "pyproject.toml")]
        for action in (["check", "--fix-only", "--select", "F401,I"], ["format"]):
            subprocess.run(
                [sys.executable, "-P", "-m", "ruff", *action, *config, "."], cwd=folder, check=True
            )
        return {name: Path(folder, name).read_text(encoding="utf-8") for name in code}
