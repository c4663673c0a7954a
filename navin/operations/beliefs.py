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
    flags = world.enabled_flags() if render or changes else world.flags.read().flags
    recurring = world.survey(flags).recurring
    if changes:
        _set_discarded(world, None if discard is None else _find(world, flags, recurring, discard))
    kept = world.kept(recurring)
    home = world.store.home
    writes = render or (changes and (flags.beliefs or beliefs_file.path_in(home).exists()))
    return {
        "ok": True,
        "rows": len(world.store.rows),
        "beliefs": [found.as_belief() for found in kept],
        "discarded": [found.as_belief()["key"] for found in recurring if found not in kept],
        "rendered": str(beliefs_file.render(home, kept)) if writes else None,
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


def _set_discarded(world: World, belief: Report | None) -> None:
    """Adds one, or with None restores all."""
    store = world.store
    store.prepare()
    with store.lock("state"):
        state = store.state()
        store.commit(replace(state, discarded=sorted({*state.discarded, belief["id"]}) if belief else []))
        if belief:
            store.note("belief_discarded", "human", belief["key"])
        else:
            store.note("beliefs_restored", "human", f"{len(state.discarded)} restored")
