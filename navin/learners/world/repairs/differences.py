"""The ways in which a call that worked can do the job of one that failed."""

import posixpath
import re
from collections.abc import Iterator
from typing import Any

from navin.calls.request import Request
from navin.calls.steps import Step
from navin.calls.subjects import Subject
from navin.generated.causes import CAUSES
from navin.generated.world import likeness as spec
from navin.generated.world.safeguards import GUARDING_LETTERS, RISKY_LETTERS
from navin.learners.world.repairs import safety
from navin.learners.world.repairs.attempts import Attempt, Digest, last_part, shape_of
from navin.learners.world.repairs.likeness import same_file, same_purpose

Change = dict[str, Any]  # the fields of a `Repair`

_OWN_KINDS = ("option", "field", "argument")


def stand_in(attempt: Attempt, proven: tuple[Subject, ...]) -> Subject | None:
    """The path or skill that worked in place of a missing one."""
    if CAUSES[attempt.cause].cls != "not_found" or attempt.kind not in ("path", "skill") or attempt.trait:
        return None
    is_same = same_file if attempt.kind == "path" else same_purpose
    fitting = (subject for subject in proven if subject.kind == attempt.kind and subject.name)
    return next(
        (found for found in fitting if found.name != attempt.name and is_same(attempt.name, str(found.name))),
        None,
    )


class Comparison:
    def __init__(self, attempt: Attempt, request: Request, step: Step | None, digest: Digest) -> None:
        self.attempt, self.step, self._digest = attempt, step, digest
        self.cause = CAUSES[attempt.cause]
        self.old, self.new = attempt.shape, shape_of(request, step, digest)
        self.instead: Subject | None = None

    def changes(self, has_subject: bool) -> list[Change]:
        """Nothing, if the new call does another job. `has_subject` says whether it needs what the failure blamed."""
        if self.old.command == self.new.command:
            changes = self._of_traits() if has_subject and self._has_same_operands() else []
        else:
            changes = [] if self.step is None else self._of_command(self.step)
        if self.cause.when == "ordinary_work":
            changes = [
                change if change["how"] in spec.FOR_ORDINARY_WORK else {"how": "withheld"}
                for change in changes
            ]
        if changes and not self._is_safe(changes):
            self.instead = None
            return [{"how": "withheld", "adds": change.get("adds", "")} for change in changes]
        return changes

    def _has_same_operands(self) -> bool:
        old, new = self.old, self.new
        if (
            self.attempt.trait and self.attempt.trait not in new.traits
        ):  # the option that it lacks may have had a value
            return set(old.operands) <= {*new.operands, *new.values} or not old.operands
        if self.step is None:
            return not old.values or 2 * len(set(old.values) & set(new.values)) >= len(set(old.values))
        same = set(old.operands) <= {*new.operands, *new.values} and set(new.operands) <= {
            *old.operands,
            *old.values,
        }
        return same and (
            bool(old.operands)
            or not old.values
            or not set(old.values).isdisjoint([*new.values, *new.operands])
        )

    def _of_traits(self) -> list[Change]:
        attempt, old, new = self.attempt, self.old, self.new
        if attempt.edited and not attempt.trait:
            return []
        same_words = old.words == new.words
        added = {
            mark: trait
            for mark, trait in new.traits.items()
            if mark not in old.traits
            and (trait[0] != "quoting" or same_words)
            and trait != ["earlier", old.name]
        }
        dropped = {
            mark: trait
            for mark, trait in old.traits.items()
            if mark not in new.traits and trait[0] in (*_OWN_KINDS, "wrapper", "variable")
        }
        if attempt.trait in dropped:  # the program said what was wrong, so other differences are by the way
            kind = dropped[attempt.trait][0]
            dropped = {attempt.trait: dropped[attempt.trait]}
            added = {mark: trait for mark, trait in added.items() if trait[0] == kind}
        if len(added) + len(dropped) > spec.MAX_CHANGES:
            return []
        if not (added or dropped) and len(attempt.between) == 1:
            [(subject, name)] = attempt.between
            return [{"how": "earlier", "new": name, "after": subject}] if name != old.name else []
        return list(_paired(added, dropped))

    def _of_command(self, step: Step) -> list[Change]:
        old, new = self.old, self.new
        is_missing = self.cause.cls == "not_found" and not self.attempt.trait
        if (
            (new.only_looks and not old.only_looks)
            or (self.attempt.edited and not is_missing)
            or not step.chain
        ):
            return []
        if wrapper := self._wrapper(step):
            return [{"how": "wrapper", "new": wrapper.name or ""}]
        if old.program == new.program and old.verbs == new.verbs and old.words == new.words:
            self.instead = step.chain[0]  # the same program from another folder
        elif (
            old.program != new.program
            and old.words
            and old.words == new.words
            and (is_missing or self._is_alike(step.chain[0]))
        ):
            self.instead = (
                step.chain[0] if self.attempt.kind != "command" or len(step.chain) < 2 else step.subject
            )
        elif old.words[:1] == [new.program] and old.words[1:] == new.words:
            self.instead = step.chain[0]  # it was wrapped in a program that does not know it
        elif (is_missing and self.attempt.kind != "path") or (
            is_missing and "." not in posixpath.basename(self.attempt.name)
        ):
            self.instead = next(filter(self._is_alike, self._ends(step)), None)
        if self.instead is None and old.program == new.program and self._takes_same_values(step):
            self.instead = step.subject
        if self.instead is None or self.instead.name == self.attempt.name:
            self.instead = None
            return []
        return [{"how": "instead", "new": self.instead.name or ""}]

    def _wrapper(self, step: Step) -> Subject | None:
        """The command in front of the failed one, as in `mise exec -- go build`."""
        old = self.old
        at = len(self.new.words) - len(old.words) - 1
        if (
            at < 0
            or self.new.words[at] != old.program
            or self.new.words[at + 1 :] != old.words
            or step.runs_module
        ):
            return None
        links = [
            (link, verb)
            for link, verb in zip(step.chain, step.verbs, strict=True)
            if not link.may_be_value and link.word in step.words[: at + 1]
        ]
        link, verb = links[-1] if links else (step.chain[0], step.program)
        is_own = len(links) < 2 and link.kind == "path"
        return (
            link
            if verb in spec.RUNNERS or (not step.writes and (old.words or is_own or step.words[at] == "--"))
            else None
        )

    def _ends(self, step: Step) -> list[Subject]:
        """In `npm run test` the word `run` says nothing about the purpose."""
        ends = [step.chain[0], *filter(None, [step.subject])]
        if self.cause.id == "unknown-command" and self.old.program == self.new.program and step.chain[1:]:
            ends.append(
                step.chain[1]._replace(may_be_value=False)
            )  # it stands where the program wants a sub-command
        return (
            ends[:1] if self.attempt.kind == "program" and not step.runs_module and self.old.verbs else ends
        )

    def _is_alike(self, link: Subject) -> bool:
        name = self.attempt.name if self.cause.cls == "not_found" else self.old.program_name
        return bool(name) and same_purpose(last_part(name.rpartition(" ")[2]), last_part(link.word))

    def _takes_same_values(self, step: Step) -> bool:
        wanted = {*self.old.operands, *self.old.values}
        pieces = {
            self._digest(piece)
            for word in step.words[1 : spec.MAX_WORDS]
            for piece in (last_part(word), *re.split("[/=@,]", word))
        }
        return bool(wanted) and wanted <= pieces

    def _is_safe(self, changes: list[Change]) -> bool:
        old, new = self.old, self.new
        # A dropped option that the program does not know guarded nothing, but the agent must not run without its guard either.
        added = [
            name
            for mark, (kind, name) in new.traits.items()
            if mark not in old.traits and kind not in ("folder", "quoting", "field")
        ]
        added = [name for name in added if name not in {kept for _, kept in old.traits.values()} or not name]
        added += [change.get("new", "") for change in changes if change["how"] in ("earlier", "wrapper")]
        dropped = [
            name
            for kind, name in old.traits.values()
            if kind in (*_OWN_KINDS, "variable", "wrapper") and [kind, name] not in new.traits.values()
        ]
        same_command = old.command == new.command
        is_reader = bool(self.step and self.step.is_plain)
        named = all(change.get("new") != "" and change.get("old") != "" for change in changes)
        return (
            named
            and not self.cause.safeguard
            and all(change["how"] != "withheld" for change in changes)
            and set(new.risks) <= set(old.risks)
            and set(old.guards) <= set(new.guards)
            and not safety.risks(added)
            and safety.guards(dropped) <= safety.guards(added)
            and (
                is_reader
                or not same_command
                or (RISKY_LETTERS.isdisjoint(added) and GUARDING_LETTERS.isdisjoint(dropped))
            )
            and not (self.step and self.step.simple.then == "||")
        )


def _paired(added: dict[str, list[str]], dropped: dict[str, list[str]]) -> Iterator[Change]:
    """One trait that takes the place of another of its kind is one change."""
    for kind in dict.fromkeys(kind for kind, _ in (*added.values(), *dropped.values())):
        news = [{"new": name, "adds": mark} for mark, (other, name) in added.items() if other == kind]
        olds = [{"old": name, "drops": mark} for mark, (other, name) in dropped.items() if other == kind]
        if kind in _OWN_KINDS and len(news) == len(olds) == 1:
            yield {"how": "replace", **olds[0], **news[0]}
        elif kind == "quoting":
            yield {"how": "quoting", "adds": news[0]["adds"]}
        else:
            yield from ({"how": "add" if kind in _OWN_KINDS else kind, **new} for new in news)
            yield from ({"how": "drop", **old} for old in olds)
