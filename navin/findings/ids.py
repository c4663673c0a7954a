"""Which finding a person means by the id that they typed."""

import difflib
from collections.abc import Collection, Sequence

from navin.errors import Refusal
from navin.findings.finding import Finding

_UNKNOWN = "no finding has the id `{id}`; `navin scan` lists them"


def chosen_id(ids: Collection[str], typed: str, unknown: str = _UNKNOWN) -> str:
    """A person may give the whole id, or its start or its end. `unknown` is the reason when no id is close."""
    word = typed.strip().lower()
    fitting = [id_ for id_ in dict.fromkeys(ids) if word and (id_.startswith(word) or id_.endswith(word))]
    if word in fitting:
        return word
    if len(fitting) == 1:
        return fitting[0]
    # The ids of one cause start alike, so only one that also ends alike can have been meant.
    alike = [id_ for id_ in ids if difflib.get_close_matches(_end(word), [_end(id_)])]
    if close := fitting or difflib.get_close_matches(word, alike, n=1):
        hint = " or ".join(f"`{id_}`" for id_ in close)
        raise Refusal("unknown_finding", f"no finding has the id `{typed}`; did you mean {hint}?")
    raise Refusal("unknown_finding", unknown.format(id=typed))


def _end(id_: str) -> str:
    return id_.rpartition("-")[2]


def chosen_finding(findings: Sequence[Finding], typed: str) -> Finding:
    known = {found.id: found for found in findings}
    return known[chosen_id(known, current_id(findings, typed))]


def current_id(findings: Sequence[Finding], typed: str) -> str:
    """The id that a finding has now, if the typed one is an earlier id of it."""
    return next((found.id for found in findings if typed.strip().lower() in found.aliases), typed)


def by_any_id(findings: Sequence[Finding]) -> dict[str, Finding]:
    """Each finding by every id that it has had. An id that several share names the first."""
    return {id_: found for found in reversed(findings) for id_ in (*found.aliases, found.id)}
