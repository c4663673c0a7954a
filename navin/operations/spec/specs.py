"""Starts, shows and checks a project's own thresholds."""

from collections.abc import Collection

from navin.errors import Refusal
from navin.generated.catalogue import RULES
from navin.generated.results.common import Refused
from navin.generated.results.tuning import CheckedSpecs, RuleReport, Rules, SpecFiles, Threshold
from navin.lifecycle.learner import AnyLearner
from navin.operations.spec import spec_files
from navin.runtime.project import Project
from navin.spec_support.hints import unknown
from navin.spec_support.rules import Rule, shown
from navin.storage.disk import write_atomic
from navin.storage.files import refuse_links
from navin.storage.flags import normal_name


def learners_of(project: Project) -> dict[str, AnyLearner]:
    """Refuses while an override is invalid, since then no rules are in force."""
    faults = filter(None, (learner.overrides.current.fault for learner in project.learners.values()))
    if reasons := [reason for fault in faults for reason in fault.reasons]:
        raise Refusal("bad_spec", *reasons)
    return project.learners


def find_rule(name: str, settings: Collection[str] = ()) -> tuple[str, Rule]:
    """A learner and its rule. A bare name means the world model's, unless only the policy has it or the settings."""
    learner, _, short = normal_name(name).replace("/", ".").rpartition(".")
    owners = [owner for owner in ("world", "policy") if learner in ("", "lifecycle", owner)]
    found = [
        (owner, RULES[key])
        for owner in owners
        for key in (f"{owner}.{short}", f"lifecycle.{short}")
        if key in RULES
    ]
    if not found:
        raise Refusal(
            "usage",
            unknown("rule", name, RULES if learner else {key.partition(".")[2]: None for key in RULES}),
        )
    return next((one for one in found if {*one[1].parameters, *one[1].inputs}.issuperset(settings)), found[0])


def init(project: Project) -> SpecFiles:
    """Writes the schemas, and each file of overrides that is not there yet."""
    home = project.world.store.home
    created: list[str] = []
    kept: list[str] = []
    refuse_links(home, project.world.overrides.folder)
    schemas = spec_files.copy_schemas(home)
    for overrides in (project.world.overrides, project.policy.overrides):
        overrides.folder.mkdir(exist_ok=True)
        if existing := overrides.files()[1:]:
            kept += map(str, existing)
        else:
            path = overrides.folder / f"{overrides.learner}.yaml"
            write_atomic(path, spec_files.template(overrides).encode())
            created.append(str(path))
    return {
        "ok": True,
        "created": created,
        "kept": kept,
        "schemas": list(map(str, schemas)),
        "editors": spec_files.editor_settings(),
    }


def show(project: Project, rule: str | None = None) -> Rules:
    learners = learners_of(project)
    world_first = sorted(RULES.values(), key=lambda one: not one.name.startswith("world"))
    rules = [find_rule(rule)[1]] if rule else world_first
    return {"ok": True, "rules": [described(one, learners.get(one.name.partition(".")[0])) for one in rules]}


def described(rule: Rule, learner: AnyLearner | None) -> RuleReport:
    in_force = getattr(learner.params, rule.name.partition(".")[2], None) if learner else None
    parameters: dict[str, Threshold] = {}
    for name, parameter in rule.parameters.items():
        default, value = getattr(rule.defaults, name), getattr(in_force, name)
        parameters[name] = {
            "value": shown(value, parameter.unit),
            "default": shown(default, parameter.unit),
            "range": parameter.range,
            "doc": parameter.doc,
            "overridden": value != default,
            "direction": parameter.direction(default, value),
        }
    return {
        "rule": rule.name,
        "doc": rule.doc,
        "cases": [{"verdict": verdict, "when": when or "otherwise"} for verdict, when in rule.cases],
        "ratios": rule.ratios,
        "parameters": parameters,
        "constraints": [constraint.text for constraint in rule.constraints],
    }


def check(project: Project) -> CheckedSpecs | Refused:
    """Stricter than everyday use: an unknown flag or a stray file fails it."""
    from navin.operations.spec import stored_files  # jsonschema is slow to import, and only this needs it

    world, policy = project.world, project.policy
    faults: list[Refusal] = []
    for learner in (world, policy):
        _, fault, warnings = learner.flags.read()
        if learner.overrides.current.fault:
            faults.append(learner.overrides.current.fault)
        if fault:
            faults.append(fault)
        if warnings:
            faults.append(Refusal("bad_flags", *warnings))
    known = {*world.overrides.files(), *policy.overrides.files()}
    for path in sorted(set(policy.overrides.folder.glob("*.y*ml")) - known):
        faults.append(
            Refusal("bad_spec", f"{path}:1:1: navin reads only world.yaml and policy.yaml here; rename it")
        )
    cases = 0
    try:
        cases = sum(found.origin == "project" for found in policy.cases(policy.flags.read().flags))
    except Refusal as refusal:
        faults.append(refusal)
    stored, damage = stored_files.check(world.store.home)
    faults += damage
    if faults:
        return Refusal(faults[0].code, *(reason for fault in faults for reason in fault.reasons)).report()
    overrides = len(world.overrides.changed()) + len(policy.overrides.changed())
    return {"ok": True, "overrides": overrides, "cases": cases, "stored": stored}
