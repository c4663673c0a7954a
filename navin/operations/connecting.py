"""Connects a host to the project, or disconnects it. It turns no flag on unless the person says so."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from navin.errors import Refusal
from navin.generated.host_list import HOSTS
from navin.integrations.hosts import shortcuts
from navin.integrations.hosts.install import Installer
from navin.integrations.hosts.registry import part
from navin.learners.world.learner import World
from navin.operations import Report, importing, learning, status, switches
from navin.runtime.project import Project
from navin.spec_support.hints import unknown

_OFFER = "Also switch the world model on, import this project's past sessions and train? Your agent gets no advice yet."


def installer_of(project: Project, host: str) -> Installer:
    if not (found := HOSTS.get(host.strip().lower().replace("_", "-"))):
        raise Refusal("usage", unknown("host", host, HOSTS))
    installer: Installer = part(found, "install").HostInstaller(project.folder, found)
    return installer


def connect(
    project: Project,
    host: str,
    dry_run: bool = False,
    learn: bool = False,
    no_mcp: bool = False,
    ask: Callable[[str], bool] = lambda question: False,
) -> Report:
    world = project.world
    if project.folder.resolve() == Path.home().resolve():
        raise Refusal("usage", "settings in your home folder would apply to every project; give -p PROJECT")
    installer = installer_of(project, host)
    report = _applied(
        installer, installer.wanted_hooks(), {} if no_mcp else installer.wanted_server(), dry_run
    )
    for learner in () if dry_run else project.learners.values():
        shortcuts.update(learner, create=learner is world)
    learns = not dry_run and (learn or (not world.flags.read().flags.enabled and ask(_OFFER)))
    learned = _learn(world) if learns else None
    return report | {
        "approvals": [installer.host.approvals],
        "learned": learned,
        "world": status.afterwards(world),
    }


def disconnect(project: Project, host: str, dry_run: bool = False) -> Report:
    installer = installer_of(project, host)
    report = _applied(installer, {}, {}, dry_run)
    if report["changes"] and not dry_run:
        with suppress(OSError):  # it holds something else
            installer.hook_file.path.parent.rmdir()
    return report


def _applied(installer: Installer, hooks: Report, server: Report, dry_run: bool) -> Report:
    changes = [*installer.set_hooks(hooks), *installer.set_server(server)]
    if not dry_run:
        installer.save()
    return {
        "ok": True,
        "host": installer.host.name,
        "project": str(installer.project),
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
