"""A finding beside the project's instructions, and navin's own lines in them."""

from collections.abc import Sequence

from navin.findings.finding import Finding
from navin.fixes import search
from navin.fixes.edits import readable
from navin.fixes.planning import Planner
from navin.generated.findings import MAX_EXAMPLES, MAX_SOURCES
from navin.generated.results.findings import FindingReport
from navin.generated.results.fixes import OwnLine
from navin.history.base import History
from navin.history.quotes import Quotes, cut


def of_findings(findings: Sequence[Finding], history: History, planner: Planner) -> list[FindingReport]:
    quoted = zip(findings, history.quotes(findings), strict=True)
    return [_of_finding(found, quotes, history, planner) for found, quotes in quoted]


def _of_finding(finding: Finding, quotes: Quotes, history: History, planner: Planner) -> FindingReport:
    facts = finding.report()
    # A repair's name tells only a part of what worked, if the arguments changed with it.
    is_whole = facts["worked"] and not any(repair.other_arguments for repair in finding.repairs)
    examples = history.examples(finding)
    sources = list(search.sources(planner.documents, finding))[:MAX_SOURCES]
    return {
        **facts,
        "message": quotes.message,
        "message_is_gone": not examples,
        "worked": facts["worked"] if is_whole or finding.fix else quotes.worked or facts["worked"],
        "examples": [{"path": path, "line": line} for path, line in examples[:MAX_EXAMPLES]],
        "sources": [
            {
                "path": planner.places.files.name(line.path),
                "line": line.number,
                "text": cut(readable(line.text.strip())),
            }
            for line in sources
        ],
        "fixed_in": planner.fixed_in(finding, history.makers(finding)),
        "needs_a_person": finding.needs_a_person,
        **history.projects_of(finding),
    }


def own_lines(planner: Planner) -> list[OwnLine]:
    """navin's lines in the files of the project and of its agents."""
    return [
        {"file": planner.places.files.name(path), "id": entry.id, "text": readable(entry.text)}
        for path, entries in planner.presence.all().items()
        for entry in entries
    ]
