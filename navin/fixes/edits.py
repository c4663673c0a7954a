"""Turns a proposal, or a fix that is to be undone, into new texts for files, and writes them."""

import difflib
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from navin.calls.masking import masked
from navin.errors import Refusal
from navin.fixes import block, markdown, mending
from navin.fixes.files import encoded, real
from navin.fixes.places import Place, Places
from navin.fixes.proposals import Proposal
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import MAX_BLOCK_LINES, NOTES
from navin.storage import git
from navin.storage.disk import digest_text


class Edit(NamedTuple):
    """The whole text of a file before and after a change, and the ledger's record of that change."""

    place: Place
    before: str
    after: str
    fix: Fix
    note: str = ""


class Editor:
    """Works out and writes the edits of one run."""

    def __init__(self, places: Places, run: str, worktree: str) -> None:
        self._places = places
        self._files = places.files
        self._run = run
        self._worktree = worktree

    def edits(self, proposal: Proposal, done: Sequence[Fix]) -> list[Edit]:
        edits = []
        for place in proposal.places:
            text, fix = self._files.editable_text(place.path), self.fix(proposal, place.path)
            # The last line to go may not be the first that came, so each knows what the first one found.
            earlier = [own for own in done if own.file == fix.file and own.worktree == fix.worktree]
            fix.created = not place.path.exists() or any(own.created for own in earlier)
            fix.had_block = any(own.had_block for own in earlier)
            make = {"add": self._added, "mend": self._mended, "remove": self._removed}[proposal.action]
            edits.append(make(proposal, Edit(place, text, text, fix)))
        return [edit for edit in edits if edit.after != edit.before]

    def reversal(self, fix: Fix) -> Edit | None:
        """The edit that takes a fix back, or None if its line has been changed since."""
        path = self._files.checkout / fix.file
        text, wrapper = self._files.editable_text(path), self._places.wrapper(path)
        own = [entry for entry in block.entries(text) if entry.id == fix.id]
        same = [entry for entry in own if digest_text(entry.line) == fix.digest and not entry.has_sub_points]
        if fix.action == "mend":
            after = mending.restored(text, fix)
        elif fix.action == "add":
            after = block.without(text, same[0], wrapper, fix.had_block) if same else None
        else:
            after = None if own else self._with_line(path, text, fix.line)
        if after is None:
            return None
        return Edit(Place(path, self._places.audience(path)), text, after, fix)

    def check(self, edit: Edit) -> None:
        if self._files.editable_text(edit.place.path) != edit.before:
            raise _changed_meanwhile(edit.place.path)

    def write(self, edit: Edit, undoes: bool) -> None:
        """Git ignores a personal file before it has its first byte, and until it is gone."""
        path = real(edit.place.path)
        is_kept_out = self._files.holds(path) and self._places.is_personal(path) and not self._files.dry_run
        if is_kept_out and edit.after:
            git.ignore(path)
        # A file that navin created goes with its last line.
        self._files.write(path, edit.after, delete_if_empty=edit.fix.created, undoes=undoes)
        if is_kept_out and not path.exists():
            git.stop_ignoring(path)

    def fix(self, proposal: Proposal, path: Path | None = None) -> Fix:
        last = proposal.finding.last if proposal.finding else ""
        file = self._files.name(path) if path else ""
        return Fix(
            run=self._run,
            id=proposal.id,
            action=proposal.action,
            last=last,
            worktree=self._worktree,
            file=file,
            hosts=self._places.readers(path) if path else [],
            before=list(proposal.before),
            was_idle=proposal.is_idle,
        )

    def _added(self, proposal: Proposal, edit: Edit) -> Edit:
        path, text, fix = edit.place.path, edit.before, edit.fix
        if any(entry.id == proposal.id for entry in block.entries(text)):
            return edit
        if why := self._places.obstacle(path):
            raise Refusal("bad_instructions", why)
        if block.size(text) >= MAX_BLOCK_LINES:
            raise Refusal(
                "block_full", f"the block in {fix.file} has {MAX_BLOCK_LINES} lines; delete one to make room"
            )
        line = block.tagged(proposal.id, proposal.text, proposal.is_edited)
        after = self._with_line(path, text, line)
        mistake = proposal.finding and proposal.finding.mistakes[0]
        fix.digest = digest_text(line)
        fix.was_absent = bool(mistake and mistake.kind == "program" and not shutil.which(mistake.name))
        fix.had_block = block.has_empty_block(text) or (fix.had_block and bool(block.spans(text)))
        hosts = " and ".join(self._places.too_long_for(path, after, with_sub_folders=True))
        return edit._replace(after=after, note=NOTES["too long"].format(host=hosts) if hosts else "")

    def _with_line(self, path: Path, text: str, line: str) -> str:
        wrapper = self._places.wrapper(path)
        # Room for a full block, so that later lines are read too.
        is_long = self._places.too_long_for(path, block.with_line(text, line * MAX_BLOCK_LINES, wrapper))
        return block.with_line(text, line, wrapper, on_top=bool(is_long))

    def _removed(self, proposal: Proposal, edit: Edit) -> Edit:
        same = [entry for entry in block.entries(edit.before) if entry.line == proposal.text]
        if not same or same[0].has_sub_points:
            return edit
        edit.fix.line = proposal.text
        wrapper = self._places.wrapper(edit.place.path)
        return edit._replace(after=block.without(edit.before, same[0], wrapper, edit.fix.had_block))

    def _mended(self, proposal: Proposal, edit: Edit) -> Edit:
        assert proposal.mend
        mend, fix, lines = proposal.mend, edit.fix, markdown.lines_of(edit.before)
        at = mend.line.number - 1
        if at >= len(lines) or lines[at].rstrip() != mend.line.text:
            raise _changed_meanwhile(edit.place.path)
        fix.number, fix.digest, fix.swaps = mend.line.number, digest_text(mend.text), mend.swaps
        fix.copies = len(mending.copies(edit.before, fix.digest))
        lines[at] = mend.text + lines[at].removeprefix(mend.line.text)
        return edit._replace(after=markdown.joined(edit.before, lines))


def diff(edit: Edit) -> Iterator[str]:
    """A unified diff with one line of context, and with the secrets in a person's own lines masked."""
    before, after = (
        [line.rstrip("\r\n") for line in markdown.lines_of(text)] for text in (edit.before, edit.after)
    )
    lines = list(difflib.unified_diff(before, after, lineterm="", n=1))[2:]
    theirs = [at for at, line in enumerate(lines) if not _is_navins(line)]
    for at, text in zip(theirs, masked([_shown(lines[at][1:]) for at in theirs]), strict=True):
        lines[at] = lines[at][0] + text
    return iter(lines)


def readable(line: str) -> str:
    return masked([_shown(line)])[0]


def _is_navins(diff_line: str) -> bool:
    """Whether a line needs no masking. One that is being added needs none, since its writer must see it whole."""
    entry = block.entry_in(diff_line[1:])
    return diff_line.startswith("@@") or bool(entry and (diff_line.startswith("+") or not entry.is_edited))


def _shown(line: str) -> str:
    return encoded(line).decode(errors="replace")


def _changed_meanwhile(path: Path) -> Refusal:
    return Refusal("bad_instructions", f"{real(path)} changed meanwhile; run the command again")
