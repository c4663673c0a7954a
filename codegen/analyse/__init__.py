"""Turns the specs into the model. Every decision is taken here; templates only print."""

from pathlib import Path

from codegen.analyse.causes import analyse_causes
from codegen.analyse.commands import analyse_commands
from codegen.analyse.hosts import analyse_hosts
from codegen.analyse.records import analyse_records
from codegen.analyse.remedies import analyse_remedies
from codegen.analyse.results import analyse_results
from codegen.analyse.rules import analyse_rule
from codegen.analyse.settings import analyse_flags
from codegen.analyse.vocabularies import analyse_vocabulary
from codegen.meta_schema import check_structure
from codegen.model import Model
from navin.spec_support.yaml_nodes import Node, SpecError, load


def analyse(folder: Path) -> Model:
    specs: dict[str, Node] = {}
    for file in sorted(folder.rglob("*.yaml")):
        relative = file.relative_to(folder)
        spec = load(file, f"specs/{relative.as_posix()}")
        check_structure(spec)
        if not all(part.isidentifier() for part in relative.with_suffix("").parts):
            raise spec.error("a spec's path names its module", "rename the file in lower_snake_case")
        specs[relative.with_suffix("").as_posix()] = spec
    if not specs:
        raise SpecError(f"{folder} holds no spec")

    def of_kind(kind: str) -> list[tuple[str, Node]]:
        return [(path, spec) for path, spec in specs.items() if spec["kind"].text == kind]

    # Later kinds refer to earlier ones.
    model = Model()
    model.vocabularies = [analyse_vocabulary(*found) for found in of_kind("vocabulary")]
    model.hosts = analyse_hosts(of_kind("host"), of_kind("vocabulary"), model)
    model.flags = [analyse_flags(*found) for found in of_kind("flags")]
    model.rules = [analyse_rule(*found) for found in of_kind("rule")]
    model.families = analyse_causes(of_kind("causes"), of_kind("host"), model)
    model.remedies = analyse_remedies(of_kind("causes"), of_kind("host"), model)
    model.records = [analyse_records(*found, model) for found in of_kind("records")]
    model.results = analyse_results(of_kind("results"), model)
    for found in of_kind("commands"):
        model.commands.append(analyse_commands(*found, model))
    return model
