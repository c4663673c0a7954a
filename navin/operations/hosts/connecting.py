"""Connects a host to a project or to all of a person's, or disconnects it. It turns no flag on unless they say so."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from navin.errors import Refusal
from navin.generated.host_list import HOSTS
from navin.generated.results.hosts import Connected, HostChanges, Learned
from navin.integrations.hosts import shortcuts
from navin.integrations.hosts.install import Installer
from navin.integrations.hosts.installers import installer_of, is_named_in
from navin.integrations.hosts.launcher import Launcher
from navin.integrations.hosts.registry import user_folder
from navin.learners.world.learner import World
from navin.operations.agi import learning, status, switches
from navin.operations.world import importing
from navin.runtime.project import Project

_OFFER = (
    "Also switch the world model on in {}, import its past sessions and train? Your agent gets no advice yet."
)


def connect(
    project: Project,
    host: str | None = None,
    dry_run: bool = False,
    learn: bool = False,
    no_mcp: bool = False,
    for_user: bool = False,
    ask: Callable[[str], bool] = lambda question: False,
) -> Connected:
    world = project.world
    is_home = project.folder.resolve() == Path.home().resolve()
    if is_home and (learn or not for_user):
        raise Refusal(
            "usage", "your home folder is no project; give -p PROJECT, or --user for all of your projects"
        )
    names = [host] if host is not None else _offered(for_user, (lambda question: True) if dry_run else ask)
    installers = [installer_of(name, project.folder, project.checkout, for_user) for name in names]
    for installer in installers:
        installer.connect(with_server=not no_mcp)
    report = _saved(installers, dry_run)
    changes_project = not (dry_run or is_home)
    if changes_project:
        for learner in project.learners.values():
            shortcuts.update(learner, create=learner is world and not for_user)
    is_on = world.flags.read().flags.enabled and (
        world.has_consent() or not any(one.launcher for one in installers)
    )
    learns = changes_project and (learn or (not is_on and ask(_OFFER.format(project.folder))))
    return {
        **report,
        "approvals": [one.host.user_approvals if for_user else one.host.approvals for one in installers],
        "transcript_days": {
            one.host.title: one.host.transcript_days for one in installers if one.host.transcript_days
        },
        "learned": _learn(world) if learns else None,
        "is_on": is_on or learns,
        "world": None if is_home else status.afterwards(world),
    }


def disconnect(project: Project, host: str, dry_run: bool = False, for_user: bool = False) -> HostChanges:
    installer = installer_of(host, project.folder, project.checkout, for_user)
    installer.disconnect()
    report = _saved([installer], dry_run)
    remaining = [name for name, other in HOSTS.items() if is_named_in(other, project.checkout, for_user=True)]
    if not for_user and installer.host.name in remaining:
        report["notes"].append(
            f"It stays connected for all your projects until you run `navin disconnect {installer.host.name} --user`."
        )
    if for_user and not (dry_run or remaining):
        Launcher("user").remove()
    if report["changes"] and not dry_run:
        _remove_empty_folders(installer.hook_file.path, Path.home() if for_user else project.checkout)
    return report


def _remove_empty_folders(file: Path, below: Path) -> None:
    with suppress(OSError):  # it holds something else
        for folder in [file.parent, *(outer for outer in file.parent.parents if below in outer.parents)]:
            folder.rmdir()


def _offered(for_user: bool, ask: Callable[[str], bool]) -> list[str]:
    """Asks about each host that has been run on this machine, and returns those that were chosen."""
    found = [host for host in HOSTS.values() if user_folder(host).is_dir()]
    if not found:
        raise Refusal("usage", f"navin found no agent on this machine, so name one: {', '.join(HOSTS)}")
    where = "in every project that you switch on" if for_user else "in this project"
    if chosen := [host.name for host in found if ask(f"Connect {host.title} {where}?")]:
        return chosen
    option = " --user" if for_user else ""
    commands = (f"for {host.title}, run `navin connect {host.name}{option}`" for host in found)
    raise Refusal("confirmation_needed", "nothing was connected", *commands)


def _saved(installers: list[Installer], dry_run: bool) -> HostChanges:
    if not dry_run:
        for installer in installers:
            installer.save()
    return {
        "ok": True,
        "host": installers[0].host.name,
        "hosts": [installer.host.name for installer in installers],
        "user": installers[0].for_user,
        "project": str(installers[0].project),
        "dry_run": dry_run,
        "changes": [
            {"file": change.file, "action": change.action, "what": change.what, "detail": change.detail}
            for installer in installers
            for change in installer.changes
        ],
        "notes": [note for installer in installers for note in installer.notes],
    }


def _learn(world: World) -> Learned:
    """A project with no past, or too little of one, is connected all the same."""
    switches.turn_on(world)
    learned: Learned = {"imported": 0, "checkpoint": None, "reasons": []}
    try:
        learned["imported"] = importing.run(world, None)["added"]
        learned["checkpoint"] = learning.train(world)["checkpoint"]
    except Refusal as refusal:
        if refusal.code not in ("no_calls", "too_few_rows"):
            raise
        learned["reasons"] = refusal.reasons[:1]
    return learned
