"""Lists, renders, discards and restores beliefs."""

import difflib

from msgspec.structs import replace

from navin.errors import Refusal
from navin.generated.world.flags import Flags
from navin.learners.world import beliefs_file
from navin.learners.world.findings import Finding
from navin.learners.world.learner import World
from navin.learners.world.serving import Serving
from navin.lifecycle import gate
from navin.operations import Report


def manage(world: World, render: bool = False, discard: str | None = None, restore: bool = False) -> Report:
    if discard is not None and restore:
        raise Refusal("usage", "give --discard or --restore, not both")
    changes = discard is not None or restore
    # `navin fix` discards with the flags off, so that can be taken back with them off.
    needs_flags = render or discard is not None or (restore and not world.store.state().discarded)
    flags = world.enabled_flags() if needs_flags else world.flags.read().flags
    survey = world.survey(flags)
    recurring = survey.recurring
    if discard is not None:
        belief = _find(world, flags, recurring, discard)
        set_discarded(world, {belief["id"]}, belief["key"], True)
    elif restore:
        ids = set(world.store.state().discarded)
        set_discarded(world, ids, f"{len(ids)} restored", False)
    kept = world.kept(recurring)
    home = world.store.home
    writes = render or (changes and (flags.beliefs or beliefs_file.path_in(home).exists()))
    return {
        "ok": True,
        "rows": len(world.store.rows),
        "beliefs": [found.as_belief() for found in kept],
        "discarded": [found.as_belief()["key"] for found in recurring if found not in kept],
        "rendered": str(world.render_beliefs(survey)) if writes else None,
    }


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
