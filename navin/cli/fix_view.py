"""What `navin fix` offers, and what it did."""

from collections.abc import Iterator

from navin.cli import parts, scan_view
from navin.cli.text import Added, Heading, Removed
from navin.fixes.rounds import FixOffer
from navin.generated.fixes.settings import AUDIENCE_MEANINGS, LEFT_MEANINGS, REMOVAL_MEANINGS
from navin.generated.host_list import HOSTS
from navin.generated.results.fixes import Changed, FileChange, FixRun
from navin.spec_support.numbers import counted
from navin.storage.system import typed

DONE = {"set": "written to", "add": "added to", "mend": "mended in", "remove": "removed from"}
UNDONE = {"set": "taken out of", "add": "taken out of", "mend": "restored in", "remove": "put back into"}


def offer(offer: FixOffer | Changed) -> Iterator[str]:
    yield ""
    if isinstance(offer, FixOffer):
        yield from _proposal(offer)
    else:
        yield from _undoing(offer)


def _proposal(offer: FixOffer) -> Iterator[str]:
    proposal = offer.proposal
    if introduction := offer.introduction:
        step = f"{introduction.number}/{introduction.of} "
        if introduction.finding:
            yield from scan_view.finding(introduction.finding, step)
        elif proposal.removal:
            yield Heading(step + REMOVAL_MEANINGS[proposal.removal])
        else:
            yield Heading(f"{step}A setting has broken.")
        for call in introduction.calls:
            yield from ("", *scan_view.real_call(call))
        yield ""
    if setting := proposal.setting:
        yield from _setting(setting.host, setting.remedy.does, setting.side_effects)
        yield ""
    for change in offer.changes:
        yield from diff(change)
    if proposal.could_be_personal:
        yield f"  {proposal.note} Say no to get a personal line instead."
    elif proposal.note:
        yield f"  {proposal.note}"
    if offer.problem:
        yield f"  {offer.problem}"


def _setting(host: str, does: str, side_effects: list[str]) -> Iterator[str]:
    yield from parts.wrapped(f"A setting for {HOSTS[host].title}: {does}", "  ")
    for side_effect in side_effects:
        yield from parts.wrapped(side_effect, "  - ")


def _undoing(preview: Changed) -> Iterator[str]:
    for file in preview["files"]:
        yield from diff(file)
    if note := offered_again(preview):
        yield f"  {note}"


def offered_again(undone: Changed) -> str:
    dismissed = [change["id"] for change in undone["changes"] if change["action"] == "dismiss"]
    return f"These will be offered again: {', '.join(dismissed)}" if dismissed else ""


def diff(change: FileChange) -> Iterator[str]:
    yield f"  {parts.short(change['file'])} ({AUDIENCE_MEANINGS[change['audience']]})"
    for line in change["diff"]:
        style = {"+": Added, "-": Removed}.get(line[0], str)
        yield style(f"    {line}".rstrip())
    if change["note"]:
        yield f"  {change['note']}"


def report(run: FixRun) -> Iterator[str]:
    if run["reviewed"]:
        yield ""
    yield Heading(_headline(run))
    yield from dict.fromkeys(_changes(run))
    if not run["reviewed"]:  # a person who was asked has seen every diff
        for file in run["files"]:
            yield from ("", *diff(file))
        for setting in run["settings"]:
            yield from ("", *_setting(setting["host"], setting["does"], setting["side_effects"]))
    yield from _left(run)

    commands = list(_commands(run))
    if commands or run["notes"]:
        yield ""
    yield from parts.labelled("note", *run["notes"])
    option = "" if run["global"] else parts.project_option(run["project"])
    for label, words in commands:
        yield from parts.labelled(label, typed.join(words) + option)


def _changes(run: FixRun) -> Iterator[str]:
    for change in run["changes"]:
        if change["action"] == "decline":
            yield f"  {change['id']}: no longer declined"
        elif change["file"] is None:
            yield f"  {change['id']}: {'offered again from now on' if run['undo'] else 'never offered again'}"
        elif run["reviewed"]:
            verb = (UNDONE if run["undo"] else DONE)[change["action"]]
            yield f"  {change['id']}: {verb} {parts.short(change['file'])}"


def _headline(run: FixRun) -> str:
    if not run["changes"]:
        if any(own["why"] != "done" for own in run["left"]):
            return "Nothing was changed."
        return f"There is nothing to {'undo' if run['undo'] else 'fix'}."
    count = counted(len({change["id"] for change in run["changes"]}), "change")
    if run["dry_run"]:
        is_unconfirmed = not run["ok"] and run["error"] == "confirmation_needed"
        why = ", because there is no terminal to ask at" if is_unconfirmed else ""
        return f"Nothing was changed{why}. navin would {'take back' if run['undo'] else 'make'} {count}:"
    if run["undo"]:
        return f"Took back {count}."
    if all(change["file"] is None for change in run["changes"]):
        return f"Made {count}."
    return f"Made {count}. Your agent reads its {'settings' if run['settings'] else 'instructions'} when a session starts."


def _left(run: FixRun) -> Iterator[str]:
    for why, meaning in LEFT_MEANINGS.items():
        if left := [own for own in run["left"] if own["why"] == why]:
            yield from ("", meaning)
            yield from (f"  {own['id']}: {own['detail']}".removesuffix(": ") for own in left)


def _commands(run: FixRun) -> Iterator[tuple[str, list[str]]]:
    base = ["navin", "fix", "--global"] if run["global"] else ["navin", "fix"]
    again = [*base, "--undo"] if run["undo"] else [*base]
    if run["with_settings"] and not run["undo"]:
        again.append("--settings")
    again += ["--with-removed"] if "with_removed" in run else parts.from_options(run["paths"])
    learned = [own["id"] for own in run["left"] if own["why"] == "not_routine"]
    if run["dry_run"] and run["changes"]:
        yield "to review", [*again, *run["ids"]]
        if not run["global"]:
            shown = run["ids"] if run["undo"] else dict.fromkeys(change["id"] for change in run["changes"])
            yield "to accept", [*again, "--yes", *shown]
    elif learned:
        yield "to accept", [*again, "--yes", *learned]
    if run["changes"] and not (run["dry_run"] or run["undo"]):
        yield "to undo", [*base, "--undo"]
