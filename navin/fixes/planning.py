"""What could be done about each finding, for which agents, and whether it is done already."""

from collections.abc import Collection, Sequence
from functools import cache, cached_property
from itertools import islice
from pathlib import Path

from navin.findings.finding import Finding
from navin.fixes import block, mending, removals, search
from navin.fixes.effects import Measured, Meter
from navin.fixes.passages import Document
from navin.fixes.places import Place, Places
from navin.fixes.presence import Presence
from navin.fixes.proposals import Proposal
from navin.generated.calls.names import ADDRESS
from navin.generated.fixes.prose import MAX_MENDS
from navin.generated.fixes.records import Fix, PastSession
from navin.generated.fixes.settings import MACHINE_PATH, NOTES, READ_TOOL


class Planner:
    """Works out the proposals for a finding from the instructions as they are.

    `makers` are the hosts that made a mistake. `is_seen` says whether a person reads a change before it is made.
    """

    def __init__(self, places: Places, done: Sequence[Fix], meter: Meter | None = None) -> None:
        """There is no `meter` for the findings of a whole machine, whose effect cannot be measured."""
        self._meter = meter
        self._done = done
        self._files = places.files
        self._everywhere = places.everywhere
        self.places = places
        self.presence = Presence(places, done)
        self._documents: list[Document] | None = None
        self._loaded_by = cache(self.presence.loaded_by)

    @property
    def documents(self) -> list[Document]:
        if self._documents is None:
            self._documents = self._read()
        return self._documents

    def read_again(self) -> None:
        self._documents = None
        self._loaded_by.cache_clear()

    def fixed_in(self, finding: Finding, makers: Collection[str]) -> list[str]:
        """The files that settle it, if it needs nothing more."""
        hosts = self._hosts(finding, makers)
        lines = self._lines_of(finding, hosts)
        if any(removals.is_offered_as_risky(self.places, path, entry, finding) for path, entry in lines):
            return []
        is_told = bool(lines) and not self._untold(finding, hosts)
        files = [self._files.name(path) for path, _ in lines] if is_told else []
        files += [fix.file for fix in self._done if self._was_reworded(fix, finding)]
        mended = self._mended(finding)
        if mended and not self._mends(finding, is_seen=True):
            files += mended
        return list(dict.fromkeys(files))

    def offers(self, finding: Finding, makers: Collection[str], is_seen: bool) -> list[Proposal]:
        """A mend for each line that is at fault, and then a new line, for the case that none is made."""
        mends = self._mends(finding, is_seen)
        if self._mended(finding) or not self._untold(finding, self._hosts(finding, makers)):
            return mends
        return [*mends, self.addition(finding, makers, is_seen)]

    def addition(self, finding: Finding, makers: Collection[str], is_seen: bool, typed: str = "") -> Proposal:
        """A new line: navin's own, or one that a person `typed`."""
        own = finding.line
        text = typed or own
        hosts = self._hosts(finding, makers)
        hosts = self._untold(finding, hosts) or hosts
        may_share, why = self._sharing(finding, text, is_seen)
        if may_share:
            places, notes = self.places.for_team(hosts, block.tagged(finding.id, text))
        else:
            places, notes = self.places.choose(hosts, "global" if self._everywhere else "personal"), []
        if any(finding.has_id(fix.id) and fix.was_idle for fix in self._done):
            notes.append(NOTES["was idle"])
        return Proposal(
            finding.id,
            "add",
            places,
            text,
            finding,
            " ".join(filter(None, [why, *notes, self._contradiction(finding)])),
            is_routine=bool(own)
            and not (finding.fix or finding.narrowed_name)
            and not self._was_taken_out(finding),
            is_edited=text != own,
            before=self._before(finding),
        )

    @cached_property
    def measured(self) -> dict[str, Measured]:
        return {own.fixes[0].id: own for own in self._meter.measure(self._done)} if self._meter else {}

    def removals(self, findings: Sequence[Finding]) -> list[Proposal]:
        return list(removals.offered(self.places, self._done, findings, self.measured))

    def _read(self) -> list[Document]:
        paths = [path for host in self.places.agents for path in self.places.loaded_by(host)]
        if not self._everywhere:
            paths = [*search.instruction_files(self._files), *paths]
        return [Document(path, self._files.text(path)) for path in self._files.with_imports(paths)]

    def _before(self, finding: Finding) -> list[PastSession]:
        return self._meter.before(finding.id) if self._meter else []

    def _hosts(self, finding: Finding, makers: Collection[str]) -> list[str]:
        """The hosts that should hear of a finding.

        One host's sandbox is nothing to another, and no file is created for a host that never made the mistake.
        """
        agents = self.places.agents
        is_shared = finding.scope != "machine"
        if READ_TOOL.search(finding.line):
            agents = [host for host in agents if self.places.has_read_tool(host)]
        hosts = [host for host in agents if host in makers or (is_shared and self.places.has_shared(host))]
        return hosts or agents

    def _lines_of(self, finding: Finding, hosts: Collection[str]) -> list[tuple[Path, block.Entry]]:
        return [
            (path, entry)
            for path, entries in self._loaded_by(tuple(hosts)).items()
            for entry in entries
            if finding.has_id(entry.id)
        ]

    def _untold(self, finding: Finding, hosts: list[str]) -> list[str]:
        """The hosts that load no line about it."""
        return [host for host in hosts if not self._lines_of(finding, [host])]

    def _mended(self, finding: Finding) -> list[str]:
        """The files with a mend after which the mistake has not been made again."""
        own = [fix for fix in self._done if finding.has_id(fix.id) and fix.action == "mend"]
        return [fix.file for fix in own if finding.last <= fix.last and self.presence.has(fix)]

    def _was_reworded(self, fix: Fix, finding: Finding) -> bool:
        """A line that has lost navin's comment is known by the name in it."""
        name = finding.mistakes[0].name
        if not finding.has_id(fix.id) or fix.action != "add" or not name:
            return False
        lines = block.inside(self.presence.text_of(fix))
        return any(search.holds(line, name) and not block.entry_in(line) for line in lines)

    def _was_taken_out(self, finding: Finding) -> bool:
        """Whether its line seems to have been removed on purpose. Plain `--yes` then does not put it back."""
        for fix in self._done:
            if not finding.has_id(fix.id):
                continue
            if fix.action == "remove" and (fix.was_idle or finding.last <= fix.last):
                return True
            if fix.action == "add" and block.size(self.presence.text_of(fix)) and not self.presence.has(fix):
                return True
        return False

    def _mends(self, finding: Finding, is_seen: bool) -> list[Proposal]:
        audiences = ["global"] if self._everywhere else ["personal"]
        # The line names the wrong path already, and a mend only respells it.
        may_share = not finding.names_a_machine_path and (is_seen or not finding.names_an_address)
        if may_share and not self._everywhere:
            audiences.append("shared")
        allowed = (
            mend
            for mend in mending.mends(self.documents, finding, self._files.checkout)
            if (is_seen or not mend.needs_a_look)
            and self.places.audience(mend.line.path) in audiences
            and not self.places.obstacle(mend.line.path)
        )
        return [self._mend(finding, mend) for mend in islice(allowed, MAX_MENDS)]

    def _mend(self, finding: Finding, mend: mending.Mend) -> Proposal:
        place = Place(mend.line.path, self.places.audience(mend.line.path))
        could_be_personal = finding.scope == "machine" and place.audience == "shared"
        return Proposal(
            finding.id,
            "mend",
            [place],
            finding.line,
            finding,
            NOTES["teammates"] if could_be_personal else "",
            could_be_personal=could_be_personal,
            before=self._before(finding),
            mend=mend,
        )

    def _sharing(self, finding: Finding, text: str, is_seen: bool) -> tuple[bool, str]:
        """Whether a line may go into a file that git tracks, and what the person should know about that."""
        if self._everywhere or finding.scope == "machine":
            return False, ""
        if finding.names_a_machine_path or MACHINE_PATH.search(text):
            return False, NOTES["machine path"]
        if finding.names_an_address or ADDRESS.search(text):
            return is_seen, NOTES["address seen" if is_seen else "address"]
        if any(path in text for path in finding.paths_new_to(self._files.checkout)):
            return is_seen, NOTES["new path seen" if is_seen else "new path"]
        return True, ""

    def _contradiction(self, finding: Finding) -> str:
        line = next(iter(search.sources(self.documents, finding)), None)
        if line is None:
            return ""
        place = f"{self._files.name(line.path)}:{line.number}"
        return NOTES["contradiction"].format(place=place)
