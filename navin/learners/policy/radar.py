"""All that the policy gets of the world model: whether it has passed its exam, and what it expects of a call."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain, takewhile
from operator import attrgetter

from navin.errors import Refusal
from navin.generated.calls.classes import USELESS
from navin.generated.policy import radar, veto
from navin.generated.world.flags import Flags
from navin.learners.policy.actions import REPLIES, of_key
from navin.learners.policy.rows import Expectation, no_expectation
from navin.learners.world import tables
from navin.learners.world.learner import World
from navin.learners.world.serving import Serving
from navin.lifecycle.cache import AssessmentCache
from navin.spec_support.evidence import Decision


class Radar:
    """The policy's view of the world model. It gives nothing unless that has passed its exam."""

    def __init__(self, world: World, cache: AssessmentCache[Flags]) -> None:
        self._world = world
        self._cache = cache
        self._head: _Head | None = None

    def judge(self) -> Decision[radar.Verdict]:
        assessment = self._cache.assessment() if self._cache.refresh().enabled else None
        faults = list(assessment.faults) if assessment else []
        if assessment and assessment.tuning.fault:
            faults.append(assessment.tuning.fault)
        return radar.judge(
            enabled=assessment is not None,
            faulty=bool(faults),
            fault="; ".join(map(str, faults)),
            serves=bool(assessment and assessment.checkpoint),
            exam=assessment.exam.verdict if assessment and assessment.exam else "none",
        )

    def suspension(self) -> Refusal | None:
        decision = self.judge()
        return None if decision.verdict == "up" else Refusal("radar_down", *decision.reasons)

    def expectation(self) -> Expectation:
        head = self._serving()
        return head.expected_class if head else no_expectation

    def useless_actions(self, params: veto.Params) -> dict[str, str]:
        """The actions that the world model rules out, each with the reason."""
        found: dict[str, str] = {}
        with suppress(Refusal):  # the world model's own status names a damaged file
            head = self._serving()
            suspects = head.suspects if head else {}
            for action, keys in suspects.items():
                counts = sum(keys.values(), Counter[str]())
                calls = round(counts.total())
                useless = round(sum(counts[cls] for cls in USELESS))
                judge = partial(veto.judge, action=action, calls=calls, useless=useless, params=params)
                if judge(worked=0).verdict == "veto":  # only then is the call log worth reading
                    decision = judge(worked=self._worked_in_a_row(keys, params.min_worked))
                    if decision.verdict == "veto":
                        found[action] = decision.reasons[0]
        return found

    def _worked_in_a_row(self, keys: Iterable[str], most: int) -> int:
        latest = (self._world.store.rows.tail(most, f'"key":{json.dumps(key)}') for key in keys)
        rows = sorted(chain.from_iterable(latest), key=attrgetter("ts"))[-most:]
        worked = list(takewhile(lambda row: row.cls not in USELESS, reversed(rows)))
        return len(worked)

    def _serving(self) -> "_Head | None":
        assessment = None if self.suspension() else self._cache.assessment()
        if assessment is None or assessment.checkpoint is None:
            return None
        if self._head is None or self._head.checkpoint is not assessment.checkpoint:
            self._head = _Head(self._world, assessment.checkpoint, assessment.flags)
        return self._head


class _Head(Serving):
    """The world model's active head, with its counts grouped by the policy's actions."""

    @cached_property
    def suspects(self) -> dict[str, dict[str, Counter[str]]]:
        """The actions that have ever been useless, with the answers to each of their keys."""
        found: dict[str, dict[str, Counter[str]]] = defaultdict(dict)
        for key, answers in tables.cells(self.head.mixer, "key").items():
            if (action := of_key(key)) and action not in REPLIES:
                found[action][key] = Counter(answers)
        return {
            action: keys
            for action, keys in found.items()
            if any(not answers.keys().isdisjoint(USELESS) for answers in keys.values())
        }
