"""What `navin fix` offers, and what it did."""

from collections.abc import Iterator

from navin.cli import parts, scan_view
from navin.cli.text import Added, Heading, Removed
from navin.generated.fixes.settings import LEFT_MEANINGS, REMOVAL_MEANINGS
from navin.operations import Report
from navin.spec_support.numbers import counted
from navin.storage.system import typed

AUDIENCES = {
    "shared": "shared with your team",
    "personal": "only for you, and kept out of git",
    "global": "for all your projects",
}
DONE = {"add": "added to", "mend": "mended in", "remove": "removed from"}
UNDONE = {"add": "taken out of", "mend": "restored in", "remove": "put back into"}


def offer(offer: Report) -> Iterator[str]:
    yield ""
    if "finding" in offer:  # it is left out of any further question about the same one
        step = f"{offer['number']}/{offer['of']} "
        if offer["finding"]:
            yield from scan_view.finding(offer["finding"], step)
        else:
            yield Heading(step + REMOVAL_MEANINGS[offer["removal"]])
        for call in offer["shown"]:
            yield from ("", *scan_view.real_call(call))
        yield ""
    for change in offer["changes"]:
        yield from diff(change)
    yield from (f"  {text}" for text in (offer.get("note"), offer.get("problem")) if text)


def diff(change: Report) -> Iterator[str]:
    yield f"  {parts.short(change['file'])} ({AUDIENCES[change['audience']]})"
    for line in change["diff"]:
        yield {"+": Added, "-": Removed}.get(line[0], str)(f"    {line}".rstrip())
    if change["note"]:
        yield f"  {change['note']}"


def report(run: Report) -> Iterator[str]:
    changes, was_seen = run["changes"], run["reviewed"]
    yield from [""] * was_seen
    yield Heading(_headline(run))
    for change in changes:
        if not change["file"]:
            yield f"  {change['id']}: {'offered again from now on' if run['undo'] else 'never offered again'}"
        elif was_seen:
            verb = (UNDONE if run["undo"] else DONE)[change["action"]]
            yield f"  {change['id']}: {verb} {parts.short(change['file'])}"
    for file in () if was_seen else run["files"]:
        yield from ("", *diff(file))
    yield from _left(run)
    commands = list(_commands(run))
    if commands or run["notes"]:
        yield ""
    yield from parts.labelled("note", *run["notes"])
    for label, words in commands:
        yield from parts.labelled(
            label, typed.join(words) + parts.project_option(run["project"]) * (not run["global"])
        )


def _headline(run: Report) -> str:
    count = counted(len({change["id"] for change in run["changes"]}), "change")
    if not run["changes"]:
        is_open = any(own["why"] != "done" for own in run["left"])
        return (
            "Nothing was changed." if is_open else f"There is nothing to {'undo' if run['undo'] else 'fix'}."
        )
    if run["dry_run"]:
        why = ", because there is no terminal to ask at" * (run.get("error") == "confirmation_needed")
        return f"Nothing was changed{why}. navin would {'take back' if run['undo'] else 'make'} {count}:"
    return (
        f"Took back {count}."
        if run["undo"]
        else f"Made {count}. Your agent reads its instructions when a session starts."
    )


def _left(run: Report) -> Iterator[str]:
    for why, meaning in LEFT_MEANINGS.items():
        if left := [own for own in run["left"] if own["why"] == why]:
            yield from ("", meaning)
            yield from (f"  {own['id']}: {own['detail']}".removesuffix(": ") for own in left)


def _commands(run: Report) -> Iterator[tuple[str, list[str]]]:
    base = ["navin", "fix", *["--global"] * run["global"]]
    again = [*base, *["--undo"] * run["undo"], *(word for path in run["paths"] for word in ("--from", path))]
    learned = [own["id"] for own in run["left"] if own["why"] == "not_routine"]
    if run["dry_run"] and run["changes"]:
        shown = run["ids"] if run["undo"] else dict.fromkeys(change["id"] for change in run["changes"])
        yield "to review", [*again, *run["ids"]]
        yield from [("to accept", [*again, "--yes", *shown])] * (not run["global"])
    elif learned:
        yield "to accept", [*again, "--yes", *learned]
    if run["changes"] and not (run["dry_run"] or run["undo"]):
        yield "to undo", [*base, "--undo"]
