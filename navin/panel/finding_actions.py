"""What a person can do about a finding, and connecting an agent."""

from collections.abc import Callable, Iterator
from functools import partial

from navin.cli import fix_view, parts
from navin.fixes import one_change
from navin.fixes.one_change import Check
from navin.generated.host_list import HOSTS
from navin.generated.panel.messages import CONFIRMATIONS
from navin.operations import Report
from navin.operations.hosts import connecting
from navin.operations.world import beliefs
from navin.panel.finding_parts import FindingParts
from navin.panel.forms import Action, Given, Question, changed
from navin.spec_support.numbers import counted

_TITLES = {
    "mend": ("Correct your instructions?", "Apply"),
    "add": ("Add this line to your instructions?", "Apply"),
    "remove": ("Remove this line from your instructions?", "Remove"),
    "undo": ("Take this change back?", "Undo"),
}

Change = Callable[[FindingParts, Given, Check], Report]


class _UnagreedError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


def _make(found: FindingParts, given: Given, check: Check) -> Report:
    line = given("line") if "line" in given.fields else None
    return one_change.make(found.opened(), found.history(), given("id"), line, check)


def _undo(found: FindingParts, given: Given, check: Check) -> Report:
    return one_change.undo(found.opened(), given("id"), check)


def _require(agreed: str, offer: Report) -> None:
    # A terminal offers the other line when a person says no.
    note = offer["note"].replace("Say no to get", "Choose “Write a line of your own” to get")
    question = Question(*_TITLES[offer["action"]], [note] * bool(note), tuple(offer["changes"]))
    if question.digest != agreed:
        raise _UnagreedError(question)


def _asked(change: Change, found: FindingParts, given: Given) -> Question | None:
    try:
        change(found, given, partial(_require, ""))
    except _UnagreedError as unagreed:
        return unagreed.question
    return None


def _agreed(change: Change, found: FindingParts, given: Given) -> Report:
    try:
        return change(found, given, partial(_require, given("agreed")))
    except _UnagreedError:
        raise changed("the file or the finding") from None


def _after_a_diff(change: Change, undoes: bool) -> Action:
    return Action(partial(_agreed, change), partial(_written, undoes), partial(_asked, change))


def _written(undoes: bool, report: Report) -> Iterator[str]:
    for change in report["changes"]:
        if change["file"]:
            verb = (fix_view.UNDONE if undoes else fix_view.DONE)[change["action"]]
            yield f"The line was {verb} {parts.short(change['file'])}."
    yield "Your agent reads its instructions when a session starts."
    yield from report["notes"]


def _connect(found: FindingParts, given: Given, dry_run: bool = False) -> Report:
    return connecting.connect(found.opened(), given("host"), dry_run)


def _before_connecting(found: FindingParts, given: Given) -> Question:
    report = _connect(found, given, dry_run=True)
    files = dict.fromkeys(f"`{parts.short(change['file'])}`" for change in report["changes"])
    lines = [f"This changes {' and '.join(files)}."] * bool(files)
    title = f"Connect {HOSTS[report['host']].title}?"
    return Question(title, "Connect", [CONFIRMATIONS["connect"], *lines, *report["notes"]])


PROJECT = {
    "apply": _after_a_diff(_make, undoes=False),
    "undo": _after_a_diff(_undo, undoes=True),
    "dismiss": Action(
        lambda found, given: one_change.dismiss(found.opened(), found.history(), given("id")),
        lambda _: [
            "The finding is dismissed, and gives no advice. “Dismissed”, below the findings, can restore it."
        ],
    ),
    "restore": Action(
        lambda found, given: beliefs.manage(found.opened().world, restore=True, only=given("id")),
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
