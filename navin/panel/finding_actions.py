"""What a person can do about a finding, and connecting an agent."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from navin.cli import fix_view, parts
from navin.errors import Refusal
from navin.fixes import previews
from navin.fixes.previews import Preview
from navin.generated.host_list import HOSTS
from navin.generated.panel.messages import CONFIRMATIONS, DONE_ALREADY
from navin.generated.results.fixes import Changed
from navin.generated.results.hosts import Connected
from navin.operations.hosts import connecting
from navin.operations.panel import board
from navin.panel.finding_parts import FindingParts
from navin.panel.forms import Action, Given, Question, changed
from navin.spec_support.numbers import counted

_TITLES = {
    "mend": ("Correct your instructions?", "Apply"),
    "add": ("Add this line to your instructions?", "Apply"),
    "remove": ("Remove this line from your instructions?", "Remove"),
    "undo": ("Take this change back?", "Undo"),
}

Previewer = Callable[[FindingParts, Given], Preview]


def _fix(found: FindingParts, given: Given) -> Preview:
    line = given("line") if "line" in given.fields else None
    return previews.of_fix(found.workspace, found.history(), given("id"), line)


def _setting(found: FindingParts, given: Given) -> Preview:
    preview = previews.of_fix(found.workspace, found.history(), given("id"), with_settings=True)
    setting = preview.proposal.setting if preview.proposal else None
    if setting is None or given("host") not in ("", setting.host):
        raise Refusal("changed", DONE_ALREADY["set"])
    return preview


def _undo(found: FindingParts, given: Given) -> Preview:
    return previews.of_undo(found.workspace, board.standing_change(found.workspace, given("id")))


def _question(preview: Preview) -> Question:
    proposal, lines = preview.proposal, []
    if proposal and (setting := proposal.setting):
        title = f"Write this setting for {HOSTS[setting.host].title}?"
        lines = [proposal.note, setting.remedy.does, *setting.side_effects]
        return Question(title, "Write it", lines, tuple(preview.files))
    if proposal and proposal.could_be_personal:
        lines.append(f"{proposal.note} Choose “Write a line of your own” to get a personal line instead.")
    elif proposal and proposal.note:
        lines.append(proposal.note)
    title, label = _TITLES[proposal.action if proposal else "undo"]
    return Question(title, label, lines, tuple(preview.files))


def _after_a_diff(previewer: Previewer, undoes: bool) -> Action[Changed]:
    """An action that shows its change first, and is applied only while that is still what it would do."""

    def ask(found: FindingParts, given: Given) -> Question:
        return _question(previewer(found, given))

    def run(found: FindingParts, given: Given) -> Changed:
        preview = previewer(found, given)
        if _question(preview).digest != given("agreed"):
            raise changed("the file or the finding")
        return preview.apply()

    return Action(run, partial(_written, undoes), ask)


def _written(undoes: bool, report: Changed) -> Iterator[str]:
    files: dict[str, list[str]] = {}
    for change in report["changes"]:
        if change["file"]:
            files.setdefault(change["action"], []).append(parts.short(change["file"]))
    for action, own in files.items():
        verb = (fix_view.UNDONE if undoes else fix_view.DONE)[action]
        yield f"The {'setting' if action == 'set' else 'line'} was {verb} {' and '.join(dict.fromkeys(own))}."
    yield f"Your agent reads its {'settings' if 'set' in files else 'instructions'} when a session starts."
    yield from report["notes"]


def _connect(found: FindingParts, given: Given, dry_run: bool = False) -> Connected:
    return connecting.connect(found.opened(), given("host"), dry_run)


def _before_connecting(found: FindingParts, given: Given) -> Question:
    report = _connect(found, given, dry_run=True)
    files = dict.fromkeys(f"`{parts.short(change['file'])}`" for change in report["changes"])
    lines = [f"This changes {' and '.join(files)}."] if files else []
    title = f"Connect {HOSTS[report['host']].title}?"
    return Question(title, "Connect", [CONFIRMATIONS["connect"], *lines, *report["notes"]])


PROJECT: dict[str, Action[Any]] = {
    "apply": _after_a_diff(_fix, undoes=False),
    "set": _after_a_diff(_setting, undoes=False),
    "undo": _after_a_diff(_undo, undoes=True),
    "dismiss": Action(
        lambda found, given: board.dismiss(found.workspace, found.history(), given("id")),
        lambda _: [
            "The finding is dismissed, and gives no advice. “Dismissed”, below the findings, can restore it."
        ],
    ),
    "restore": Action(
        lambda found, given: board.restore(found.opened().world, found.history().survey, given("id")),
        lambda _: ["The finding is restored. It is listed for as long as the logs show it."],
    ),
    "read": Action(
        lambda found, given: found.read_from(given.paths()),
        lambda report: [
            f"navin read {counted(report['calls'], 'call')} from {counted(report['sessions'], 'session')}."
        ],
        busy="Reading",
    ),
    "connect": Action(
        _connect,
        lambda report: [f"{HOSTS[report['host']].title} is connected.", *report["approvals"]],
        _before_connecting,
    ),
}
