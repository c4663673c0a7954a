"""The repair that sessions agree on."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from navin.generated.world import claim
from navin.generated.world import repair as rule
from navin.generated.world.limits import MAX_NAMES
from navin.generated.world.records import Repair, Retry

Key = tuple[str | None, ...]


class Outcomes(NamedTuple):
    """How a call did without some change, in sessions. `specs/world/repair.yaml` explains each field."""

    failed: int = 0
    worked: int = 0
    missing: bool = False
    varies: bool = False
    sessions: int = 0
    retried: int = 0

    def make_a_repair(self, agreeing: int, repaired: int, params: rule.Params) -> bool:
        return (
            rule.judge(agreeing=agreeing, repaired=repaired, **self._asdict(), params=params).verdict
            == "repair"
        )


def agreed(
    by_session: Sequence[Sequence[Repair]],
    outcomes: Callable[[list[Repair]], Outcomes],
    params: rule.Params,
    claim_params: claim.Params,
) -> list[Repair]:
    """The changes that most sessions made, if they are a repair."""
    known = {_key(repair): repair for repairs in by_session for repair in repairs}
    sessions = Counter(key for repairs in by_session for key in dict.fromkeys(map(_key, repairs)))
    if not sessions:
        return []
    [(likeliest, agreeing)] = sessions.most_common(1)
    # A change that came with the likeliest every time belongs to it.
    together = [{*map(_key, repairs)} for repairs in by_session if likeliest in map(_key, repairs)]
    changes = [repair for key, repair in known.items() if all(key in keys for keys in together)]
    if agreeing < params.min_sessions:  # the outcomes take a search of the history
        return []
    if not outcomes(changes).make_a_repair(agreeing, sum(map(bool, by_session)), params):
        return []
    return [
        _with_agreed_facts(change, by_session, params.min_sessions)
        for change in changes + _rivals(changes, known, sessions, claim_params)
    ]


def _rivals(
    changes: list[Repair], known: Mapping[Key, Repair], sessions: Counter[Key], params: claim.Params
) -> list[Repair]:
    """The other folders in which the call worked. A line that named only one would be wrong for those calls."""
    folders = {key: count for key, count in sessions.most_common() if known[key].how == "folder"}
    if not any(change.how == "folder" for change in changes):
        return []
    if (
        claim.judge(failed=max(folders.values()), covered=sum(folders.values()), params=params).verdict
        == "holds"
    ):
        return []
    return [known[key] for key in folders if known[key] not in changes][: MAX_NAMES - 1]


def agreed_words(
    by_session: Sequence[Sequence[Retry]], outcomes: Callable[[], Outcomes], params: rule.Params
) -> tuple[set[str], set[str]] | None:
    """The hashes of the words that most sessions added and dropped, if that is a repair."""
    changes = [{change for retry in retries for change in _changes(retry)} for retries in by_session]
    # Any other try leaves some words out, so that counts only where nothing took their place.
    sessions = Counter(change for own in changes for change in sorted(own) if change[0] != "replaces")
    if not sessions:
        return None
    [(likeliest, agreeing)] = sessions.most_common(1)
    repaired = sum(
        any(retry.how in ("changed", "withheld", "prepared") for retry in own) for own in by_session
    )
    if agreeing < params.min_sessions or not outcomes().make_a_repair(agreeing, repaired, params):
        return None
    together = set.intersection(*(own for own in changes if likeliest in own))
    adds = {word for side, word in together if side == "adds"}
    return adds, {word for side, word in together if side != "adds"}


def _changes(retry: Retry) -> list[tuple[str, str]]:
    if retry.how != "changed":
        return []
    lost = "replaces" if retry.adds else "drops"
    return [*(("adds", word) for word in retry.adds), *((lost, word) for word in retry.drops)]


def _with_agreed_facts(change: Repair, by_session: Sequence[Sequence[Repair]], enough: int) -> Repair:
    """What speaks for a change being harmless must itself have been seen in enough sessions."""
    seen = [[repair for repair in repairs if _key(repair) == _key(change)] for repairs in by_session]
    checked = sum(any(repair.only_checks for repair in repairs) for repairs in seen)
    not_refuted = sum(any(repair.only_checks is not False for repair in repairs) for repairs in seen)
    same_arguments = sum(any(not repair.other_arguments for repair in repairs) for repairs in seen)
    only_checks: bool | None = False
    if checked >= enough:
        only_checks = True
    elif not_refuted >= enough:
        only_checks = None
    return replace(change, only_checks=only_checks, other_arguments=same_arguments < enough)


def _key(repair: Repair) -> Key:
    """What makes two repairs the same. A withheld one has no names, so its hashes tell it apart."""
    if repair.how == "withheld":
        return repair.adds, repair.drops, repair.after
    return repair.how, repair.old, repair.new, repair.joining
