"""A belief: a form of call that the votes of several sessions expect to fail."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from navin.findings.forms import Form
from navin.findings.mistakes import Mistake
from navin.findings.wording import as_belief
from navin.generated.calls.classes import USELESS
from navin.generated.results.findings import BeliefReport
from navin.generated.world import belief as rule
from navin.generated.world.records import Repair, Row
from navin.storage.clock import timestamp


class Belief(NamedTuple):
    """One form of call that keeps failing, with how sure the votes make navin of that.

    Advice is made of beliefs. A finding gathers all the beliefs about one mistake.
    """

    form: Form
    mistake: Mistake
    cls: str  # how the call fails
    verdict: rule.Verdict
    confidence: float
    calls: int  # that failed
    sessions: int  # in which they failed
    repairs: list[Repair]
    last_failed: str

    @property
    def subject(self) -> str:
        """The key of its form, by which it is stored."""
        return self.form.key

    @property
    def warns(self) -> bool:
        """Whether advice could say it."""
        return self.verdict == "held" and self.cls in USELESS and not self.mistake.cause.needs_a_person

    @property
    def is_current(self) -> bool:
        """Whether it is worth a person's attention. Failing tests are ordinary work, unless they always fail."""
        return self.verdict == "held" or (self.verdict == "recurring" and self.cls in USELESS)

    def report(self) -> BeliefReport:
        return {
            **as_belief([self.mistake], self.repairs),
            "cls": self.cls,
            "verdict": self.verdict,
            "confidence": self.confidence,
            "calls": self.calls,
            "sessions": self.sessions,
            "last_failed": timestamp(self.last_failed) or "",  # a stored text, on its way to a model
        }


def ranked(beliefs: Iterable[Belief]) -> list[Belief]:
    """Beliefs about useless calls come first, by how many calls heeding them would have spared."""
    return sorted(
        beliefs,
        key=lambda belief: (belief.cls not in USELESS, -belief.calls, belief.mistake.name, belief.mistake.id),
    )


def warning_for(row: Row, warnings: Mapping[str, Belief]) -> Belief | None:
    return next((belief for belief in warnings.values() if belief.form.covers(row)), None)
