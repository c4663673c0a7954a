"""Command signatures."""

from typing import Any

from codegen.analyse.settings import check_name
from codegen.model import Command, Commands, Model, Parameter
from navin.spec_support.yaml_nodes import Node

_ANNOTATIONS = {
    "text": "str",
    "texts": "list[str]",
    "count": "int",
    "integer": "int",
    "real": "float",
    "bool": "bool",
    "path": "Path",
    "paths": "list[Path]",
}
_YES = Parameter("yes", "Do not ask for confirmation.", "bool", ["--yes", "-y"], None, "False", None, "")
_PROJECT = Parameter(
    "project",
    "The project's folder. Without it, navin takes the repository that you are in.",
    "Path | None",
    ["-p", "--project"],
    "FOLDER",
    "None",
    None,
    "",
)
_AS_JSON = Parameter("as_json", "Print one JSON document.", "bool", ["--json"], None, "False", None, "")
_BUILT_IN = frozenset(shared.name for shared in (_YES, _PROJECT, _AS_JSON))


def analyse_commands(path: str, spec: Node, model: Model) -> Commands:
    groups = {name: node.text for name, node in spec.section("groups").items()}
    known_groups = {*groups, *(name for earlier in model.commands for name in earlier.groups)}
    taken = {" ".join(command.words) for earlier in model.commands for command in earlier.commands}
    for name, node in (spec.section("groups") | spec.section("commands")).items():
        parent = name.rpartition(" ")[0]
        if parent and parent not in known_groups:
            raise node.key.unknown("group", parent, known_groups)
        if name in taken:
            raise node.key.error(f"`{name}` is declared twice")
    commands = [_command(name, node, model) for name, node in spec["commands"].items()]
    return Commands(path, spec["doc"].text, groups, commands)


def _command(name: str, node: Node, model: Model) -> Command:
    data = node.data()
    flags = {spec.path: spec.flags for spec in model.flags}
    if "lists_flags" in data and data["lists_flags"] not in flags:
        raise node["lists_flags"].unknown("flag spec", data["lists_flags"], flags)
    functions = {key: data[key].rsplit(".", 2) for key in ("calls", "on_project", "warns") if key in data}
    short = {key: f"{module}.{function}" for key, (_, module, function) in functions.items()}
    results = _results(node, model)
    return Command(
        words=name.split(),
        doc=data["doc"],
        calls=short["calls"],
        imports=[(package, module) for package, module, _ in functions.values()],
        view=data.get("view"),
        results=list(results),
        result_imports=[(module, name) for name, module in results.items()],
        on_project=short.get("on_project"),
        confirm=data.get("confirm"),
        warns=short.get("warns"),
        progress=data.get("progress", False),
        reviews=data.get("reviews"),
        asks=data.get("asks", False),
        params=[_parameter(*entry, model) for entry in node.section("params").items()],
        shared_params=_shared_parameters(node),
        flags=flags.get(data.get("lists_flags"), []),
    )


def _results(command: Node, model: Model) -> dict[str, str]:
    """The module of each result that a command may return."""
    if "result" not in command:
        return {}
    modules = {result.name: spec.module for spec in model.results for result in spec.results}
    names = command["result"].text.split(" or ")
    for name in names:
        if name not in modules:
            raise command["result"].unknown("result", name, modules)
    return {name: modules[name] for name in names}


def _shared_parameters(command: Node) -> list[Parameter]:
    shared = []
    if "confirm" in command or "reviews" in command:
        shared.append(_YES)
    if "on_project" in command:
        shared.append(_PROJECT)
    if "view" in command:
        shared.append(_AS_JSON)
    return shared


def _parameter(name: str, node: Node, model: Model) -> Parameter:
    check_name(node, _BUILT_IN)
    data: dict[str, Any] = node.data()
    kind, options = data["type"], data.get("option", [])
    annotation, default = _ANNOTATIONS[kind], None
    if "default" in data:
        if type(data["default"]).__name__ != annotation:
            raise node["default"].error(f"type error: the default is no {kind}")
        default = repr(data["default"])
    elif kind == "bool":
        default = "False"
    elif (options or kind == "paths" or data.get("required") is False) and not data.get("required"):
        annotation, default = f"{annotation} | None", "None"
    metavar = None if kind == "bool" else data.get("metavar", name.upper())
    usage = " ".join([*options[:1], *([metavar] if metavar else [])])
    minimum = 1 if kind == "count" else None
    doc = data["doc"].replace("{hosts}", ", ".join(f"`{host.fields['name']}`" for host in model.hosts))
    return Parameter(
        name, doc, annotation, options, metavar, default, minimum, f"[{usage}]" if default else usage
    )
