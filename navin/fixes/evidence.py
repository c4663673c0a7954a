"""What a plan asks of the history, each thing once."""

from collections.abc import Sequence

from navin.findings.finding import Finding
from navin.history.base import History
from navin.history.quotes import Quotes


class Evidence:
    """Says who made a mistake, and in which words it was answered."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._quotes: dict[str, Quotes] = {}

    def makers(self, finding: Finding, after: str = "") -> set[str]:
        """The hosts in whose transcripts it was made, by a session that began `after` some time."""
        starts = self._history.survey.starts
        failures = [failure for failure in finding.failures if starts[failure.row.session] > after]
        return self._history.makers(finding._replace(failures=failures))

    def quotes(self, findings: Sequence[Finding]) -> list[Quotes]:
        if new := [found for found in findings if found.id not in self._quotes]:
            self._quotes |= zip([found.id for found in new], self._history.quotes(new), strict=True)
        return [self._quotes[found.id] for found in findings]
