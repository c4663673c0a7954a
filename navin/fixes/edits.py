"""Turns a proposal, or a fix that is to be undone, into new texts for files, and writes them."""

import shutil
import stat
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from navin.errors import Refusal
from navin.fixes import block, markdown, mending
from navin.fixes.files import real
from navin.fixes.places import Place, Places
from navin.fixes.proposals import Proposal
from navin.fixes.settings.parts import Part
from navin.fixes.settings.standing import part_of
from navin.fixes.settings.ways import Setting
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
        if proposal.setting:
            return self._set(proposal, proposal.setting, done)
        make = {"add": self._added, "mend": self._mended, "remove": self._removed}[proposal.action]
        edits = [make(proposal, self._unchanged(proposal, place, done)) for place in proposal.places]
        return [edit for edit in edits if edit.after != edit.before]

    def reversal(self, fix: Fix) -> Edit | None:
        """The edit that takes a fix back, or None if its line has been changed since."""
        path = self._files.checkout / fix.file
        if fix.action == "set":
            text = self._files.editable_text(path)
            restored = part_of(fix, self._files).taken_from(text, fix.new_tables)
            return None if restored is None else Edit(self._places.of_setting(path), text, restored, fix)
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
        is_setting = edit.fix.action == "set"
        if is_setting:
            is_personal = edit.place.audience == "personal"
        else:
            is_personal = self._files.holds(path) and self._places.is_personal(path)
        is_kept_out = is_personal and not self._files.dry_run
        is_ignored_already = is_setting and path.exists() and not git.could_commit(path)
        if is_kept_out and edit.after and not is_ignored_already:
            git.ignore(path)
        # A file that navin created goes with its last line.
        self._files.write(path, edit.after, delete_if_empty=edit.fix.created, undoes=undoes)
        if is_kept_out and is_setting and edit.after.startswith("#!"):
            path.chmod(path.stat().st_mode | stat.S_IXUSR)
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

    def _unchanged(self, proposal: Proposal, place: Place, done: Sequence[Fix]) -> Edit:
        text, fix = self._files.editable_text(place.path), self.fix(proposal, place.path)
        # The last line to go may not be the first that came, so each knows what the first one found.
        earlier = [own for own in done if own.file == fix.file and own.worktree == fix.worktree]
        fix.created = not place.path.exists() or any(own.created for own in earlier)
        fix.had_block = any(own.had_block for own in earlier)
        fix.new_tables = max((own.new_tables for own in earlier), default=0)
        return Edit(place, text, text, fix)

    def _set(self, proposal: Proposal, setting: Setting, done: Sequence[Fix]) -> list[Edit]:
        """One edit for each part that is missing. Several may follow one another in one file."""
        edits, texts = [], dict[Path, str]()
        for part in setting.parts:
            edit = self._unchanged(proposal, self._places.of_setting(part.path), done)
            before = texts.get(part.path, edit.before)
            if not part.is_in(before):
                texts[part.path], new_tables = part.put_into(before)
                fix = edit.fix
                fix.setting, fix.hosts, fix.line = setting.remedy.id, [setting.host], part.line
                fix.new_tables = max(fix.new_tables, new_tables)
                fix.digest = _digest_in(texts[part.path], part)
                edits.append(edit._replace(before=before, after=texts[part.path]))
        for edit in edits[1:]:
            edit.fix.before = []  # one record of the sessions is enough
        return edits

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


def _digest_in(text: str, part: Part) -> str:
    """The hash of a line by which the ledger can tell that a part was written."""
    lines = [line.rstrip() for line in markdown.lines_of(text) if part.spelling[-1] in line]
    return digest_text(lines[-1])


def _changed_meanwhile(path: Path) -> Refusal:
    return Refusal("bad_instructions", f"{real(path)} changed meanwhile; run the command again")
