"""The parts about one learner."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

from navin.cli import learner_state, reward_view
from navin.generated.host_list import HOSTS
from navin.generated.panel.limits import LISTED_ROWS, REFRESH_SECONDS
from navin.integrations.hosts.registry import user_folder
from navin.learners.policy import published
from navin.learners.policy.learner import Policy
from navin.learners.world import advice
from navin.learners.world.learner import World
from navin.learners.world.serving import Serving
from navin.lifecycle import checkpoints, gate, kill_switch, staleness
from navin.lifecycle.cache import AssessmentCache
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner
from navin.operations.agi import listings, rewards, status
from navin.operations.hosts.connections import Connections
from navin.operations.panel import evidence
from navin.operations.policy import adapters
from navin.panel import plots
from navin.panel.forms import Facts
from navin.panel.parts import Parts
from navin.runtime import tool_holders
from navin.runtime.project import Project
from navin.storage import flags
from navin.storage.disk import digest_text, signature
from navin.storage.ledger import Ledger

T = TypeVar("T")

_BEYOND_FILES = ("summary", "advice")  # they also depend on the project's files, the PATH and the hosts


class _Outlook(NamedTuple):
    """Why the frozen set was out of date at the last look, and what that look rested on."""

    stamp: str
    assessment: Assessment[Any] | None
    stale: list[str]


class LearnerParts(Parts):
    """The parts of one learner. What takes long to work out is kept until its files change."""

    def __init__(self, project: Project, learner: AnyLearner) -> None:
        super().__init__(project, learner.name)
        self.learner, self._cache = learner, AssessmentCache[Any](learner)
        self._outlook_found = _Outlook("", None, [])  # it takes long to find, so it has a part of its own
        self._kept: dict[str, tuple[object, object]] = {}
        own = {"beliefs": self._beliefs} if isinstance(learner, World) else {"published": self._published}
        parts = {
            "summary": self._summary,
            "outlook": self._outlook,
            "advice": self._advice,
            "tests": self._tests,
            "plots": self._plots,
            **own,
            "settings": self._settings,
            "history": self._history,
        }
        self.parts = {name: partial(self._with_state, facts) for name, facts in parts.items()}

    def stamps(self) -> dict[str, str]:
        stamp, now = self._stamp(), int(time.time()) // REFRESH_SECONDS
        beyond = stamp + repr((self._outlook_found.stale, tool_holders.is_held(self.learner), now))
        return {part: digest_text(beyond if part in _BEYOND_FILES else stamp) for part in self.parts}

    def state(self) -> Facts:
        assessment = self._cache.assessment()
        state, names = assessment.state, published.names() if isinstance(self.learner, Policy) else []
        return {
            "active": state.active,
            "newest": max(checkpoints.numbers(self.learner), default=None),
            "frozen": state.frozen and state.frozen.version,
            **{f"flag {name}": value for name, value in flags.plain(assessment.flags).items()},
            **{f"published {name}": digest_text(str(signature(published.path_of(name)))) for name in names},
        }

    def notice_basis(self) -> object:
        learner = self.learner
        now = status.summary(learner, self._cache.assessment(), [])
        dismissed = sorted(learner.dismissals().marks()) if isinstance(learner, World) else []
        return self.state(), now["gate"]["open"], learner_state.effect(now), dismissed

    def _stamp(self) -> str:
        learner, store = self.learner, self.learner.store
        files = [
            *self._cache.files(),
            published.folder(),
            rewards.path_of(learner),
            Ledger(learner.project).path,
        ]
        files += [log.path for log in (store.rows, store.events, store.scoreboard, store.live)]
        if isinstance(learner, Policy):
            files.append(learner.cases_file)
        return repr((list(map(signature, files)), str(self._cache.assessment().suspension)))

    def _with_state(self, facts: Callable[[], Facts]) -> Facts:
        """A part's buttons must rest on the state that it shows, so it is worked out again if that has moved."""
        while True:
            state, found = self.state(), facts()
            if self.state() == state:
                return {"state": state, **found}

    def _once(self, name: str, basis: object, work: Callable[[], T]) -> T:
        """Keeps the result of some work, and does it again when its basis changes.

        Take a stamp before reading anything for `work`.
        """
        if name not in self._kept or self._kept[name][0] != basis:
            self._kept[name] = basis, work()
        return cast(T, self._kept[name][1])

    def _summary(self) -> Facts:
        learner, stamp, assessment = self.learner, self._stamp(), self._cache.assessment()
        facts = self._once("facts", stamp, lambda: learner.facts(assessment.flags))
        return {
            **status.summary(learner, assessment, self._stale(stamp, assessment)),
            **self._connections(),
            "bad_cases": facts["cases"]["faults"] if "cases" in facts else [],
            "was_cut": kill_switch.standing_cut(learner, assessment.state) is not None,
            "suspended": assessment.suspension and assessment.suspension.reasons,
            "has_faults": bool(assessment.faults or assessment.reading.fault),
            "recent": kill_switch.tally(learner, assessment.state),
        }

    def _stale(self, stamp: str, assessment: Assessment[Any]) -> list[str]:
        """Until the outlook has caught up, what an import or a training found stands in for it."""
        found = self._outlook_found
        if found.stamp == stamp:
            return found.stale
        earlier = found.stale if found.assessment == assessment else []
        return staleness.kept(self.learner, assessment) or earlier

    def _connections(self) -> Facts:
        found = Connections(self._project.world, self._project.checkout, tries=False)
        return {
            "connected": [HOSTS[host].title for host in found.working()],
            "problems": [problem for problem in found.problems if problem["broken"]],
            "likely_host": next((name for name, host in HOSTS.items() if user_folder(host).is_dir()), None),
            "tool_is_held": self._cache.assessment().is_live and tool_holders.is_held(self.learner),
        }

    def _outlook(self) -> Facts:
        stamp, assessment = self._stamp(), self._cache.assessment()
        stale = self._once("stale", stamp, partial(gate.staleness, self.learner, assessment))
        self._outlook_found = _Outlook(stamp, assessment, stale)
        return {"stale": stale}

    def _advice(self) -> Facts:
        learner, assessment = self.learner, self._cache.assessment()
        facts = {**self._connections(), "live": assessment.is_live, "is_open": assessment.is_open}
        if not isinstance(learner, World):
            return facts
        checkpoint = assessment.checkpoint if assessment.is_open else None
        head = self._once(
            "head", assessment, lambda: Serving(learner, checkpoint, assessment.flags) if checkpoint else None
        )
        warnings = head.new_warnings() if head else []
        return {
            **facts,
            "enabled": assessment.flags.enabled,
            "paused": assessment.is_paused,
            "trial": assessment.flags.trial,
            "advice": list(advice.lines(warnings)),
            "later": list(advice.later_lines(warnings)),
        }

    def _tests(self) -> Facts:
        learner, assessment = self.learner, self._cache.assessment()
        exam = None if assessment.is_tampered else assessment.exam
        reward = rewards.kept(learner, assessment)
        return {
            "needs": evidence.requirements(learner, assessment) if exam else {},
            "suites": exam.scores.get("suites", {}) if exam else {},
            "rewards": reward_view.parts_of(reward) if reward else None,
        }

    def _settings(self) -> Facts:
        spec = self.learner.flag_file
        return {
            "flags": [
                {"name": name, "value": value, "doc": spec.docs[name], "range": spec.ranges.get(name)}
                for name, value in flags.plain(self._cache.assessment().flags).items()
            ],
        }

    def _plots(self) -> Facts:
        learner, assessment = self.learner, self._cache.assessment()
        bins = self._once("bins", assessment, partial(evidence.calibration, learner, assessment))
        drawn = [
            plots.of_checkpoints(evidence.checkpoints(learner, assessment), learner.name),
            plots.of_calibration(bins),
            plots.of_classes(evidence.classes(learner)) if isinstance(learner, World) else None,
            plots.of_live_precision(evidence.live_precision(learner)),
        ]
        return {"plots": [plot for plot in drawn if plot]}

    def _beliefs(self) -> Facts:
        assert isinstance(self.learner, World)
        survey = self.learner.survey(self._cache.assessment().flags)
        dismissals = self.learner.dismissals()
        return {
            "beliefs": [found.as_belief() for found in dismissals.kept(survey.recurring)],
            "dismissed": dismissals.listed(survey),
        }

    def _published(self) -> Facts:
        assert isinstance(self.learner, Policy)
        return adapters.list_published(self.learner)

    def _history(self) -> Facts:
        learner = self.learner
        return {
            **listings.checkpoints(learner),
            **listings.journal(learner, LISTED_ROWS),
            "rows": learner.store.rows.tail(LISTED_ROWS),
        }
