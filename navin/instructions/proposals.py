"""What could be done about each finding, and which lines have outlived their cause."""

import re
import shutil
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from navin.generated.causes import DEFAULTS
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import BLOCK, Action
from navin.instructions import block, mending, search
from navin.instructions.effects import Measured, Meter
from navin.instructions.places import Audience, Place, Places
from navin.learners.world import effects
from navin.learners.world.findings import Finding
from navin.learners.world.intervals import Share
from navin.learners.world.mistakes import Mistake
from navin.learners.world.standing import has_appeared
from navin.learners.world.wording import instruction
from navin.storage import git
from navin.storage.clock import now

_NAME = re.compile(r"`([^`]+)`")


class Proposal(NamedTuple):
    id: str
    action: Action
    places: list[Place]
    text: str  # the line or, for a mend, the right name; empty if navin knows none
    finding: Finding | None = None
    note: str = ""
    is_routine: bool = False  # `--yes` takes it without its being named
    is_edited: bool = False
    before: Share = Share()  # the sessions so far, for `navin effect`
    is_idle: bool = False  # a removal of a line that changed nothing


class Planner:
    def __init__(self, places: Places, done: Sequence[Fix], meter: Meter | None = None) -> None:
        """Without a `meter`, the sessions are not one project's."""
        self._meter = meter
        self.places, self._files, self._done, self._everywhere = places, places.files, done, places.everywhere

    @cached_property
    def lines(self) -> list[search.Line]:
        own = [path for host in self.places.agents for path in self.places.loaded_by(host)]
        paths = self._files.with_imports(
            own if self._everywhere else [*search.instruction_files(self._files), *own]
        )
        return [line for path in paths for line in search.lines_in(path, self._files.text(path))]

    def entries(self, hosts: Collection[str]) -> dict[Path, list[block.Entry]]:
        """The lines that some hosts load, by file."""
        paths = dict.fromkeys(path for host in hosts for path in self.places.loaded_by(host))
        return {path: found for path in paths if (found := block.entries(self._files.text(path)))}

    def fixed_in(self, finding: Finding, makers: Collection[str]) -> list[str]:
        """The files that settle it, if it needs nothing more. `makers` are the hosts that made the mistake."""
        hosts = self._hosts(finding, makers)
        files = [] if self._untold(finding, hosts) else self._holding(finding.id, hosts)
        settled = [fix.file for fix in self._done if fix.id == finding.id and self._settles(fix, finding)]
        return list(dict.fromkeys([*map(self._files.name, files), *settled]))

    def offers(self, finding: Finding, makers: Collection[str], is_seen: bool) -> list[Proposal]:
        """The better one first. `is_seen` says whether a person will read it before it is written."""
        if any(
            fix.action == "mend" and fix.id == finding.id and self._settles(fix, finding)
            for fix in self._done
        ):
            return []
        hosts = self._untold(finding, self._hosts(finding, makers))
        is_private = finding.names_a_machine_path or (finding.names_an_address and not is_seen)
        mends = [self._mend(finding, is_private)] if mending.right_name(finding) else []
        audience: Audience = "personal" if is_private or finding.scope == "machine" else "shared"
        places = self.places.choose(hosts, "global" if self._everywhere else audience)
        text = instruction(finding.mistakes[0], finding.repairs) or ""
        is_routine = finding.report()["fix_from"] == "catalogue"
        adds = [
            Proposal(finding.id, "add", places, text, finding, self._caution(finding, is_seen), is_routine)
        ]
        before = effects.before(self._meter.survey, finding.id, now()) if self._meter else Share()
        return [
            own._replace(before=before)
            for own in [mend for mend in mends if mend.places] + adds * bool(hosts)
        ]

    @cached_property
    def measured(self) -> dict[str, Measured]:
        return {own.fixes[0].id: own for own in self._meter.measure(self._done)} if self._meter else {}

    def removals(self, findings: Sequence[Finding]) -> Iterator[Proposal]:
        """A mistake that has merely stopped is no reason, since the line may be what stops it."""
        known = {found.id: found for found in findings}
        for path, entries in self.entries(self.places.agents).items():
            for entry in entries:
                own = [fix for fix in self._done if (fix.id, fix.action) == (entry.id, "add")]
                why, holds_for_all = self._why_gone(entry, known.get(entry.id), own)
                idle = self.measured[entry.id].why_remove if entry.id in self.measured and not why else ""
                if (
                    (why or idle)
                    and not entry.is_edited
                    and (self._everywhere or path not in self.places.global_files)
                ):
                    place = Place(path, self.places.audience(path))
                    yield Proposal(
                        entry.id,
                        "remove",
                        [place],
                        entry.line,
                        known.get(entry.id),
                        why or f"It costs tokens in every prompt, and {idle}.",
                        (bool(own) or holds_for_all) and not idle,
                        is_idle=bool(idle),
                    )

    def _why_gone(self, entry: block.Entry, finding: Finding | None, own: list[Fix]) -> tuple[str, bool]:
        """Also whether that is so in every clone. The line itself names its cause, since transcripts expire."""
        for name in (name.removeprefix("./") for name in _NAME.findall(entry.text)):
            for cause in (DEFAULTS["not_found path"], DEFAULTS["not_found program"]):
                if (path := Mistake(cause, "path", name)).id != entry.id:
                    continue
                if has_appeared(path, self._files.checkout):
                    return f"`{name}` exists now.", git.tracks(self._files.checkout / name)
                if any(fix.was_absent for fix in own) and shutil.which(name):
                    return f"`{name}` is on your PATH now.", False
        return "The call has worked in a later session." * bool(finding and finding.is_mended), False

    def _hosts(self, finding: Finding, makers: Collection[str]) -> list[str]:
        """One host's sandbox is nothing to another. No file is created for a host that never made the mistake."""
        agents, is_shared = self.places.agents, finding.scope != "machine"
        return [
            host for host in agents if host in makers or (is_shared and self.places.has_shared(host))
        ] or agents

    def _holding(self, id_: str, hosts: Collection[str]) -> list[Path]:
        return [
            path for path, entries in self.entries(hosts).items() if any(entry.id == id_ for entry in entries)
        ]

    def _untold(self, finding: Finding, hosts: list[str]) -> list[str]:
        return [host for host in hosts if not self._holding(finding.id, [host])]

    def _settles(self, fix: Fix, finding: Finding) -> bool:
        text = self._files.text(self._files.checkout / fix.file)
        if (
            fix.action == "add"
        ):  # the block is there and the line is not, so the person reworded or deleted it
            return BLOCK["end"] in text.lower() and all(entry.id != fix.id for entry in block.entries(text))
        is_there = fix.action == "remove" or (fix.action == "mend" and not self._is_wrong_in(fix, finding))
        return fix.was_idle or (is_there and finding.report()["last"] <= fix.last)

    def _is_wrong_in(self, fix: Fix, finding: Finding) -> bool:
        places = self._mend(finding, False).places if mending.right_name(finding) else []
        return any(self._files.name(place.path) == fix.file for place in places)

    def _mend(self, finding: Finding, is_private: bool) -> Proposal:
        paths = dict.fromkeys(
            line.path for line, _ in mending.wrong_names(self.lines, finding, self._files.checkout)
        )
        places = [Place(path, self.places.audience(path)) for path in paths]
        allowed = ["global"] if self._everywhere else ["personal", *["shared"] * (not is_private)]
        places = [place for place in places if place.audience in allowed]
        is_shared = finding.scope == "machine" and any(place.audience == "shared" for place in places)
        note = "This is about your machine, and teammates load this file too. Say no to get a personal line instead."
        return Proposal(
            finding.id, "mend", places, mending.right_name(finding) or "", finding, note * is_shared
        )

    def _caution(self, finding: Finding, is_seen: bool) -> str:
        if not finding.names_an_address or finding.scope == "machine" or self._everywhere:
            return "" if mending.right_name(finding) else self._contradiction(finding)
        if is_seen:
            return "This line names a host or an address, and the file may be public."
        return "This line names a host or an address, so without a review it stays out of the shared file."

    def _contradiction(self, finding: Finding) -> str:
        places = [
            f"{self._files.name(line.path)}:{line.number}" for line in search.sources(self.lines, finding)
        ]
        name = finding.mistakes[0].spelling
        return (
            f"{places[0]} still names `{name}`. If you know what is right, correct that line."
            if places
            else ""
        )
