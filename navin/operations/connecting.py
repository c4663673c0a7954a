"""Connects a host to the project, or disconnects it. It turns no flag on unless the person says so."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from navin.errors import Refusal
from navin.hosts.wiring import Change, Wiring
from navin.operations import Report, importing, learning, status, switches
from navin.world.learner import World

_OFFER = (
    "Also switch the world model on, import this project's past sessions and train? It will not advise yet."
)


def connect(
    world: World,
    host: str,
    dry_run: bool = False,
    learn: bool = False,
    no_mcp: bool = False,
    ask: Callable[[str], bool] = lambda question: False,
) -> Report:
    if world.project.resolve() == Path.home().resolve():
        raise Refusal(
            "usage", "this is your home folder, whose settings apply to every project; give -p PROJECT"
        )
    wiring = Wiring(world.project, host)
    changes = [
        *wiring.set_hooks(wiring.wanted_hooks()),
        *wiring.set_server({} if no_mcp else wiring.wanted_server()),
    ]
    report = _applied(wiring, changes, dry_run)
    learns = not dry_run and (learn or (not world.flags.read().flags.enabled and ask(_OFFER)))
    learned = _learn(world) if learns else None
    return report | {"approvals": [wiring.approvals], "learned": learned, "world": status.afterwards(world)}


def disconnect(world: World, host: str, dry_run: bool = False) -> Report:
    wiring = Wiring(world.project, host)
    report = _applied(wiring, [*wiring.set_hooks({}), *wiring.set_server({})], dry_run)
    if report["changes"] and not dry_run:
        with suppress(OSError):  # it holds something else
            wiring.hook_file.path.parent.rmdir()
    return report


def serve(world: World) -> None:
    from navin.hosts import mcp_server  # its SDK takes a second to import

    mcp_server.serve(world.project)


def _applied(wiring: Wiring, changes: list[Change], dry_run: bool) -> Report:
    if not dry_run:
        wiring.save()
    return {
        "ok": True,
        "host": wiring.host,
        "project": str(wiring.project),
        "dry_run": dry_run,
        "changes": [change._asdict() for change in changes],
    }


def _learn(world: World) -> Report:
    """A project with no past, or too little of one, is connected all the same."""
    switches.turn_on(world)
    learned: Report = {"imported": 0, "checkpoint": None, "reasons": []}
    try:
        learned["imported"] = importing.run(world, None)["added"]
        learned["checkpoint"] = learning.train(world)["checkpoint"]
    except Refusal as refusal:
        if refusal.code not in ("no_calls", "too_few_rows"):
            raise
        learned["reasons"] = refusal.reasons[:1]
    return learned
