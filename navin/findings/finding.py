"""A finding: one mistake that recurs, with its evidence and its fix."""

from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from navin.findings import wording
from navin.findings.beliefs import Belief
from navin.findings.claims import Exam
from navin.findings.failures import Failure, session_count
from navin.findings.harm import respells
from navin.findings.mistakes import Mistake, is_machine_path, message_id
from navin.generated.calls.diagnosis import Scope
from navin.generated.calls.names import ADDRESS
from navin.generated.findings import FixSource
from navin.generated.results.findings import FindingFacts, ListedBelief
from navin.generated.world import finding as rule
from navin.generated.world.messages import FORBIDDING
from navin.generated.world.records import Repair
from navin.storage import git
from navin.storage.clock import seconds_between, timestamp


class ChangedWords(NamedTuple):
    """A repair that only the transcripts can spell: the hashes of the words that sessions agree on."""

    adds: set[str]
    drops: set[str]


class Finding(NamedTuple):
    """Every call that made one mistake, in all sessions, and the verdict on whether that recurs.

    Its properties say what navin would tell an agent, and whether that may go into a file that a team shares.
    """

    mistakes: list[Mistake]  # the commonest, which its sentences name
    failures: list[Failure]  # the oldest first
    repairs: list[Repair]  # that sessions agree on
    beliefs: list[Belief]
    verdict: rule.Verdict
    is_mended: bool  # there is proof that it has stopped, and not only a long silence
    is_ignored: Callable[[str], bool]  # says whether git ignores a path of the project

    shape: str = ""  # of the message, if that and no cause holds its failures together
    exam: Exam | None = None  # of its sentence, unless that claims nothing of other calls
    changed_words: ChangedWords | None = None
    narrowed_name: str = ""  # what its sentence is narrowed to, as a transcript spells it
    from_checkout: Repair | None = None  # what the project's files show was meant, where sessions do not
    aliases: frozenset[str] = frozenset()  # the other ids that it has had

    @property
    def id(self) -> str:
        return message_id(self.shape) if self.shape else self.mistakes[0].id

    def has_id(self, id_: str) -> bool:
        return id_ == self.id or id_ in self.aliases

    @property
    def calls(self) -> int:
        return len({failure.row.id for failure in self.failures})

    @property
    def is_proven(self) -> bool:
        """Whether the history bears out what its cause says of the calls that it names."""
        return self.exam is None or self.exam.holds or bool(self.narrowed_name)

    @property
    def _is_explained(self) -> bool:
        """Whether its cause's sentences are about it. Of the causes behind a message, only a guard's are."""
        cause = self.mistakes[0].cause
        return not self.shape or (cause.by_message and cause.cls == "denied")

    @property
    def _is_refused(self) -> bool:
        return all(failure.message.is_refused for failure in self.failures)

    @property
    def said(self) -> list[Mistake]:
        """The mistakes as its sentences name them."""
        if self.narrowed_name:
            return [self.mistakes[0]._replace(name=self.narrowed_name)]
        return self.mistakes

    @property
    def is_current(self) -> bool:
        return self.verdict == "current"

    @property
    def needs_a_person(self) -> bool:
        """Whether its fix is not for an agent to make."""
        return self.mistakes[0].cause.needs_a_person

    @property
    def sentences(self) -> tuple[str, str | None]:
        """What goes wrong, and what to do."""
        text, fix = wording.sentences(self.said, self.fix)
        if not self.is_proven:
            return wording.unexplained(self.said, "sometimes", self._is_refused), fix if self.fix else None
        if not self._is_explained:
            return wording.unexplained(self.said, "always", self._is_refused), fix if self.fix else None
        return text, fix

    @property
    def sessions(self) -> int:
        return session_count(self.failures)

    @property
    def fix(self) -> list[Repair]:
        """Its repairs, if they are known to be harmless and rule out no call that works."""
        if self.from_checkout:
            return [self.from_checkout]
        if not self.is_proven and any(repair.how in FORBIDDING for repair in self.repairs):
            return []
        return self.repairs if wording.is_fix(self.mistakes[0], self.repairs) else []

    @property
    def line(self) -> str:
        """What navin would write into the instructions, or nothing if it knows no such line."""
        if not (self.fix or (self.is_proven and self._is_explained and self.said[0].is_named)):
            return ""
        return wording.instruction(self.said, self.fix) or ""

    @property
    def last(self) -> str:
        return timestamp(self.failures[-1].row.ts) or ""

    @property
    def scope(self) -> Scope:
        first = self.mistakes[0]
        is_local = not first.cause.grouped and (first.is_outside or self.names_an_ignored_path)
        return "machine" if is_local or first.cause.scope == "machine" else "project"

    @property
    def holds_in_every_project(self) -> bool:
        """A program at `./tool`, or a fix that enters a folder, means something else in each."""
        is_relative = bool(self._paths()) and not self.mistakes[0].cause.grouped
        enters_folder = any(repair.how == "folder" for repair in self.fix)
        return not (is_relative or enters_folder) and self.scope == "machine"

    @property
    def names_an_ignored_path(self) -> bool:
        """Files that git ignores differ from one machine to the next."""
        return any(map(self.is_ignored, self._paths()))

    def paths_new_to(self, checkout: Path) -> list[str]:
        """The paths that its repository never had. One may be a customer's, or tell of work that is not public."""
        first = self.mistakes[0]
        is_respelled = first.kind == "path" and any(respells(first, repair) for repair in self.fix)
        paths = [path for path in self._paths() if not (is_respelled and path == first.name)]
        return [path for path in paths if git.would_learn(checkout, path)]

    @property
    def names_a_machine_path(self) -> bool:
        return any(map(is_machine_path, self._names(self.mistakes)))

    @property
    def names_an_address(self) -> bool:
        """It may be a private one, so a person must see it before it goes into a file that git tracks."""
        mistakes = [mistake for mistake in self.mistakes if mistake.name]
        return any(mistake.kind == "host" for mistake in mistakes) or any(
            map(ADDRESS.search, self._names(mistakes))
        )

    def _names(self, mistakes: list[Mistake]) -> list[str]:
        learned = [name for repair in self.fix for name in (repair.old, repair.new) if name]
        return [*(mistake.name for mistake in mistakes), *learned]

    def _paths(self) -> list[str]:
        """The paths in the project that its sentences name."""
        paths = [mistake.name for mistake in self.mistakes if mistake.kind == "path"]
        is_about_a_path = bool(paths)
        for repair in self.fix:
            if repair.new and (repair.how == "folder" or (repair.how == "instead" and is_about_a_path)):
                paths.append(repair.new)
        words = (word for name in self._names(self.mistakes) for word in name.split())
        paths += [word for word in words if "/" in word and not word.startswith("@")]
        inside = (path.removeprefix("./") for path in paths if not is_machine_path(path))
        return [path for path in dict.fromkeys(inside) if path not in ("", ".")]

    @property
    def _fix_source(self) -> FixSource:
        if self.from_checkout:
            return "checkout"
        return "sessions" if self.fix else "catalogue"

    def report(self) -> FindingFacts:
        first = self.mistakes[0]
        text, fix = self.sentences
        waits = [seconds_between(own.row.ts, own.retry.ts) for own in self.failures if own.retry]
        if self.exam and not self.is_proven and self.exam.covered:
            text = wording.with_counts(
                self.mistakes, self._is_refused, self.exam.failed, self.exam.covered, self.calls
            )
        return {
            "id": self.id,
            "cause": first.cause.id,
            "text": text,
            "worked": wording.worked(first, self.repairs),
            "fix": fix,
            "fix_from": self._fix_source if fix else None,
            "scope": self.scope,
            "cls": first.cause.cls,
            "calls": self.calls,
            "sessions": self.sessions,
            "first": timestamp(self.failures[0].row.ts) or "",
            "last": self.last,
            "seconds_until_it_worked": round(median(waits), 1) if waits else None,
            "current": self.is_current,
            "warns": any(belief.warns for belief in self.beliefs),
        }

    def as_belief(self) -> ListedBelief:
        """The same finding, in the terms of `beliefs` and `backtest`."""
        surest = max(self.beliefs, key=lambda belief: belief.confidence, default=None)
        if self.verdict == "past":
            verdict = "lapsed"
        elif surest and surest.verdict == "held":
            verdict = "held"
        else:
            verdict = "recurring"
        words = wording.as_belief(self.mistakes, self.fix)
        claim, fix = self.sentences
        return {
            **words,
            "id": self.id,
            "claim": claim,
            "fix": fix,
            "text": f"{claim} {fix}" if fix else claim,
            "cls": self.mistakes[0].cause.cls,
            "calls": self.calls,
            "sessions": self.sessions,
            "scope": self.scope,
            "verdict": verdict,
            "confidence": surest.confidence if surest else 0.0,
            "last_failed": self.last,
        }
