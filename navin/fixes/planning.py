"""What could be done about each finding, for which agents, and whether it is done already."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from navin.findings.finding import Finding
from navin.fixes import block, mending, removals, search
from navin.fixes.additions import Additions
from navin.fixes.effects import Measured, Meter
from navin.fixes.evidence import Evidence
from navin.fixes.instructions import Instructions
from navin.fixes.passages import Document
from navin.fixes.places import Place, Places
from navin.fixes.presence import Presence
from navin.fixes.proposals import Proposal, Reason
from navin.fixes.settings.planning import SettingsPlanner
from navin.generated.fixes.prose import MAX_MENDS
from navin.generated.fixes.records import Fix, PastSessions
from navin.generated.fixes.settings import NOTES
from navin.generated.remedies import REMEDIES
from navin.history.base import History


class Planner:
    """Works out the proposals for a finding from the instructions and the settings as they are.

    `is_seen` says whether a person reads a change before it is made, and `is_named` whether they asked for that finding.
    """

    def __init__(
        self, places: Places, done: Sequence[Fix], history: History, meter: Meter | None = None
    ) -> None:
        """There is no `meter` for the findings of a whole machine, whose effect cannot be measured."""
        self._meter = meter
        self._findings = history.survey.findings
        self._files = places.files
        self.done = done
        self.places = places
        self.presence = Presence(places, done)
        self.evidence = Evidence(history)
        self.instructions = Instructions(places, self.presence)
        self.settings = SettingsPlanner(places, self.presence, self.evidence)
        self.additions = Additions(self.instructions, self.settings, self.evidence, done)

    @property
    def documents(self) -> list[Document]:
        return self.instructions.documents

    def fixed_in(self, finding: Finding) -> list[str]:
        """The files that settle it, if it needs nothing more."""
        lines = self.instructions.lines_about(finding, self.additions.hosts(finding))
        if any(removals.is_offered_as_risky(self.places, path, entry, finding) for path, entry in lines):
            return []
        files = []
        if not self.additions.untold(finding):
            files += [*self.settings.ended(finding).values(), *(self._files.name(path) for path, _ in lines)]
        files += [fix.file for fix in self.done if self._was_reworded(fix, finding)]
        mended = self._mended(finding)
        if mended and not self._mends(finding, is_seen=True):
            files += mended
        return list(dict.fromkeys(files))

    def setting_offers(self, finding: Finding, is_wanted: bool) -> list[Proposal]:
        """Once a line deals with a finding, a setting is offered if it `is_wanted`, or the line has not been enough."""
        offers = self.settings.offers(finding)
        if is_wanted or not offers or not self.fixed_in(finding):
            return offers
        runs = [fix.run for fix in self.done if finding.has_id(fix.id)]
        repeating = self.evidence.makers(finding, after=max(runs)) if runs else set()
        return [offer for offer in offers if offer.setting and offer.setting.host in repeating]

    def line_offers(self, finding: Finding, is_seen: bool, is_named: bool) -> list[Proposal]:
        """A mend for each line that is at fault, and then a new line, for the case that none is made."""
        if (
            finding.needs_a_person
            or not self.additions.hosts(finding)
            or (self.fixed_in(finding) and not is_named)
        ):
            return []
        mends = self._mends(finding, is_seen)
        if self._mended(finding) or not self.additions.untold(finding):
            return mends
        if self.additions.objection(finding, is_named):
            return mends
        return [*mends, self.additions.proposal(finding, is_seen)]

    def why_no_line(self, finding: Finding, is_named: bool) -> Reason:
        """For a finding without such offers."""
        if files := self.fixed_in(finding):
            return Reason("done", ", ".join(files))
        if finding.needs_a_person:
            return Reason("needs_a_person", " ".join(filter(None, finding.sentences)))
        if self._mends(finding, is_seen=True):
            return Reason("needs_a_look")
        return self.additions.objection(finding, is_named) or Reason("needs_a_look")

    def was_declined(self, id_: str) -> bool:
        return any(fix.action == "decline" and id_ in (fix.id, *fix.aliases) for fix in self.done)

    def before(self, id_: str) -> list[PastSessions]:
        return self._meter.before(id_) if self._meter else []

    @cached_property
    def measured(self) -> dict[str, Measured]:
        if not self._meter:
            return {}
        done = sorted([*self.done, *self._also_ended()], key=lambda fix: fix.run)
        return {own.fixes[0].id: own for own in self._meter.measure(done)}

    def removals(self, findings: Sequence[Finding]) -> list[Proposal]:
        return list(removals.offered(self.places, self.done, findings, self.measured, self.settings.ended))

    def _also_ended(self) -> Iterator[Fix]:
        """The ledger has a setting under one finding, although it may end several."""
        for fix in self.done:
            for found in self._findings if fix.setting in REMEDIES else ():
                first = found.mistakes[0]
                is_about = REMEDIES[fix.setting].is_about(first.cause.id, first.name)
                if is_about and not (found.shape or found.has_id(fix.id)):
                    yield replace(fix, id=found.id, before=[])

    def _mended(self, finding: Finding) -> list[str]:
        """The files with a mend after which the mistake has not been made again."""
        own = [fix for fix in self.done if finding.has_id(fix.id) and fix.action == "mend"]
        return [fix.file for fix in own if finding.last <= fix.last and self.presence.has(fix)]

    def _was_reworded(self, fix: Fix, finding: Finding) -> bool:
        """A line that has lost navin's comment is known by the name in it."""
        name = finding.mistakes[0].name
        if not finding.has_id(fix.id) or fix.action != "add" or not name:
            return False
        lines = block.inside(self.presence.text_of(fix))
        return any(search.holds(line, name) and not block.entry_in(line) for line in lines)

    def _mends(self, finding: Finding, is_seen: bool) -> list[Proposal]:
        if not finding.fix or self.additions.contradiction(finding):
            return []
        audiences = ["global"] if self.places.everywhere else ["personal"]
        # The line names the wrong path already, and a mend only respells it.
        may_share = not finding.names_a_machine_path and (is_seen or not finding.names_an_address)
        if may_share and not self.places.everywhere:
            audiences.append("shared")
        allowed = (
            mend
            for mend in mending.mends(self.instructions.sources(finding), finding, self._files.checkout)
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
            mend=mend,
        )
