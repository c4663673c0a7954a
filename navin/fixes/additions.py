"""A new line for a finding: whether one should be written, for which hosts, and into which files."""

from collections.abc import Sequence

from navin.findings.checkout import Checkout
from navin.findings.finding import Finding
from navin.fixes import block, lines
from navin.fixes.evidence import Evidence
from navin.fixes.instructions import Instructions
from navin.fixes.places import Place
from navin.fixes.proposals import Proposal, Reason
from navin.fixes.settings.planning import SettingsPlanner
from navin.generated.calls.names import ADDRESS
from navin.generated.fixes.prose import CONDITIONS, FORBIDDING_CAUSES, PROGRAM_CAUSES
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import MACHINE_PATH, NOTES, READ_TOOL
from navin.generated.host_list import HOSTS


class Additions:
    """Proposes a line only where it tells an agent something that is true, and new to it."""

    def __init__(
        self, instructions: Instructions, settings: SettingsPlanner, evidence: Evidence, done: Sequence[Fix]
    ) -> None:
        self._instructions, self._settings, self._evidence, self._done = (
            instructions,
            settings,
            evidence,
            done,
        )
        self._places, self._presence = instructions.places, instructions.presence
        self._checkout = Checkout(self._places.files.checkout)

    def hosts(self, finding: Finding) -> list[str]:
        """The hosts that should hear of a finding.

        One host's sandbox is nothing to another, and no file is created for a host that never made the mistake.
        """
        agents, makers = self._places.agents, self._evidence.makers(finding)
        if ended := self._settings.ended(finding):
            return [host for host in agents if host in makers and host not in ended]
        is_shared = finding.scope != "machine"
        if READ_TOOL.search(finding.line):
            agents = [host for host in agents if self._places.has_read_tool(host)]
        hosts = [host for host in agents if host in makers or (is_shared and self._places.has_shared(host))]
        return hosts or agents or self._places.agents

    def untold(self, finding: Finding) -> list[str]:
        """Those of them that load no line of navin's about it."""
        return [host for host in self.hosts(finding) if not self._instructions.lines_about(finding, [host])]

    def contradiction(self, finding: Finding) -> str:
        return "" if self._places.everywhere else lines.contradiction(finding, self._checkout)

    def objection(self, finding: Finding, is_named: bool) -> Reason | None:
        """Why navin writes no line of its own."""
        if not finding.line:
            return None
        if why := self.contradiction(finding):
            return Reason("contradicted", why)
        untold = self.untold(finding)
        makers = [host for host in untold if host in self._evidence.makers(finding)] or untold
        warnings = [self._instructions.warning(finding, host) for host in makers]
        if warnings and all(warnings):
            return Reason("warned", warnings[0])
        if not finding.fix and finding.scope == "project" and (source := self._wrong_line(finding)):
            return Reason("prescribed", source)
        if is_named:
            return None
        if makers and all(_is_told_by(host, finding) for host in makers):
            return Reason("told", HOSTS[makers[0]].title)
        return Reason("says_little") if lines.says_little(finding, self._checkout) else None

    def proposal(self, finding: Finding, is_seen: bool, typed: str = "") -> Proposal:
        """navin's own line, or one that a person `typed`."""
        hosts = self.untold(finding) or self.hosts(finding) or self._places.agents
        unaware = [
            host
            for host in hosts
            if not (_is_told_by(host, finding) or self._instructions.warning(finding, host))
        ]
        hosts = hosts if typed else unaware or hosts
        places, notes = self._placed(finding, hosts, typed or lines.text_of(finding, self._checkout), is_seen)
        readers = {host for place in places for host in self._places.readers(place.path)}
        own = lines.text_of(finding, self._checkout, readers.intersection(self._places.agents))

        notes += self._settings.notes(finding, hosts)
        if any(finding.has_id(fix.id) and fix.was_idle for fix in self._done):
            notes.append(NOTES["was idle"])
        if self._places.everywhere and is_seen:
            notes.append(NOTES["copies"])
        if source := self._wrong_line(finding):
            notes.append(NOTES["contradiction"].format(place=source))
        is_tested = not finding.fix or (finding.from_checkout is not None and not source)
        return Proposal(
            finding.id,
            "add",
            places,
            typed or own,
            finding,
            " ".join(filter(None, notes)),
            is_routine=bool(own)
            and is_tested
            and not (finding.narrowed_name or self._was_taken_out(finding)),
            is_edited=typed not in ("", own),
        )

    def _placed(
        self, finding: Finding, hosts: list[str], text: str, is_seen: bool
    ) -> tuple[list[Place], list[str]]:
        may_share, why = self._sharing(finding, text, is_seen)
        if not may_share:
            return self._places.choose(hosts, "global" if self._places.everywhere else "personal"), [why]
        places, notes = self._places.for_team(hosts, block.tagged(finding.id, text))
        return places, [why, *notes]

    def _sharing(self, finding: Finding, text: str, is_seen: bool) -> tuple[bool, str]:
        """Whether a line may go into a file that git tracks, and what the person should know about that."""
        if self._places.everywhere or finding.scope == "machine":
            return False, ""
        if finding.names_a_machine_path or MACHINE_PATH.search(text):
            return False, NOTES["machine path"]
        if finding.names_an_address or ADDRESS.search(text):
            return is_seen, NOTES["address seen" if is_seen else "address"]
        if any(path in text for path in finding.paths_new_to(self._checkout.folder)):
            return is_seen, NOTES["new path seen" if is_seen else "new path"]
        return True, ""

    def _wrong_line(self, finding: Finding) -> str:
        """A line that names a command is right if the command only fails in some circumstance that navin does not know."""
        is_absent = (
            finding.mistakes[0].cause.id in (*FORBIDDING_CAUSES, *PROGRAM_CAUSES) and not finding.shape
        )
        needs_more = any(repair.how in CONDITIONS for repair in finding.repairs)
        return self._instructions.source(finding) if finding.fix or (is_absent and not needs_more) else ""

    def _was_taken_out(self, finding: Finding) -> bool:
        """Whether its line seems to have been removed on purpose. Plain `--yes` then does not put it back."""
        for fix in self._done:
            if not finding.has_id(fix.id):
                continue
            if fix.action == "remove" and (fix.was_idle or finding.last <= fix.last):
                return True
            if (
                fix.action == "add"
                and block.size(self._presence.text_of(fix))
                and not self._presence.has(fix)
            ):
                return True
        return False


def _is_told_by(host: str, finding: Finding) -> bool:
    """A host speaks in general terms, so a fix that was learned is news."""
    return finding.mistakes[0].cause.id in HOSTS[host].tells and not finding.fix
