"""Which finding a person means by the id that they typed."""

import difflib
from collections.abc import Collection

from navin.errors import Refusal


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
