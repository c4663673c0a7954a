"""The settings that would end a finding, and those that have."""

from collections.abc import Collection, Iterator

from navin.findings.finding import Finding
from navin.fixes.evidence import Evidence
from navin.fixes.places import Places
from navin.fixes.presence import Presence
from navin.fixes.proposals import Proposal
from navin.fixes.settings import choosing, standing
from navin.fixes.settings.ways import Setting
from navin.generated.fixes.settings import NOTES, OBJECTIONS
from navin.generated.host_list import HOSTS


class SettingsPlanner:
    """Works out, for each host that made a mistake, what a setting can do about it."""

    def __init__(self, places: Places, presence: Presence, evidence: Evidence) -> None:
        self._places, self._presence, self._evidence = places, presence, evidence
        self._files = places.files

    def offers(self, finding: Finding) -> list[Proposal]:
        offers = []
        for _, (setting, why_not) in self._choices(self._fitting(finding)):
            if setting:
                note = why_not and OBJECTIONS["elsewhere"].format(why=why_not)
                offers.append(self._proposal(finding.id, setting)._replace(finding=finding, note=note))
        return offers

    def renewals(self) -> list[Proposal]:
        """A setting that has broken needs no finding, since a move also leaves the transcripts behind."""
        broken = [own for own in self._presence.settings() if own.can_be_renewed]
        return [self._proposal(own.id, own.setting)._replace(note=f"{own.fault}.") for own in broken]

    def ended(self, finding: Finding) -> dict[str, str]:
        """The hosts in which a setting has ended the mistake, each with the setting's file."""
        in_force = self._in_force(self._fitting(finding))
        working = (own for own in in_force if not self._has_failed(finding, own))
        return {setting.host: self._file(setting) for setting in working}

    def notes(self, finding: Finding, hosts: Collection[str]) -> Iterator[str]:
        """Why some hosts get a line, although there is a setting for this."""
        fitting = self._fitting(finding)
        for setting in self._in_force(fitting):
            if setting.host in hosts:
                yield NOTES["setting failed"].format(file=self._file(setting))
        for host, choice in self._choices(fitting):
            if not choice.setting and host in hosts:
                yield OBJECTIONS["intro"].format(host=HOSTS[host].title, why=choice.why_not)

    def _choices(self, fitting: list[Setting]) -> Iterator[tuple[str, choosing.Choice]]:
        served = {setting.host for setting in self._in_force(fitting)}
        served |= {
            own.setting.host for own in self._presence.settings() if own.setting in fitting and own.fault
        }
        for host in dict.fromkeys(setting.host for setting in fitting if setting.host not in served):
            yield host, choosing.best_of([own for own in fitting if own.host == host], self._files)

    def _fitting(self, finding: Finding) -> list[Setting]:
        makers = self._evidence.makers(finding)
        settings = [setting for setting in self._places.settings if setting.host in makers]
        return choosing.fitting(settings, finding, lambda: self._evidence.quotes([finding])[0].message or "")

    def _in_force(self, settings: list[Setting]) -> list[Setting]:
        return [setting for setting in settings if standing.is_in_force(self._files, setting)]

    def _has_failed(self, finding: Finding, setting: Setting) -> bool:
        """A session that was already running has not read the setting."""
        runs = [own.run for own in self._presence.settings() if own.setting == setting]
        return any(setting.host in self._evidence.makers(finding, after=run) for run in runs)

    def _proposal(self, id_: str, setting: Setting) -> Proposal:
        paths = dict.fromkeys(part.path for part in setting.parts)
        return Proposal(
            id_, "set", list(map(self._places.of_setting, paths)), setting.remedy.does, setting=setting
        )

    def _file(self, setting: Setting) -> str:
        return self._files.name(setting.parts[-1].path)
