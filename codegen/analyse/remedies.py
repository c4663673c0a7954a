"""Remedies: what each does is declared beside its causes, and how it is written beside each host."""

from typing import Any

from codegen.analyse.vocabularies import compiled
from codegen.model import Model
from navin.spec_support.remedies import Remedy, Way
from navin.spec_support.yaml_nodes import Node

Specs = list[tuple[str, Node]]

_WITH_KEYS = (".json", ".toml")


def analyse_remedies(families: Specs, hosts: Specs, model: Model) -> list[Remedy]:
    causes = [cause.id for cause in model.causes()]
    declared = {name: node for _, spec in families for name, node in spec.section("remedies").items()}
    ways: dict[str, list[Way]] = {name: [] for name in declared}
    for host, (_, spec) in zip(model.hosts, hosts, strict=True):
        _check_causes(spec, causes)
        for name, nodes in spec.section("remedies").items():
            if name not in declared:
                raise nodes.key.unknown("remedy", name, declared)
            ways[name] += [_way(host.fields["name"], node, spec) for node in nodes]
    return [_remedy(name, node, ways[name], causes) for name, node in declared.items()]


def _check_causes(host: Node, causes: list[str]) -> None:
    named = [*dict(host.items()).get("tells", ()), *(line.key for _, line in host.section("lines").items())]
    for cause in named:
        if cause.text not in causes:
            raise cause.unknown("cause", cause.text, causes)


def _remedy(name: str, node: Node, ways: list[Way], causes: list[str]) -> Remedy:
    for cause in node["ends"]:
        if cause.text not in causes:
            raise cause.unknown("cause", cause.text, causes)
    if not ways:
        raise node.key.error(f"no host has a way to write `{name}`", "add one under a host's `remedies`")
    if "said" in node:
        compiled(node["said"])
    if "stands_for" in node and not all(way.restricting_rule for way in ways):
        raise node.key.error(
            "a second name for a program could get past a rule about the first",
            "give each of its ways `rule_files` and a `restricting_rule`",
        )
    return Remedy(id=name, ways=tuple(ways), **_with_tuples(node.data()))


def _way(host: str, node: Node, spec: Node) -> Way:
    """A way that uses the host's start-up script has that script's fields too."""
    fields = node.data()
    writes = _writes(node)
    if fields.pop("uses_start_up", False):
        if "start_up" not in spec:
            raise node.error("this host has no `start_up`")
        shared = spec["start_up"].data()
        side_effects = [*shared.get("side_effects", []), *fields.get("side_effects", [])]
        fields = shared | fields | {"side_effects": side_effects}
        writes = _writes(spec["start_up"]) + writes
    for pattern in ("said", "restricting_rule"):
        if pattern in node:
            compiled(node[pattern])
    # A key comes last, so that it never points to a script that is not there yet.
    fields["writes"] = sorted(writes, key=lambda written: written[0].endswith(_WITH_KEYS))
    return Way(host=host, **_with_tuples(fields))


def _writes(way: Node) -> list[tuple[str, str]]:
    for file, text in way["writes"].items():
        if file.endswith(_WITH_KEYS) and "=" not in text.text:
            raise text.error("this file takes a key and a value", "write `table.key=value`")
        if not file.endswith(_WITH_KEYS) and "{project}" in text.text:
            raise text.error("navin cannot quote a path in a script", "reach it through a variable")
    return [(file, text.text.rstrip("\n")) for file, text in way["writes"].items()]


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}
