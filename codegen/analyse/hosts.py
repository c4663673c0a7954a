"""Hosts: the description of each, and the words that it adds to the shared vocabularies."""

from codegen.analyse.vocabularies import analyse_entry, analyse_vocabulary
from codegen.model import Entry, Host, Model
from navin.spec_support import hosts
from navin.spec_support.yaml_nodes import Node

Specs = list[tuple[str, Node]]


def analyse_hosts(specs: Specs, vocabularies: Specs, model: Model) -> list[Host]:
    shared = {entry.name: entry for vocabulary in model.vocabularies for entry in vocabulary.entries}
    for _, spec in specs:
        for name, node in spec.section("adds").items():
            if name not in shared:
                raise node.key.unknown("entry", name, shared)
            _add(shared[name], analyse_entry(name, node), node)
    found = [_host(path, spec) for path, spec in specs]
    for _, spec in vocabularies:
        for name, node in spec["entries"].items():
            if "from_hosts" in node and not shared[name].content:
                raise node.key.error(f"no host adds a pattern to `{name}`", "add one, or remove the entry")
    model.vocabularies += [analyse_vocabulary(path, spec) for path, spec in specs if "entries" in spec]
    return found


def _add(entry: Entry, added: Entry, node: Node) -> None:
    if added.form != entry.form or entry.form not in ("words", "patterns", "groups"):
        raise node.key.error(
            f"`{entry.name}` has `{entry.form}`", "add words, groups or patterns to their like"
        )
    if entry.form != "groups":
        entry.content.extend([item for item in added.content if item not in entry.content])
        return
    owners = {word: group for group, words in entry.content.items() for word in words}
    for group, words in node["groups"].items():
        for word in words:
            if word.text not in owners:
                entry.content.setdefault(group, []).append(word.text)
            elif owners[word.text] != group:
                raise word.error(f"`{word.text}` is in the group `{owners[word.text]}` already")


def _host(path: str, spec: Node) -> Host:
    package = path.rpartition("/")[2]
    given = {"name": package.replace("_", "-"), "package": package, "matchers": {}} | spec.data()
    for event, node in spec.section("matchers").items():
        if event not in given["events"]:
            raise node.key.unknown("event", event, given["events"])
    fields = {name: given[name] for name in hosts.Host._fields if name in given}
    return Host(path, given["doc"], fields, given["transcripts"], given["instructions"])
