"""Changes one table of a TOML text, and checks that nothing else changed."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

_COMMENT = re.compile(r"^\s*(#.*)$", re.MULTILINE)


def edited(text: str, wanted: dict[str, Any], section: str, name: str) -> str | None:
    """tomlkit misplaces a table among dotted keys, and drops the comments that follow a removed one."""
    comments = Counter(_COMMENT.findall(text))
    for candidate in _candidates(text, section, name, wanted.get(section, {}).get(name)):
        with suppress(tomllib.TOMLDecodeError):
            is_wanted = {section: {}} | tomllib.loads(candidate) == {section: {}} | wanted
            if is_wanted and Counter(_COMMENT.findall(candidate)) == comments:
                return candidate.rstrip("\n")
    return None


def _candidates(text: str, section: str, name: str, table: dict[str, Any] | None) -> Iterator[str]:
    """The text as tomlkit edits it, and then with the table cut out and written anew at the end."""
    import tomlkit  # slow to load, and a scan only reads settings

    with suppress(tomlkit.exceptions.TOMLKitError, KeyError):
        document: Any = tomlkit.parse(text)
        if table is None:
            del document[section][name]
        elif name in document[section]:
            document[section][name].update(table)
        else:
            document[section][name] = table
        yield tomlkit.dumps(document)
    own_table = re.compile(rf"^\[{section}\.{name}[].].*\n?(?:(?!\[).*\n?)*", re.MULTILINE)
    rest = own_table.sub(_only_comments, text).rstrip("\n")
    if table:
        yield f"{rest}\n\n{tomlkit.dumps({section: {name: table}})}".lstrip("\n")
    else:
        yield rest


def _only_comments(found: re.Match[str]) -> str:
    return "".join(f"{line}\n" for line in _COMMENT.findall(found[0]))
