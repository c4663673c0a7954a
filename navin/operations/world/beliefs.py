"""Lists, renders, discards and restores beliefs."""

import difflib

from navin.errors import Refusal
from navin.findings.dismissals import Dismissals, Dismissed
from navin.findings.finding import Finding
from navin.findings.ids import current_id
from navin.generated.fixes.records import Fix
from navin.generated.results.findings import BeliefReport
from navin.generated.results.world import Beliefs
from navin.generated.world.flags import Flags
from navin.learners.world import beliefs_file
from navin.learners.world.learner import World
from navin.learners.world.serving import Serving
from navin.lifecycle import gate
from navin.spec_support.hints import did_you_mean


def manage(
    world: World,
    render: bool = False,
    discard: str | None = None,
    restore: bool = False,
    only: str | None = None,
) -> Beliefs:
    if discard is not None and restore:
        raise Refusal("usage", "give --discard or --restore, not both")
    if only is not None and not restore:
        raise Refusal("usage", "--only goes with --restore")
    dismissals = world.dismissals()
    # `navin fix` dismisses with the flags off, so that can be taken back with them off.
    needs_flags = render or discard is not None or (restore and not dismissals.marks())
    flags = world.enabled_flags() if needs_flags else world.flags.read().flags
    survey = world.survey(flags)

    if discard is not None:
        belief = _find(world, flags, survey.recurring, discard)
        found = survey.named.get(belief["id"])
        aliases = sorted(found.aliases) if found else []
        dismissals.add(Fix(run="", id=belief["id"], action="dismiss", aliases=aliases), reason=belief["key"])
    restored = _restore(dismissals, dismissals.listed(survey), only) if restore else []

    has_file = flags.beliefs or beliefs_file.path_in(world.store.home).exists()
    writes = render or (has_file and (discard is not None or restore))
    return {
        "ok": True,
        "rows": len(world.store.rows),
        "beliefs": [found.as_belief() for found in dismissals.kept(survey.recurring)],
        "discarded": [own.key for own in dismissals.listed(survey)],
        "restored": [own.key for own in restored],
        "rendered": str(world.render_beliefs(survey)) if writes else None,
    }


def _restore(dismissals: Dismissals, known: list[Dismissed], only: str | None) -> list[Dismissed]:
    chosen = known
    if only is not None:
        wanted = only.strip().strip("`").lower()
        chosen = [own for own in known if wanted in (own.id.lower(), own.key.lower())]
        if not chosen:
            hint = did_you_mean(wanted, [own.key for own in known])
            raise Refusal("unknown_belief", f"no discarded belief has the key `{only}`; {hint}")
    dismissals.restore({mark for own in chosen for mark in own.marks}, f"{len(chosen)} restored")
    return chosen


def _find(world: World, flags: Flags, recurring: list[Finding], key: str) -> BeliefReport:
    """Finds a belief by its key, id or name, also among those that only the active checkpoint still holds."""
    checkpoint = gate.assess(world).checkpoint
    served = Serving(world, checkpoint, flags).beliefs if checkpoint else []
    known = [*(found.as_belief() for found in recurring), *(belief.report() for belief in served)]
    wanted = current_id(recurring, key.strip().strip("`"))
    for spelling in (str, str.lower):
        for belief in known:
            if spelling(wanted) in map(spelling, (belief["key"], belief["name"], belief["id"])):
                return belief
    close = difflib.get_close_matches(wanted, [belief["key"] for belief in known], n=1, cutoff=0.4)
    hint = f"did you mean `{close[0]}`?" if close else f"`{world.command('beliefs')}` lists them"
    raise Refusal("unknown_belief", f"no belief has the key `{key}`; {hint}")
