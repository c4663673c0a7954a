"""A global line makes the same line in a project's personal file needless, so that one goes with it."""

from collections.abc import Iterator
from pathlib import Path

from navin.errors import Refusal
from navin.findings.finding import Finding
from navin.fixes import removals
from navin.fixes.changes import Changes
from navin.fixes.workspace import Workspace
from navin.generated.fixes.settings import NOTES
from navin.history.base import History


def remove(finding: Finding, history: History) -> Iterator[str]:
    """Yields a note for each file. The project's own ledger has the change, so `--undo` there takes it back."""
    for folder in filter(Path.is_dir, map(Path, history.projects_of(finding).get("projects", []))):
        workspace = Workspace(folder, folder)
        try:
            places = workspace.places(history)
            for proposal in removals.offered(places, [], [], {}, lambda _: {}):
                is_a_copy = proposal.removal == "needless" and finding.has_id(proposal.id)
                if is_a_copy and Changes(workspace, places).make(proposal):
                    yield NOTES["copy removed"].format(file=proposal.places[0].path)
        except (Refusal, OSError) as error:
            yield NOTES["copy stays"].format(folder=folder, cause=Refusal.of(error))
