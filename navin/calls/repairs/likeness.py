"""Whether two names stand for the same thing."""

import posixpath
import re

from navin.generated.world import likeness as spec


def same_file(missing: str, found: str) -> bool:
    """Whether the found file is the missing one: it moved, or only its extension or spelling differs.

    >>> same_file("lint.yml", "lint.yaml"), same_file("a/index.ts", "b/index.ts"), same_file("a/index.ts", "src/a/index.ts")
    (True, False, True)
    """
    folder, name = posixpath.split(missing.lower())
    found_folder, found_name = posixpath.split(found.lower())
    if name == found_name:
        same_parent = not folder or posixpath.basename(folder) == posixpath.basename(found_folder)
        return same_parent or not spec.COMMON_FILE.search(name)
    stem, extension = posixpath.splitext(name)
    found_stem, found_extension = posixpath.splitext(found_name)
    is_same_type = same_type(extension, found_extension)
    same_numbers = re.findall(r"\d+", stem) == re.findall(r"\d+", found_stem)
    return folder == found_folder and is_same_type and same_numbers and _spelt_alike(stem, found_stem)


def same_type(extension: str, other: str) -> bool:
    extensions = {extension, other}
    return len(extensions) == 1 or any(map(extensions.issubset, spec.SAME_EXTENSIONS.values()))


def purpose_of(word: str) -> str:
    return spec.SYNONYMS.get(word, word)


def same_purpose(missing: str, found: str) -> bool:
    if missing in spec.SYNONYMS and spec.SYNONYMS[missing] == spec.SYNONYMS.get(found):
        return True
    short, long = sorted((missing, found), key=len)
    is_part = len(short) >= spec.MIN_CONTAINED_CHARS and short in re.split(r"[^A-Za-z]+", long)
    return is_part or _spelt_alike(missing, found)


def _spelt_alike(a: str, b: str) -> bool:
    from difflib import SequenceMatcher  # only after a failure, and a hook pays for each import

    return (
        abs(len(a) - len(b)) <= spec.MAX_SLIP_CHARS
        and SequenceMatcher(None, a, b).ratio() >= spec.MIN_LIKENESS
    )
