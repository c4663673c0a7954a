"""Lists, renders, discards and restores beliefs."""

import difflib
from typing import NamedTuple

from msgspec.structs import replace

from navin.errors import Refusal
from navin.findings.survey import Finding, Survey
from navin.generated.world.flags import Flags
from navin.learners.world import beliefs_file
from navin.learners.world.learner import World
from navin.learners.world.serving import Serving
from navin.lifecycle import gate
from navin.operations import Report
from navin.spec_support.hints import did_you_mean
from navin.storage.ledger import Ledger


class Discarded(NamedTuple):
    id: str
    key: str
    text: str | None
    marks: set[str]  # by which the state holds it


def manage(
    world: World,
    render: bool = False,
    discard: str | None = None,
    restore: bool = False,
    only: str | None = None,
) -> Report:
    if discard is not None and restore:
        raise Refusal("usage", "give --discard or --restore, not both")
    if only is not None and not restore:
        raise Refusal("usage", "--only goes with --restore")
    changes = discard is not None or restore
    # `navin fix` discards with the flags off, so that can be taken back with them off.
    needs_flags = render or discard is not None or (restore and not world.store.state().discarded)
    flags = world.enabled_flags() if needs_flags else world.flags.read().flags
    survey = world.survey(flags)
    if discard is not None:
        belief = _find(world, flags, survey.recurring, discard)
        set_discarded(world, {belief["id"]}, belief["key"], True)
    restored = _restore(world, discarded(world, survey), only) if restore else []
    home = world.store.home
    writes = render or (changes and (flags.beliefs or beliefs_file.path_in(home).exists()))
    return {
        "ok": True,
        "rows": len(world.store.rows),
        "beliefs": [found.as_belief() for found in world.kept(survey.recurring)],
        "discarded": [own.key for own in discarded(world, survey)],
        "restored": [own.key for own in restored],
        "rendered": str(world.render_beliefs(survey)) if writes else None,
    }


def discarded(world: World, survey: Survey) -> list[Discarded]:
    """Also those that no longer recur. One that no log holds any more is known by its id alone."""
    marks, named = set(world.store.state().discarded), []
    for found in survey.named.values():
        # The first release discarded a belief by its subject.
        if own := marks & {found.id, *(belief.subject for belief in found.beliefs)}:
            belief = found.as_belief()
            named.append(Discarded(found.id, belief["key"], belief["claim"], own))
    rest = marks.difference(*(own.marks for own in named))
    return [*named, *(Discarded(mark, mark, None, {mark}) for mark in sorted(rest))]


def _restore(world: World, known: list[Discarded], only: str | None) -> list[Discarded]:
    wanted = (only or "").strip().strip("`").lower()
    chosen = [own for own in known if only is None or wanted in (own.id.lower(), own.key.lower())]
    if only is not None and not chosen:
        hint = did_you_mean(wanted, [own.key for own in known])
        raise Refusal("unknown_belief", f"no discarded belief has the key `{only}`; {hint}")
    marks, ledger = {mark for own in chosen for mark in own.marks}, Ledger(world.project)
    set_discarded(world, marks, f"{len(chosen)} restored", False)
    if dismissals := [fix for fix in ledger.read() if fix.action == "dismiss" and fix.id in marks]:
        with ledger.held():
            ledger.save([fix for fix in ledger.read() if fix not in dismissals])
    return chosen


def _find(world: World, flags: Flags, recurring: list[Finding], key: str) -> Report:
    """By key, id or name, also among those that only the serving head still holds."""
    checkpoint = gate.assess(world).checkpoint
    served = Serving(world, checkpoint, flags).beliefs if checkpoint else []
    known = [*(found.as_belief() for found in recurring), *(belief.report() for belief in served)]
    wanted = key.strip().strip("`")
    for spelling in (str, str.lower):
        for belief in known:
            if spelling(wanted) in (spelling(belief[field]) for field in ("key", "name", "id")):
                return belief
    close = difflib.get_close_matches(wanted, [belief["key"] for belief in known], n=1, cutoff=0.4)
    hint = f"did you mean `{close[0]}`?" if close else f"`{world.command('beliefs')}` lists them"
    raise Refusal("unknown_belief", f"no belief has the key `{key}`; {hint}")


def set_discarded(world: World, ids: set[str], reason: str, discarded: bool) -> None:
    """Discards some findings or beliefs, or brings them back."""
    store = world.store
    store.prepare()
    with store.lock("state"):
        state = store.state()
        before = set(state.discarded)
        store.commit(replace(state, discarded=sorted(before | ids if discarded else before - ids)))
        store.note("belief_discarded" if discarded else "beliefs_restored", "human", reason)
