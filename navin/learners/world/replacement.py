"""Recognises the success that stands in for something that was not found."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from typing import Any

from navin.calls.names import is_readable
from navin.calls.outcome import Outcome
from navin.calls.request import Request
from navin.calls.subjects import Subject
from navin.generated.world import replacement as spec


class Misses:
    """A session's latest named `not_found` subjects, each with the calls left to replace it."""

    def __init__(self, stored: Iterable[Any] = ()) -> None:
        self._waiting: dict[Subject, int] = {
            Subject(kind, name, word): int(left) for kind, name, word, left in stored
        }

    def stored(self) -> list[Any]:
        """Without the call's own spelling, unless that is a readable name too."""
        return [
            [kind, name, word if is_readable(word) else posixpath.basename(name), left]
            for (kind, name, word, _), left in self._waiting.items()
        ]

    def replaced_by(self, request: Request, outcome: Outcome) -> tuple[Subject, Subject] | None:
        """Takes the session's next call. Returns what was missing and what worked, if this call is that."""
        if not self._waiting and outcome.cls != "not_found":
            return None
        proven = {subject.identity for subject in outcome.proves}
        waiting = [missing for missing in self._waiting if missing.identity not in proven]
        self._waiting = {
            missing: self._waiting[missing] - 1 for missing in waiting if self._waiting[missing] > 1
        }
        if outcome.cls == "not_found" and outcome.blames and outcome.blames.name:
            self._waiting[outcome.blames] = spec.WITHIN_CALLS
        for missing in reversed(waiting) if outcome.cls in spec.SUCCESSES else ():
            for candidate in _stand_ins(missing, request):
                if candidate.identity in proven and candidate.name:
                    self._waiting.pop(missing, None)
                    return missing, candidate
        return None


def _stand_ins(missing: Subject, request: Request) -> Iterator[Subject]:
    if missing.kind == "path":
        yield from (
            path for path in request.needs if path.kind == "path" and _same_file(missing.value, path.value)
        )
    if missing.kind == "skill":
        yield from (
            skill for skill in request.needs if skill.kind == "skill" and _alike(missing.word, skill.word)
        )
    is_script = missing.kind == "path" and "." not in posixpath.basename(missing.value)
    if missing.kind in ("program", "command") or is_script:
        for step in request.steps:
            # In `npm run test` the word `run` says nothing about the purpose.
            ends = [*step.chain[:1], *filter(None, [step.subject])]
            yield from (
                link
                for link in ends
                if _alike(posixpath.basename(missing.word), posixpath.basename(link.word))
            )


def _same_file(missing: str, found: str) -> bool:
    """It moved, or only its extension or spelling differs."""
    folder, name = posixpath.split(missing.lower())
    found_folder, found_name = posixpath.split(found.lower())
    stem, found_stem = posixpath.splitext(name)[0], posixpath.splitext(found_name)[0]
    same_numbers = re.findall(r"\d+", stem) == re.findall(r"\d+", found_stem)
    return name == found_name or (folder == found_folder and same_numbers and _spelt_alike(stem, found_stem))


def _alike(missing: str, found: str) -> bool:
    if missing in spec.SYNONYMS and spec.SYNONYMS[missing] == spec.SYNONYMS.get(found):
        return True
    short, long = sorted((missing, found), key=len)
    is_part = len(short) >= spec.MIN_CONTAINED_CHARS and short in re.split(r"[^A-Za-z]+", long)
    return is_part or _spelt_alike(missing, found)


def _spelt_alike(a: str, b: str) -> bool:
    from difflib import SequenceMatcher  # only after a miss, and a hook pays for each import

    return (
        abs(len(a) - len(b)) <= spec.MAX_SLIP_CHARS
        and SequenceMatcher(None, a, b).ratio() >= spec.MIN_LIKENESS
    )
