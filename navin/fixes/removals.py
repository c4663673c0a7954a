"""The lines of navin's own that should go.

A mistake that has merely stopped is no reason, since its line may stop it.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from navin.findings.finding import Finding
from navin.findings.ids import by_any_id
from navin.findings.mistakes import Mistake
from navin.findings.stopping import appearance
from navin.fixes import vetting
from navin.fixes.block import Entry
from navin.fixes.effects import Measured
from navin.fixes.markdown import CODE_SPAN
from navin.fixes.places import Place, Places
from navin.fixes.presence import Entries, Presence
from navin.fixes.proposals import Proposal
from navin.generated.causes import DEFAULTS
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import NOTES, Removal
from navin.storage import git


class _Reason(NamedTuple):
    """Why a line should go, and whether plain `--yes` may remove it."""

    removal: Removal
    note: str
    is_routine: bool = False


def offered(
    places: Places,
    done: Sequence[Fix],
    findings: Sequence[Finding],
    measured: Mapping[str, Measured],
    ended: Callable[[Finding], Mapping[str, str]],
) -> Iterator[Proposal]:
    """`ended` gives the hosts in which a setting has ended a mistake, each with its file."""
    known, present = by_any_id(findings), Presence(places, done).all()
    for path, entries in present.items():
        for entry in entries:
            if not _may_go(places, path, entry):
                continue
            finding = known.get(entry.id)
            added = [fix for fix in done if fix.id == entry.id and fix.action == "add"]
            reason = (
                _outlived(entry, finding, added, places.files.checkout)
                or _risky(entry, finding)
                or _needless(places, path, entry, present, ended(finding) if finding else {})
                or _idle(measured.get(entry.id))
            )
            if reason:
                place = Place(path, places.audience(path))
                proposal = Proposal(entry.id, "remove", [place], entry.line, finding, reason.note)
                yield proposal._replace(is_routine=reason.is_routine, removal=reason.removal)


def is_offered_as_risky(places: Places, path: Path, entry: Entry, finding: Finding) -> bool:
    return _may_go(places, path, entry) and _risky(entry, finding) is not None


def _may_go(places: Places, path: Path, entry: Entry) -> bool:
    """A line that a person has worked on is theirs, and one for all projects is not one project's to remove."""
    if entry.is_edited or entry.has_sub_points:
        return False
    return places.everywhere or path not in places.global_files


def _outlived(entry: Entry, finding: Finding | None, added: list[Fix], checkout: Path) -> _Reason | None:
    """The line itself names its cause. A teammate's line goes unasked only if that is gone in every clone."""
    for name in (name.removeprefix("./") for name in CODE_SPAN.findall(entry.text)):
        for cause in (DEFAULTS["not_found path"], DEFAULTS["not_found program"]):
            if (path := Mistake(cause, "path", name)).id != entry.id:
                continue
            appeared = appearance(path, checkout, was_absent=any(fix.was_absent for fix in added))
            if appeared == "file":
                is_routine = bool(added) or git.tracks(checkout / name)
                return _Reason("outlived", f"`{name}` exists now.", is_routine)
            if appeared == "program":
                return _Reason("outlived", f"`{name}` is on your PATH now.", is_routine=True)
    if finding and finding.is_mended:
        return _Reason("outlived", "The call has worked in a later session.", bool(added))
    return None


def _risky(entry: Entry, finding: Finding | None) -> _Reason | None:
    is_current = finding and entry.text == finding.line
    return _Reason("risky", NOTES["risky"]) if not is_current and vetting.may_do_harm(entry) else None


def _needless(
    places: Places, path: Path, entry: Entry, present: Entries, ended: Mapping[str, str]
) -> _Reason | None:
    """A personal line is, once each of its readers has a setting or a global line. Teammates have neither."""
    if places.audience(path) != "personal":
        return None
    everywhere = [
        own for own in places.global_files if any(other.id == entry.id for other in present.get(own, []))
    ]
    if not (ended or everywhere):
        return None
    notes = {host: NOTES["needless"].format(file=file) for host, file in ended.items()}
    for own in everywhere:
        notes |= dict.fromkeys(places.readers(own), NOTES["twice"].format(file=own))
    readers = [host for host in places.readers(path) if host in places.agents]
    if readers and all(host in notes for host in readers):
        return _Reason("needless", notes[readers[0]], is_routine=True)
    return None


def _idle(measured: Measured | None) -> _Reason | None:
    if measured and measured.why_remove:
        return _Reason("idle", f"It costs tokens in every prompt, and {measured.why_remove}.")
    return None
