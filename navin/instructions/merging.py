"""Merges two people's blocks line by line, so that git is left with only their own text to merge."""

from navin.instructions import block

Lines = dict[str, str]  # by finding, or by their own text


def reconciled(base: str, ours: str, theirs: str) -> list[str]:
    """The three versions with one and the same block, or as they were if the blocks really disagree."""
    versions = [base, ours, theirs]
    before, own, other = insides = [_inside(text) for text in versions]
    if own is None or other is None or (merged := _merged(before or [], own, other)) is None:
        return versions
    return [
        text if inside is None else _with_inside(text, merged)
        for text, inside in zip(versions, insides, strict=True)
    ]


def _merged(base: list[str], ours: list[str], theirs: list[str]) -> list[str] | None:
    before, own, other = map(_by_key, (base, ours, theirs))
    if before.keys() - own.keys() - other.keys() and any(
        not block.entry_in(side[key]) for side in (own, other) for key in side.keys() - before.keys()
    ):
        return None  # both may have reworded one line
    lines = list(ours)
    for key in before | other:
        was, mine, its = (side.get(key, "") for side in (before, own, other))
        if its.strip() in (was.strip(), mine.strip()):
            continue
        if mine.strip() != was.strip():  # both changed it, and a person's words come before navin's
            if _is_edited(mine) and _is_edited(its):
                return None
            if not _is_edited(its):
                continue
        if mine:
            lines[lines.index(mine) : lines.index(mine) + 1] = [its] * bool(its)
        else:
            lines = block.in_order(lines, its)
    return lines


def _is_edited(line: str) -> bool:
    return bool((entry := block.entry_in(line)) and entry.is_edited)


def _by_key(lines: list[str]) -> Lines:
    keyed: Lines = {}
    for line in filter(str.strip, lines):
        entry = block.entry_in(line)
        keyed[entry.id if entry and entry.id not in keyed else line.strip()] = line
    return keyed


def _inside(text: str) -> list[str] | None:
    lines = block.lines_of(text)
    return next((lines[begin + 1 : end] for begin, end in block.spans(lines)), None)


def _with_inside(text: str, inside: list[str]) -> str:
    lines = block.lines_of(text)
    begin, end = block.spans(lines)[0]
    return block.joined(text, [*lines[: begin + 1], *inside, *lines[end:]])
