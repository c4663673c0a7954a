"""Which finding a person means by the id that they typed."""

import difflib
from collections.abc import Collection, Sequence

from navin.errors import Refusal
from navin.findings.finding import Finding


def chosen_id(ids: Collection[str], typed: str, otherwise: str = "`navin scan` lists them") -> str:
    """A person may give the whole id, or its start or its end. `otherwise` is the hint when no id is close."""
    word = typed.strip().lower()
    fitting = [id_ for id_ in dict.fromkeys(ids) if word and (id_.startswith(word) or id_.endswith(word))]
    if word in fitting:
        return word
    if len(fitting) == 1:
        return fitting[0]
    close = fitting or difflib.get_close_matches(word, ids, n=1)
    hint = f"did you mean {' or '.join(f'`{id_}`' for id_ in close)}?" if close else otherwise
    raise Refusal("unknown_finding", f"no finding has the id `{typed}`; {hint}")


def chosen_finding(findings: Sequence[Finding], typed: str) -> Finding:
    known = {found.id: found for found in findings}
    return known[chosen_id(known, current_id(findings, typed))]


def current_id(findings: Sequence[Finding], typed: str) -> str:
    """The id that a finding has now, if the typed one is an earlier id of it."""
    return next((found.id for found in findings if typed.strip().lower() in found.aliases), typed)


def by_any_id(findings: Sequence[Finding]) -> dict[str, Finding]:
    """Each finding by every id that it has had. An id that several share names the first."""
    return {id_: found for found in reversed(findings) for id_ in (*found.aliases, found.id)}
