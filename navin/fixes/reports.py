"""A finding beside the project's instructions, and navin's own lines in them."""

from navin.findings.finding import Finding
from navin.fixes import search
from navin.fixes.edits import readable
from navin.fixes.planning import Planner
from navin.generated.findings import MAX_EXAMPLES, MAX_SOURCES
from navin.generated.results.findings import FindingReport
from navin.generated.results.fixes import OwnLine
from navin.history.base import History
from navin.history.shown_calls import cut


def of_finding(finding: Finding, history: History, planner: Planner) -> FindingReport:
    sources = list(search.sources(planner.documents, finding))[:MAX_SOURCES]
    return {
        **finding.report(),
        "examples": [{"path": path, "line": line} for path, line in history.examples(finding)[:MAX_EXAMPLES]],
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
