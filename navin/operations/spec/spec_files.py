"""What `spec init` writes: a file of overrides with everything commented out, and the schemas for an editor."""

import textwrap
from pathlib import Path

from navin.generated.results.tuning import EditorSettings
from navin.spec_support.rules import shown
from navin.storage.disk import write_atomic
from navin.storage.files import refuse_links
from navin.storage.overrides import Overrides, rule_of

_PACKAGE = Path(__file__).parents[2]
# A wheel has them inside the package, and a checkout beside it.
SHIPPED_SCHEMAS = (_PACKAGE if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parent) / "schemas"
# By schema, the files under `.navin/` that it describes.
_DESCRIBED = {
    "world-model": ["world-model.json"],
    "policy": ["policy.json"],
    "world-overrides": ["specs/world.yaml"],
    "policy-overrides": ["specs/policy.yaml"],
    "case": ["policy/cases/*.json", "policy/cases/*.yaml"],
}


def template(overrides: Overrides) -> str:
    lines = [
        f"# yaml-language-server: $schema=../schemas/{overrides.learner}-overrides.schema.json",
        "# Uncomment a parameter's line to override it. `navin spec diff` shows which verdicts that flips.",
    ]
    for name, defaults in overrides.defaults._asdict().items():
        rule = rule_of(overrides.learner, name)
        lines += ["", *textwrap.wrap(rule.doc, 110, initial_indent="# ", subsequent_indent="# "), f"{name}:"]
        for param, described in rule.parameters.items():
            default = shown(getattr(defaults, param), described.unit)
            range_ = f"Default {default}, from {described.range}; {described.stricter} is stricter."
            lines.append(f"  # {param}: {default}  # {described.doc} {range_}")
    return "\n".join(lines) + "\n"


def copy_schemas(home: Path) -> list[Path]:
    refuse_links(home, home / "schemas")
    (home / "schemas").mkdir(parents=True, exist_ok=True)
    copies = [home / "schemas" / f"{name}.schema.json" for name in _DESCRIBED]
    for copy in copies:
        write_atomic(copy, (SHIPPED_SCHEMAS / copy.name).read_bytes())
    return copies


def editor_settings() -> EditorSettings:
    def described(suffix: str) -> dict[str, list[str]]:
        found = {
            name: [f"**/.navin/{glob}" for glob in globs if glob.endswith(suffix)]
            for name, globs in _DESCRIBED.items()
        }
        return {f"./.navin/schemas/{name}.schema.json": globs for name, globs in found.items() if globs}

    pattern = {"regexp": r"^(.+?):(\d+):(\d+): (.*)$", "file": 1, "line": 2, "column": 3, "message": 4}
    task = {
        "label": "navin: check cases",
        "type": "shell",
        "command": "navin agi policy cases check",
        "problemMatcher": {
            "owner": "navin",
            "fileLocation": "absolute",
            "severity": "error",
            "pattern": pattern,
        },
    }
    return {
        "vscode": {
            "json.schemas": [{"fileMatch": globs, "url": url} for url, globs in described(".json").items()],
            "yaml.schemas": described(".yaml"),
        },
        "vscode_tasks": {"version": "2.0.0", "tasks": [task]},
        "jetbrains": {
            f".navin/schemas/{name}.schema.json": [f".navin/{glob}" for glob in globs]
            for name, globs in _DESCRIBED.items()
        },
        "neovim": [
            "vim.lsp.config('jsonls', { settings = { json = { validate = { enable = true }, schemas = {",
            *(
                f"  {{ fileMatch = {{ '{globs[0]}' }}, url = vim.uri_from_fname(vim.fs.abspath('{url}')) }},"
                for url, globs in described(".json").items()
            ),
            "} } } })",
        ],
    }
