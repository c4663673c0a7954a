"""What only the transcripts can tell of a finding: the program's own words, and the values that worked.

Rows keep hashes of these. They are read again when a finding is shown, and are masked.
"""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from navin.calls.call import Call
from navin.calls.failed_steps import Failed
from navin.calls.failure_fields import narrower_traits
from navin.calls.hashing import Hasher
from navin.calls.masking import masked
from navin.calls.names import is_readable, safe_spelling
from navin.calls.outcome import read_outcome
from navin.calls.repairs.tries import phrase_of, words_of
from navin.calls.request import Request, read_request
from navin.calls.shell import without_heredoc
from navin.calls.step_results import StepResults
from navin.findings.failures import Failure
from navin.findings.finding import ChangedWords, Finding
from navin.generated import findings as spec
from navin.generated.calls.excerpts import MAX_END_CHARS
from navin.generated.world.messages import PHRASES, WORKED

_TYPE = re.compile(r"(?<=`) as [^,`]+")


class Quotes(NamedTuple):
    """The words of a finding that navin does not store."""

    message: str | None = None
    worked: str | None = None


class Quoter:
    """Chooses the calls that a finding quotes, among the `known` ones that a transcript still holds."""

    def __init__(self, finding: Finding, known: Mapping[str, tuple[str, int]]) -> None:
        self._finding = finding
        at_hand = [failure for failure in reversed(finding.failures) if failure.row.id in known]
        self._repaired = next((own for own in at_hand if self._shows_repair(own, known)), None)
        # Of the latest calls, one near the start of its log is the quickest to read.
        latest = sorted(at_hand[: spec.MAX_SHOWN_CALLS], key=lambda own: known[own.row.id][1])
        at_hand[: len(latest)] = latest
        preferred = [self._repaired, *at_hand] if self._repaired else at_hand
        by_wording: dict[str, Failure] = {}
        for failure in preferred:
            if failure.message.shape:
                by_wording.setdefault(failure.message.wording, failure)
        said = {(failure.message.wording, failure.row.session) for failure in at_hand}
        sessions = Counter(wording for wording, _ in said)
        ranked = sorted(by_wording, key=lambda wording: -sessions[wording])
        # The catalogue's sentence says what its messages have in common, so one of them is enough.
        others = [wording for wording in ranked[1:] if finding.shape and sessions[wording] > 1]
        self._worded = [by_wording[wording] for wording in [*ranked[:1], *others][: spec.MAX_MESSAGES]]

    def _shows_repair(self, failure: Failure, known: Mapping[str, tuple[str, int]]) -> bool:
        words, tried = self._finding.changed_words, failure.next_try
        if not (words and tried and tried.retry.how == "changed" and tried.row.id in known):
            return False
        return words.adds.issubset(tried.retry.adds) and words.drops.issubset(tried.retry.drops)

    @property
    def wanted(self) -> list[str]:
        """The ids of the rows whose calls it needs."""
        ids = [failure.row.id for failure in self._worded]
        if self._repaired and self._repaired.next_try:
            ids += [self._repaired.row.id, self._repaired.next_try.row.id]
        return ids

    def quotes(self, calls: Mapping[str, Call], digest: Hasher) -> Quotes:
        lines = [
            _message(failure, calls[failure.row.id]) for failure in self._worded if failure.row.id in calls
        ]
        # Some runners put a name in front of the same line.
        distinct = [
            line for line in dict.fromkeys(lines) if not any(line.endswith(f" {other}") for other in lines)
        ]
        message = "\n".join(filter(None, distinct))
        return Quotes(message or None, self._worked(calls, digest))

    def _worked(self, calls: Mapping[str, Call], digest: Hasher) -> str | None:
        failure, words = self._repaired, self._finding.changed_words
        tried = failure.next_try if failure else None
        if not (failure and tried and words) or not {failure.row.id, tried.row.id}.issubset(calls):
            return None
        old, new = read_request(calls[failure.row.id]), read_request(calls[tried.row.id])
        if not new.is_shell:
            return _changed_arguments(old, new, words, digest)
        if tried.retry.step >= len(new.steps):  # an earlier release may have counted the steps otherwise
            return None
        steps = phrase_of(new, new.steps[tried.retry.step])
        command = without_heredoc(" && ".join(step.simple.text for step in steps)[:MAX_END_CHARS])
        shown = masked([command, old.text, new.text])[0]
        return PHRASES["example"].format(command=f"`{cut(' '.join(shown.split()))}`")


def narrowed_name(finding: Finding, failure: Failure, call: Call, digest: Hasher) -> str:
    """The longest sub-command, or else the option, for which a finding's sentence holds."""
    request = read_request(call)
    failed = failed_step(failure, call, request)
    if not (failed and finding.exam):
        return ""
    traits = [
        trait for trait in narrower_traits(failed, request) if digest.trait(trait) in finding.exam.narrower
    ]
    if commands := [safe_spelling(trait.word) for trait in traits if trait.kind == "word"]:
        name = commands[-1]
        is_plain = all(map(is_readable, name.split())) and masked([name, request.text])[0] == name
        return name if is_plain else ""
    if traits and not finding.mistakes[0].part:
        return f"{finding.mistakes[0].command} {traits[0].word}"
    return ""


def failed_step(failure: Failure, call: Call, request: Request) -> Failed | None:
    outcome = read_outcome(call, request)
    if outcome is None:
        return None
    steps = StepResults(call, request, outcome)
    return dict(zip(steps.ids(failure.row.id), steps.failed, strict=True)).get(failure.id)


def _message(failure: Failure, call: Call) -> str:
    request = read_request(call)
    failed = failed_step(failure, call, request)
    # The call is masked with it, since an error often repeats a secret that it was given.
    return cut(" ".join(masked([failed.message, _given(request)])[0].split())) if failed else ""


def _given(request: Request) -> str:
    return request.text if request.is_shell else json.dumps(request.args, default=str, ensure_ascii=False)


def _changed_arguments(old: Request, new: Request, words: ChangedWords, digest: Hasher) -> str | None:
    """Any argument of another tool may be a secret, so only the words that sessions agree on are shown."""
    old_text, new_text = masked([_given(old), _given(new)])
    added = _spelt(words_of(new, None), words.adds, new_text, digest)
    dropped = _spelt(words_of(old, None), words.drops, old_text, digest)
    # Types matter only if nothing else changed.
    if added.partition(" as ")[0] != dropped.partition(" as ")[0]:
        added, dropped = _TYPE.sub("", added), _TYPE.sub("", dropped)
    if added and dropped:
        return WORKED["replace"].format(new=added, old=dropped)
    if added:
        return WORKED["add"].format(new=added)
    return WORKED["drop"].format(old=dropped) if dropped and not words.adds else None


def _spelt(candidates: Sequence[str], hashes: set[str], text: str, digest: Hasher) -> str:
    spelt = []
    for word in candidates:
        name, _, type_name = word.partition(" ")
        if digest.short(word) in hashes and name in text:
            spelt.append(f"`{name}` as {type_name}" if type_name else f"`{name}`")
    return ", ".join(spelt)


def cut(text: str) -> str:
    """Shortens a long text."""
    return text if len(text) <= spec.MAX_SHOWN_CHARS else text[: spec.MAX_SHOWN_CHARS] + "..."
