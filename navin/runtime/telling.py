"""Says each line of advice once. It works on plain data, so that a hook can say what was prepared for it."""

from collections.abc import Mapping, Sequence

from navin.runtime.memory import SPARE, Memory

Lines = Mapping[str, Mapping[str, str]]  # for each line, the subject and the name of every warning in it


def told_subjects(own: Memory) -> dict[str, str]:
    """The name of each warning that the model has been given, by its subject.

    `own` is the advice's part of a memory.
    """
    return dict(own.get("beliefs", {}))


def tell_at_prompt(
    own: Memory, held: Sequence[str], lines: Lines, spare: Sequence[str], keeps_context: bool
) -> str:
    """`held` are the subjects of all warnings, and `spare` those of the ones that found no room."""
    said = told_subjects(own)
    own["beliefs"] = {subject: name for subject, name in said.items() if subject in held}
    own[SPARE] = [subject for subject in spare if subject not in said]
    return tell(own, lines, keeps_context)


def tell(own: Memory, lines: Lines, keeps_context: bool) -> str:
    """The lines that hold a warning which the model has not been given yet."""
    said = told_subjects(own)
    new = {line: names for line, names in lines.items() if not names.keys() <= said.keys()}
    if keeps_context:
        said |= {subject: name for names in new.values() for subject, name in names.items()}
        own |= {"beliefs": said, SPARE: [subject for subject in own[SPARE] if subject not in said]}
    return "\n".join(new)


def joined(*texts: str) -> str:
    return "\n".join(filter(None, texts))
