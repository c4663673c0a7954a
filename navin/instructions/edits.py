"""Turns a proposal, or a fix that is to be undone, into new texts for files, and writes them."""

import difflib
import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from navin.calls.masking import masked
from navin.errors import Refusal
from navin.generated.calls.excerpts import MAX_END_CHARS
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import MAX_BLOCK_LINES
from navin.instructions import block, mending, search
from navin.instructions.files import real
from navin.instructions.places import Place, Places
from navin.instructions.proposals import Proposal
from navin.integrations.hosts.commands import own_python
from navin.storage import git
from navin.storage.disk import digest_text


class Edit(NamedTuple):
    place: Place
    before: str
    after: str
    fixes: list[Fix]
    note: str = ""


class Editor:
    def __init__(self, places: Places, run: str, worktree: str) -> None:
        self._places, self._files, self._run, self.worktree = places, places.files, run, worktree
        self.notes: list[str] = []

    def edits(self, proposal: Proposal) -> list[Edit]:
        make = {"add": self._added, "mend": self._mended, "remove": self._removed}[proposal.action]
        edits = (make(proposal, place, self._files.editable_text(place.path)) for place in proposal.places)
        return [edit for edit in edits if edit.after != edit.before]

    def reversal(self, fix: Fix) -> Edit | None:
        """None if the line has been changed since."""
        path = self._files.checkout / fix.file
        text, wrapper = self._files.editable_text(path), self._places.wrapper(path)
        own = [entry for entry in block.entries(text) if entry.id == fix.id]
        same = [entry.line for entry in own if digest_text(entry.line) == fix.digest]
        if fix.action == "mend":
            after = mending.restored(text, fix)
        elif fix.action == "add":
            after = block.without_line(text, same[0], wrapper) if same else None
        else:
            after = None if own else self._with_line(path, text, fix.line)
        return None if after is None else Edit(Place(path, self._places.audience(path)), text, after, [fix])

    def write(self, edit: Edit, done: list[Fix]) -> None:
        """A file that navin created goes with its last line."""
        path, name = real(edit.place.path), self._files.name(edit.place.path)
        if self._files.editable_text(edit.place.path) != edit.before:
            raise Refusal("bad_instructions", f"{path} changed meanwhile; run the command again")
        was_created = any(fix.created and fix.file == name for fix in done)
        uses_git = self._files.holds(path) and edit.place.audience != "global" and not self._files.dry_run
        if uses_git and edit.place.audience == "personal":
            git.set_ignored(path, bool(edit.after) or not was_created)
        elif uses_git:
            self._set_merging(path, edit)
        self._files.write(path, edit.after, was_created)

    def fix(self, proposal: Proposal, path: Path | None = None) -> Fix:
        last = proposal.finding.report()["last"] if proposal.finding else ""
        file = self._files.name(path) if path else ""
        return Fix(
            run=self._run,
            id=proposal.id,
            action=proposal.action,
            last=last,
            worktree=self.worktree,
            file=file,
            sessions_before=proposal.before.sessions,
            mistakes_before=proposal.before.mistakes,
            was_idle=proposal.is_idle,
        )

    def _added(self, proposal: Proposal, place: Place, text: str) -> Edit:
        if any(entry.id == proposal.id for entry in block.entries(text)):
            return Edit(place, text, text, [])
        if block.size(text) >= MAX_BLOCK_LINES:
            name = self._files.name(place.path)
            raise Refusal(
                "block_full", f"the block in {name} has {MAX_BLOCK_LINES} lines; delete one to make room"
            )
        line = block.tagged(proposal.id, proposal.text, proposal.is_edited)
        after, fix = self._with_line(place.path, text, line), self.fix(proposal, place.path)
        fix.digest, fix.created = digest_text(line), not place.path.exists()
        mistake = proposal.finding and proposal.finding.mistakes[0]
        fix.was_absent = bool(mistake and mistake.kind == "program" and not shutil.which(mistake.name))
        hosts = " and ".join(self._places.too_long_for(place.path, after))
        return Edit(
            place,
            text,
            after,
            [fix],
            hosts and f"{hosts} reads only the start of {fix.file}, since it is so long.",
        )

    def _with_line(self, path: Path, text: str, line: str) -> str:
        wrapper = self._places.wrapper(path)
        # Room for a full block, so that later lines are read too.
        is_long = self._places.too_long_for(path, block.with_line(text, line * MAX_BLOCK_LINES, wrapper))
        return block.with_line(text, line, wrapper, on_top=bool(is_long))

    def _removed(self, proposal: Proposal, place: Place, text: str) -> Edit:
        if all(entry.line != proposal.text for entry in block.entries(text)):
            return Edit(place, text, text, [])
        fix = self.fix(proposal, place.path)
        fix.line = proposal.text
        return Edit(
            place, text, block.without_line(text, proposal.text, self._places.wrapper(place.path)), [fix]
        )

    def _mended(self, proposal: Proposal, place: Place, text: str) -> Edit:
        assert proposal.finding
        lines, fixes = block.lines_of(text), []
        searched = list(search.lines_in(place.path, text))
        for line, spans in mending.wrong_names(searched, proposal.finding, self._files.checkout):
            fixes.append(fix := self.fix(proposal, place.path))
            new, fix.swaps = mending.mended(line, spans, proposal.finding, proposal.text)
            fix.number, fix.digest = line.number, digest_text(new)
            lines[line.number - 1] = new + lines[line.number - 1].removeprefix(line.text)
        return Edit(place, text, block.joined(text, lines), fixes)

    def _set_merging(self, path: Path, edit: Edit) -> None:
        """Two people's new lines often land on one spot, which git alone calls a conflict."""
        if block.size(edit.after) > block.size(edit.before):
            prepare = shlex.join([own_python(), "-EP", "-m", "navin.hook.merge"]).replace("%", "%%")
            merge = "git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B"
            if git.add_merge_driver(path, f"{prepare} %O %A %B 2>/dev/null; {merge}"):
                name = self._files.name(path)
                self.notes.append(
                    f"In this clone, git now merges navin's lines in {name} with a teammate's by itself."
                )
        elif block.size(edit.before) and not block.size(edit.after):
            git.remove_merge_driver(path)


def diff(edit: Edit) -> Iterator[str]:
    """With one line of context, and with the secrets in a person's own lines masked."""
    before, after = (
        [line.rstrip("\r\n") for line in block.lines_of(text)] for text in (edit.before, edit.after)
    )
    for line in list(difflib.unified_diff(before, after, lineterm="", n=1))[2:]:
        is_ours = line.startswith("@@") or block.entry_in(line)
        yield line if is_ours else line[0] + readable(line[1:])


def readable(line: str) -> str:
    return masked([line[:MAX_END_CHARS].encode(errors="surrogateescape").decode(errors="replace")])[0]
