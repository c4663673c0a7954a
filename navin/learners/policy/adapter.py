"""The policy's head: the mixed tables of passed runs, and what only failed runs did."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import groupby
from operator import attrgetter

import msgspec

from navin.calls.names import is_tool_name
from navin.generated.mixer.records import Counts
from navin.generated.mixer.settings import MAX_COUNT
from navin.generated.policy import avoid
from navin.generated.policy.head import MAX_ACTIONS
from navin.generated.policy.intents import INTENT_TERMS
from navin.generated.policy.limits import FINGERPRINT
from navin.generated.policy.records import Row, StoredAdapter
from navin.learners.mixer import Mixer
from navin.learners.mixing import Distribution
from navin.learners.policy import suggestions, tables
from navin.learners.policy.actions import REPLIES, UNKNOWN
from navin.learners.policy.rows import passed, situated
from navin.learners.policy.situation import Situation, point_of


def fit(
    rows: Sequence[Row],
    check_budget: Callable[[], None] = lambda: None,
    params: avoid.Params = avoid.DEFAULTS,
) -> bytes:
    """Trains an adapter. The same runs give the same bytes, in whichever order they were imported."""
    rows = sorted(rows, key=attrgetter("fingerprint", "episode", "step"))
    frequent = Counter(row.action for row in rows if is_tool_name(row.action)).most_common(MAX_ACTIONS)
    known = {action for action, _ in frequent}
    good = passed(rows)
    mixer = Mixer(*tables.shape(sorted(known)))
    for _, case in groupby(good, attrgetter("fingerprint")):
        lesson = [
            (tables.contexts(situation), row.action if row.action in known else UNKNOWN)
            for situation, row in situated(list(case))
        ]
        mixer.learn(lesson, check_budget)
    stored = StoredAdapter(
        actions=sorted(known),
        episodes=passed_runs(rows),
        follow_ups=sorted({row.intent for row in good if row.step > row.turn_step}),
        avoid=_only_in_failures(rows, known, params),
        origins=sorted({row.origin for row in good}),
        fingerprints=sorted({row.fingerprint for row in rows}),
        counts=mixer.encoded(),
    )
    return msgspec.json.encode(stored, order="deterministic")


def passed_runs(rows: Sequence[Row]) -> dict[str, int]:
    """How many passed runs have each intent."""
    runs = {(row.intent, row.episode) for row in passed(rows)}
    return dict(Counter(intent for intent, _ in runs))


def _only_in_failures(
    rows: Sequence[Row], known: set[str], params: avoid.Params
) -> dict[str, dict[str, int]]:
    """For each point of a run, the actions to avoid there, with how many failed runs took them."""
    # Sets, so that a run counts once however often it comes to a point.
    visits = {(point_of(situation), row.action, row.reward, row.episode) for situation, row in situated(rows)}
    arrivals = {(point, reward, run) for point, _, reward, run in visits}
    took = Counter((point, action, reward) for point, action, reward, _ in visits)
    reached = Counter((point, reward) for point, reward, _ in arrivals)
    choices = {(point, action) for point, action, _ in took if action in known and action not in REPLIES}
    found: dict[str, dict[str, int]] = defaultdict(dict)
    for point, action in choices:
        decision = avoid.judge(
            passed_here=reached[point, 1],
            passed_with=took[point, action, 1],
            failed_here=reached[point, 0],
            failed_with=took[point, action, 0],
            params=params,
        )
        if decision.verdict == "avoid":
            found[point][action] = took[point, action, 0]
    return found


def _check_counts(counts: dict[str, int], names: set[str]) -> None:
    if not counts.keys() <= names or sum(counts.values()) > MAX_COUNT:
        raise ValueError("a count is out of range, or is of an unknown intent or action")


class Adapter:
    """A trained head of the policy, which gives each action's probability in a situation."""

    def __init__(self, content: bytes) -> None:
        """Raises ValueError for what no training could have given, since an adapter may come from elsewhere."""
        stored = self.stored = msgspec.json.decode(content, type=StoredAdapter)
        known = set(stored.actions)
        if not len(stored.actions) == len(known) <= MAX_ACTIONS or not all(map(is_tool_name, known)):
            raise ValueError("its actions are not the names of tools")
        if not all(map(FINGERPRINT.search, stored.fingerprints)) or (known and not stored.fingerprints):
            raise ValueError("its fingerprints are missing or malformed")
        _check_counts(stored.episodes, set(INTENT_TERMS))
        for failed in stored.avoid.values():
            _check_counts(failed, known)
        counts = msgspec.json.decode(stored.counts, type=Counts)
        self.mixer = Mixer(*tables.shape(stored.actions), counts)
        self.reads_radar = tables.read_radar(counts.tables)

    def predict(self, situation: Situation, others: Collection[str] = ()) -> Distribution:
        """The share of actions that it never saw is spread over `others`, if there are any."""
        p = self.mixer.predict(tables.contexts(situation))
        if others:
            p.update(dict.fromkeys(others, p.pop(UNKNOWN) / len(others)))
        return p

    def unknown_among(self, rows: Sequence[Row]) -> list[str]:
        return sorted({row.action for row in rows} - set(self.stored.actions))

    def likeliest(self, p: Distribution) -> str:
        return suggestions.likeliest(self.stored.actions, p)
