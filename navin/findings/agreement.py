"""The repair that sessions agree on."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from navin.generated.world import repair as rule
from navin.generated.world.records import Repair


def agreed(
    by_session: Sequence[Sequence[Repair]],
    counts: Callable[[list[Repair]], tuple[int, int]],
    missing: bool,
    params: rule.Params,
) -> list[Repair]:
    """The changes that most sessions made, if they are a repair.

    `counts` gives the sessions that failed and worked without them.
    """
    known = {_key(repair): repair for repairs in by_session for repair in repairs}
    sessions = Counter(key for repairs in by_session for key in dict.fromkeys(map(_key, repairs)))
    if not sessions:
        return []
    [(likeliest, agreeing)] = sessions.most_common(1)
    # A change that came with the likeliest every time belongs to it.
    together = [{*map(_key, repairs)} for repairs in by_session if likeliest in map(_key, repairs)]
    changes = [repair for key, repair in known.items() if all(key in keys for keys in together)]
    failed, worked = counts(changes) if agreeing >= params.min_sessions else (0, 0)
    repaired = sum(map(bool, by_session))
    decision = rule.judge(
        agreeing=agreeing, repaired=repaired, failed=failed, worked=worked, missing=missing, params=params
    )
    if decision.verdict != "repair":
        return []
    return [_with_agreed_facts(change, by_session, params.min_sessions) for change in changes]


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


def _key(repair: Repair) -> tuple[str | None, ...]:
    """What makes two repairs the same. A withheld one has no names, so its hashes tell it apart."""
    if repair.how == "withheld":
        return repair.adds, repair.drops, repair.after
    return repair.how, repair.old, repair.new
