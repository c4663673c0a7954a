"""The catalogue of causes, in the order in which they are tried, with the signals that hosts add."""

import re
from string import Formatter
from typing import Any

from codegen.analyse.clues import clues_of
from codegen.analyse.vocabularies import compiled
from codegen.model import Cause, CauseExample, Family, Model, Signal
from navin.spec_support.yaml_nodes import Node

Specs = list[tuple[str, Node]]

_PLAIN_FIELDS = (
    "text",
    "fix",
    "line",
    "only_if_named",
    "warning",
    "scope",
    "reported",
    "grouped",
    "by_message",
    "only_describes",
    "form_fixes",
    "needs_a_person",
    "blames",
    "narrowed_by",
    "found",
    "when",
)
TERMS_OF_FIELDS = {
    "class": ["CallClass"],
    "scope": ["Scope"],
    "reported": ["Reported"],
    "found": ["Found"],
    "when": ["Circumstance"],
    "blames": ["SubjectKind", "TraitKind"],
    "narrowed_by": ["TraitKind"],
}


def analyse_causes(specs: Specs, hosts: Specs, model: Model) -> list[Family]:
    known: dict[str, Node] = {}
    for _, spec in specs:
        for name, node in spec["causes"].items():
            if known.setdefault(name, node) is not node:
                raise node.key.error(f"there is another cause `{name}`", "give this one a name of its own")
    added: dict[str, list[Node]] = {name: [] for name in known}
    for _, host in hosts:
        for name, signals in host.section("signals").items():
            if name not in known:
                raise signals.key.unknown("cause", name, known)
            added[name] += signals
    return [
        Family(
            path,
            spec["doc"].text,
            spec["title"].text,
            [_cause(name, node, added[name], model) for name, node in spec["causes"].items()],
        )
        for path, spec in sorted(specs, key=lambda found: int(found[1]["order"].text))
    ]


def _cause(name: str, node: Node, from_hosts: list[Node], model: Model) -> Cause:
    _check_terms(node, model)
    _check_sentences(node)
    data = node.data()
    signals = [*dict(node.items()).get("signals", ()), *from_hosts]
    for signal in signals:
        _check_terms(signal, model)
    if not signals and not {"from", "when", "default_for"} & set(data):
        raise node.key.error(
            f"`{name}` can never be found", "give it `signals`, `from`, `when` or `default_for`"
        )
    fields = {field: data[field] for field in _PLAIN_FIELDS if field in data}
    fields |= {"sources": tuple(data["from"])} if "from" in data else {}
    fields |= {"formerly": tuple(data["formerly"])} if "formerly" in data else {}
    for form, fix in node.section("form_fixes").items():
        if form not in data.get("forms", {}):
            raise fix.key.unknown("form", form, data.get("forms", {}))
    # Ruling out a way round a refusal must not depend on someone remembering it.
    fields |= {"safeguard": True} if data.get("safeguard") or data["class"] == "denied" else {}
    examples = [example for signal in signals for example in _examples(signal.data(), data["example"])]
    return Cause(
        id=name,
        cls=data["class"],
        fields=fields,
        forms={form: _signal(pattern) for form, pattern in node.section("forms").items()},
        signals=[_proven(signal, "tool" in data["example"]) for signal in signals],
        default_for=data.get("default_for", []),
        examples=[*_examples({}, data["example"]), *examples],
        near_misses=[miss for signal in signals for miss in _near_misses(signal, data["example"])],
    )


def _check_terms(node: Node, model: Model) -> None:
    terms = model.terms()
    for field, value in node.items():
        known = [
            term
            for name in TERMS_OF_FIELDS.get(field, ())
            if name in terms
            for term in terms[name][1].content
        ]
        if field in TERMS_OF_FIELDS and value.text not in known:
            raise value.unknown(f"`{field}`", value.text, known)


def _check_sentences(node: Node) -> None:
    sentences = [node[field] for field in ("text", "fix", "line") if field in node]
    sentences += [fix for _, fix in node.section("form_fixes").items()]
    for sentence in sentences:
        for _, name, _, _ in Formatter().parse(sentence.text):
            if name not in (None, "name", "part"):
                raise sentence.unknown("placeholder", str(name), ["name", "part"])
    data = node.data()
    line = data.get("line") or data.get("fix", "")
    if "warning" in node and not re.search(compiled(node["warning"]).pattern, line, re.IGNORECASE):
        raise node["warning"].error("the pattern does not match this cause's own line")
    if "blames" in data and data["class"] != "error" and "fix" not in data:
        raise node.key.error("this cause can become advice, which must say what to do", "add a `fix`")


def _signal(node: Node, for_tools: bool = False, when: str | None = None) -> Signal:
    return Signal(compiled(node).pattern, clues_of(node.text), for_tools, when)


def _proven(node: Node, of_a_tool: bool) -> Signal:
    data = node.data()
    signal = _signal(node["match"], "tool" in data or (of_a_tool and "run" not in data), data.get("when"))
    for said in [node["says"]] if isinstance(data["says"], str) else node["says"]:
        if not re.search(signal.pattern, said.text, re.MULTILINE):
            raise said.error("the pattern does not match this example")
    return signal


def _near_misses(signal: Node, shared: dict[str, Any]) -> list[CauseExample]:
    """A near miss is the signal's example, with whatever the near miss gives in its place."""
    own = signal.data()
    examples = _examples(own, shared)
    misses = []
    for node in signal["unlike"] if isinstance(own["unlike"], list) else [signal["unlike"]]:
        given = node.data()
        changes = {"says": given} if isinstance(given, str) else given
        call = own | changes
        if "tool" in changes:
            call.pop("run", None)
        for miss in _examples(call, shared):
            if miss in examples:
                raise node.error(
                    "this near miss is the signal's own example", "change its output or its call"
                )
            misses.append(miss)
    return misses


def _examples(own: dict[str, Any], shared: dict[str, Any]) -> list[CauseExample]:
    """A signal's example is the cause's, with whatever the signal gives in its place."""
    call = shared | own
    says = call.get("says", [])
    is_command = "run" in own or ("run" in shared and "tool" not in own)
    tool, args = ("bash", {"command": call["run"]}) if is_command else (call["tool"], call.get("args", {}))
    status = call.get("status", 1) if is_command else None
    return [
        CauseExample(tool, args, said, status, call.get("folder", "."))
        for said in ([says] if isinstance(says, str) else says)
    ]
