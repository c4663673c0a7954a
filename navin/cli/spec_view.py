"""Rules, overrides and their effects."""

import json
from collections.abc import Iterator

from navin.cli import parts
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted

_EDITORS = {
    "vscode": "VS Code, in .vscode/settings.json (YAML needs Red Hat's extension)",
    "vscode_tasks": "VS Code, in .vscode/tasks.json, for cases.jsonl",
    "jetbrains": "JetBrains, under Languages & Frameworks > Schemas and DTDs > JSON Schema Mappings",
    "neovim": "Neovim, started in the project (yamlls needs nothing: each YAML file names its schema)",
}


def started(report: Report) -> Iterator[str]:
    editors = dict(report["editors"])
    yield from parts.labelled("wrote", *report["created"], *report["schemas"])
    yield from parts.labelled("kept", *report["kept"])
    mappings = [(schema, ", ".join(files)) for schema, files in editors["jetbrains"].items()]
    editors |= {name: json.dumps(editors[name], indent=2).splitlines() for name in ("vscode", "vscode_tasks")}
    editors["jetbrains"] = parts.table(["schema file", "file path pattern"], mappings, "")
    for name, title in _EDITORS.items():
        yield ""
        yield Heading(title)
        yield from (f"  {line}" for line in editors[name])


def rules(report: Report) -> Iterator[str]:
    for number, rule in enumerate(report["rules"]):
        yield from [""] * bool(number)
        yield from _rule(rule)


def _rule(rule: Report) -> Iterator[str]:
    yield Heading(f"{rule['rule']}: {rule['doc']}")
    for case in rule["cases"]:
        yield from parts.labelled(case["verdict"], case["when"])
    yield from parts.labelled(
        "where",
        *(f"{name} = {text}" for name, text in rule["ratios"].items()),
        *map(_parameter, rule["parameters"].items()),
    )
    yield from parts.labelled("always", *rule["constraints"])


def _parameter(entry: tuple[str, Report]) -> str:
    name, own = entry
    mark = (
        f"  * overridden: {own['direction']} than the default, {own['default']}" if own["overridden"] else ""
    )
    return f"{name} = {own['value']}{mark}"


def checked(report: Report) -> Iterator[str]:
    if report["ok"]:
        yield f"The flags, {counted(report['overrides'], 'override')} and {counted(report['cases'], 'case')} are valid."
    else:
        yield from report["reasons"]


def explanation(report: Report) -> Iterator[str]:
    if not report["decisions"]:
        yield from _rule(report)
        yield ""
        yield f"This project has no values for it now. Try some with --set: {', '.join(report['inputs'])}."
        return
    supposing = "".join(f", if {name} were {text}" for name, text in report["set"].items())
    for decision in report["decisions"]:
        learner = f" of the {report['learner']} learner" if report["rule"].startswith("lifecycle") else ""
        about = f" on {decision['about']}" if decision["about"] else learner
        yield Heading(f"{report['rule']}{about}{supposing}: {parts.verdict(decision)}")
        rows = []
        for case in decision["cases"]:
            lines = [(c["joined"], *c["shown"], "yes" if c["held"] else "no") for c in case["clauses"]]
            for at, line in enumerate(lines or [("otherwise", "", "", "", "")]):
                rows.append(("" if at else "> " * case["decides"] + case["verdict"], *line))
        yield from parts.table([">verdict", "clause", ">value", ">threshold", ">distance", "holds"], rows)
        yield ""
    yield from [f"  and {report['more']:,} more"] * bool(report["more"])
    yield from (f"  {_parameter(entry)}" for entry in report["parameters"].items() if entry[1]["overridden"])
    yield "  The first rule that holds, marked >, gives the verdict. `navin spec show` has the whole conditions."


def difference(report: Report) -> Iterator[str]:
    if not report["changes"]:
        yield "No threshold differs. Try one with --set, such as --set world.ab.min_precision=95%."
        return
    rows = [
        (change["name"], change["before"], change["after"], change["direction"])
        for change in report["changes"]
    ]
    yield from parts.table(["parameter", ">from", ">to", ""], rows)
    yield ""
    flips = report["flips"]
    yield Heading(
        f"{len(flips) or 'None'} of {counted(report['verdicts'], 'recorded verdict')} would change."
    )
    rows = [
        (
            parts.when(flip["ts"]),
            f"{flip['learner']} {flip['kind']}",
            flip["checkpoint"],
            f"{flip['recorded']} -> {flip['would_be']}: {'; '.join(flip['reasons'])}",
        )
        for flip in flips
    ]
    yield from parts.table(["time (UTC)", "verdict", ">checkpoint", ""], rows) if flips else ()
    for name, gates in report["gates"].items():
        if gates["after"]:
            before, after = ("open" if gates[side]["open"] else "closed" for side in ("before", "after"))
            yield ""
            yield Heading(
                f"Tested again, the {name} gate {'stays' if before == after else f'goes from {before} to'} {after}."
            )
            yield from (f"  {reason}" for reason in gates["after"]["reasons"])
