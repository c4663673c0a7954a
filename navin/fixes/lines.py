"""The words of a new line, fitted to the project's files and to the hosts that will load it."""

from collections.abc import Collection

from navin.calls.names import is_readable
from navin.findings import targets, wording
from navin.findings.checkout import Checkout, is_unknown_command
from navin.findings.failures import session_count
from navin.findings.finding import Finding
from navin.findings.mistakes import Mistake
from navin.findings.stopping import is_missing_path
from navin.generated.checkout import MIN_LARGE_KB
from navin.generated.findings import SHOWN_BY_CHECKOUT
from navin.generated.fixes.settings import CHECKOUT_LINES, CONTRADICTIONS
from navin.generated.host_list import HOSTS
from navin.generated.world.limits import MAX_NAMES
from navin.storage import git


def text_of(finding: Finding, checkout: Checkout, readers: Collection[str] = ()) -> str:
    if finding.fix or not finding.line:
        return finding.line
    cause = finding.mistakes[0].cause.id
    own_words = {HOSTS[host].lines.get(cause) or finding.line for host in readers}
    return _from_the_files(finding, checkout) or (own_words.pop() if len(own_words) == 1 else finding.line)


def says_little(finding: Finding, checkout: Checkout) -> bool:
    """Whether the line would tell an agent no more than the error does."""
    if not finding.line or finding.fix or _from_the_files(finding, checkout):
        return False
    # Where sessions found the file elsewhere, telling the agent to search hides what is known.
    is_elsewhere = is_missing_path(finding.said[0]) and finding.changed_words is not None
    return finding.mistakes[0].cause.only_if_named or is_elsewhere


def contradiction(finding: Finding, checkout: Checkout) -> str:
    """What the project's files hold against the line, if anything."""
    first = finding.said[0]
    for repair in finding.fix:
        if absent := checkout.lacks(first, repair):
            return CONTRADICTIONS["absent"].format(name=absent)
    forbids = all(repair.how == "instead" for repair in finding.fix)
    return CONTRADICTIONS["present"].format(name=first.name) if forbids and checkout.has(first) else ""


def _from_the_files(finding: Finding, checkout: Checkout) -> str:
    first = finding.said[0]
    name = f"`{first.command}`"
    if is_missing_path(first) and (nearest := checkout.nearest(first.name)):
        if not (finding.scope == "project" and finding.is_ignored(nearest)):
            return CHECKOUT_LINES["nearest"].format(name=name, other=f"`{nearest}`")
    elif is_unknown_command(first):
        if defined := targets.defined_in(checkout.folder, targets.split(first.name)[0]):
            return CHECKOUT_LINES["targets"].format(name=name, other=f"`{defined.file.name}`")
    elif first.cause.id == SHOWN_BY_CHECKOUT["large file"] and (large := _large_files(finding, checkout)):
        template = CHECKOUT_LINES["large file" if len(large) == 1 else "large files"]
        return template.format(name=wording.listed(large, "both"))
    return ""


def _large_files(finding: Finding, checkout: Checkout) -> list[str]:
    """The repository's own files that were too large in several sessions, unless they no longer are."""

    def is_worth_naming(mistake: Mistake) -> bool:
        path = checkout.folder / mistake.name
        sessions = session_count(own for own in finding.failures if own.mistake.name == mistake.name)
        if sessions < 2 or mistake.is_outside or not is_readable(mistake.name):
            return False
        return checkout.is_bare or (git.tracks(path) and path.stat().st_size >= MIN_LARGE_KB * 1024)

    return sorted(mistake.name for mistake in finding.mistakes[:MAX_NAMES] if is_worth_naming(mistake))
