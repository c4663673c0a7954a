"""Rules, overrides and their effects."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from navin.cli import parts
from navin.cli.text import Heading
from navin.generated.results.common import Refused
from navin.generated.results.tuning import (
    ChangedOutcome,
    CheckedSpecs,
    ExplainedCase,
    Explanation,
    FindingCounts,
    RuleReport,
    Rules,
    SpecDiff,
    SpecFiles,
    Threshold,
)
from navin.spec_support.numbers import counted

_KINDS = {
    "finding": "Findings",
    "wording": "What a finding says",
    "worked": "What is reported to have worked",
    "fix": "The fix that is recommended",
    "line": "The line for the instructions",
    "effect": "The effect of a fix",
    "removal": "Lines that `navin fix` offers to remove",
    "trial": "The trial of the advice",
    "belief": "Beliefs",
    "advice": "When a line of advice is given, while advice is on",
    "radar": "The policy's radar",
    "veto": "Actions that the world model rules out",
    "budget": "The budget",
    "training": "Automatic training",
    "freshness": "Whether a new freeze is proposed",
}
_IN_WORDS = ("wording", "worked", "fix", "line")


def started(report: SpecFiles) -> Iterator[str]:
    yield from parts.labelled("wrote", *report["created"], *report["schemas"])
    yield from parts.labelled("kept", *report["kept"])
    editors = report["editors"]
    mappings = [(schema, ", ".join(files)) for schema, files in editors["jetbrains"].items()]
    yield from _editor(
        "VS Code, in .vscode/settings.json (YAML needs Red Hat's extension)",
        json.dumps(editors["vscode"], indent=2).splitlines(),
    )
    yield from _editor(
        "VS Code, in .vscode/tasks.json, for cases.jsonl",
        json.dumps(editors["vscode_tasks"], indent=2).splitlines(),
    )
    yield from _editor(
        "JetBrains, under Languages & Frameworks > Schemas and DTDs > JSON Schema Mappings",
        parts.table(["schema file", "file path pattern"], mappings, ""),
    )
    yield from _editor(
        "Neovim, started in the project (yamlls needs nothing: each YAML file names its schema)",
        editors["neovim"],
    )


def _editor(title: str, lines: Iterable[str]) -> Iterator[str]:
    yield ""
    yield Heading(title)
    yield from (f"  {line}" for line in lines)


def rules(report: Rules) -> Iterator[str]:
    for number, rule in enumerate(report["rules"]):
        if number:
            yield ""
        yield from _rule(rule)


def _rule(rule: RuleReport) -> Iterator[str]:
    yield Heading(f"{rule['rule']}: {rule['doc']}")
    for case in rule["cases"]:
        yield from parts.labelled(case["verdict"], case["when"])
    yield from parts.labelled(
        "where",
        *(f"{name} = {text}" for name, text in rule["ratios"].items()),
        *map(_parameter, rule["parameters"].items()),
    )
    yield from parts.labelled("always", *rule["constraints"])


def _parameter(entry: tuple[str, Threshold]) -> str:
    name, own = entry
    mark = (
        f"  * overridden: {own['direction']} than the default, {own['default']}" if own["overridden"] else ""
    )
    return f"{name} = {own['value']}{mark}"


def checked(report: CheckedSpecs | Refused) -> Iterator[str]:
    if "error" not in report:
        yield f"The flags, {counted(report['overrides'], 'override')} and {counted(report['cases'], 'case')} are valid."
        if report["stored"]:
            yield f"navin also checked {counted(report['stored'], 'stored file')}, and found no fault."
    else:
        yield from report["reasons"]


def explanation(report: Explanation) -> Iterator[str]:
    if not report["decisions"]:
        yield from _rule(report)
        yield ""
        yield f"This project has no values for it now. Try some with --set: {', '.join(report['inputs'])}."
        return
    supposing = "".join(f", if {name} were {text}" for name, text in report["set"].items())
    for decision in report["decisions"]:
        learner = f" of the {report['learner']} learner" if report["rule"].startswith("lifecycle") else ""
        about = f" on {decision['about']}" if decision["about"] else learner
        yield Heading(
            f"{report['rule']}{about}{supposing}: {parts.verdict(decision['verdict'], decision['reasons'])}"
        )
        rows = [row for case in decision["cases"] for row in _clause_rows(case)]
        yield from parts.table([">verdict", "clause", ">value", ">threshold", ">distance", "holds"], rows)
        yield ""
    if report["more"]:
        yield f"  and {report['more']:,} more"
    yield from (f"  {_parameter(entry)}" for entry in report["parameters"].items() if entry[1]["overridden"])
    yield "  The first rule that holds, marked >, gives the verdict. `navin spec show` has the whole conditions."


def _clause_rows(case: ExplainedCase) -> Iterator[tuple[str, ...]]:
    verdict = f"> {case['verdict']}" if case["decides"] else case["verdict"]
    if not case["clauses"]:
        yield verdict, "otherwise", "", "", "", ""
    for at, clause in enumerate(case["clauses"]):
        yield "" if at else verdict, clause["joined"], *clause["shown"], "yes" if clause["held"] else "no"


def difference(report: SpecDiff) -> Iterator[str]:
    if not report["changes"]:
        yield "No threshold differs. Try one with --set, such as --set world.ab.min_precision=95%."
        return
    rows = [
        (change["name"], change["before"], change["after"], change["direction"])
        for change in report["changes"]
    ]
    yield from parts.table(["parameter", ">from", ">to", ""], rows)
    yield from _outcomes(report)
    if report["verdicts"]:
        yield from _recorded(report)
    yield from _gates(report)
    if report["not_previewed"]:
        yield from ("", Heading("What this preview cannot show"))
        yield from (f"  {gap['name']}: {gap['why']}" for gap in report["not_previewed"])


def _outcomes(report: SpecDiff) -> Iterator[str]:
    if findings := report["findings"]:
        yield from ("", Heading(_findings(findings)))
        if findings["sessions"] and not report["outcomes"]:
            yield "No finding, belief, line of advice or effect of a fix would change."
    for kind, group in groupby(sorted(report["outcomes"], key=_place_of_kind), itemgetter("kind")):
        yield from ("", Heading(_KINDS[kind]))
        for changed in group:
            before, after = changed["before"], changed["after"]
            if kind in _IN_WORDS:
                yield f"  {changed['id']}"
                yield from (f"    - {before}", f"    + {after}")
            else:
                yield f"  {before} -> {after}: {changed['about']}"


def _place_of_kind(changed: ChangedOutcome) -> int:
    return list(_KINDS).index(changed["kind"])


def _findings(counts: FindingCounts) -> str:
    if not counts["sessions"]:
        return "navin found no session here, so it cannot preview findings. Name the transcripts, as for `navin scan`."
    read = f"In {counted(counts['sessions'], 'session')}, the number of current findings"
    if counts["before"] == counts["after"]:
        return f"{read} stays at {counts['before']}."
    return f"{read} goes from {counts['before']} to {counts['after']}."


def _recorded(report: SpecDiff) -> Iterator[str]:
    yield ""
    flips = report["flips"]
    yield Heading(
        f"{len(flips) or 'None'} of {counted(report['verdicts'], 'recorded verdict')} of the learners would change."
    )
    flipped = [
        (
            parts.when(flip["ts"]),
            f"{flip['learner']} {flip['kind']}",
            flip["checkpoint"],
            f"{flip['recorded']} -> {flip['would_be']}: {'; '.join(flip['reasons'])}",
        )
        for flip in flips
    ]
    if flipped:
        yield from parts.table(["time (UTC)", "verdict", ">checkpoint", ""], flipped)


def _gates(report: SpecDiff) -> Iterator[str]:
    for name, gates in report["gates"].items():
        if gates["before"] and gates["after"]:
            before, after = (
                "open" if side["open"] else "closed" for side in (gates["before"], gates["after"])
            )
            yield ""
            yield Heading(
                f"Tested again, the {name} gate {'stays' if before == after else f'goes from {before} to'} {after}."
            )
            yield from (f"  {reason}" for reason in gates["after"]["reasons"])
