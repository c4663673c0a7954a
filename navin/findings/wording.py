"""What navin says of a mistake: fixed templates and validated names, never a tool's output."""

from collections.abc import Mapping, Sequence

from navin.calls.blame import default_cause
from navin.calls.names import is_readable, is_trait_name
from navin.calls.repairs import safety
from navin.findings import harm
from navin.findings.mistakes import Mistake
from navin.generated.fixes.prose import WRAPPERS_WITH_OPTIONS
from navin.generated.results.findings import Wording
from navin.generated.world.likeness import JOINING_WORDS
from navin.generated.world.messages import INSTRUCTIONS, PHRASES, REPAIRS, UNEXPLAINED, UNNAMED, WORKED
from navin.generated.world.records import Repair
from navin.spec_support.numbers import counted


def sentences(mistakes: Sequence[Mistake], repairs: Sequence[Repair]) -> tuple[str, str | None]:
    """What goes wrong, and what to do. Several mistakes have one cause, and are named together."""
    first = mistakes[0]
    filled = {"name": _names(mistakes), "part": f"`{first.part}`"}
    text = first.cause.text.format(**filled)
    if first.cause.text.startswith("{"):
        text = text[0].upper() + text[1:]
    if is_fix(first, repairs):
        return text, _learned(first, repairs, REPAIRS)
    if _must_keep_part(first):
        return text, PHRASES["guarded tool" if first.kind == "tool" else "guarded"]
    fix = first.cause.fix
    if len({mistake.part for mistake in mistakes}) == 1:
        fix = first.cause.form_fixes.get(first.part, fix)
    return text, fix and fix.format(**filled)


def unexplained(mistakes: Sequence[Mistake], how_often: str, is_refused: bool, share: str = "") -> str:
    """What goes wrong, where navin may say no more than that some calls end alike."""
    key = how_often if mistakes[0].name else "unnamed"
    if is_refused:
        key += " refused"
    elif mistakes[0].name and mistakes[0].cause is default_cause("not_found", "path"):
        key += " missing"
    template = UNEXPLAINED[key]
    spelt = [
        mistake._replace(name=f"{mistake.command} {mistake.part}", part="")
        if mistake.blames_part and mistake.part.startswith("-")
        else mistake
        for mistake in mistakes
    ]
    text = template.format(name=_names(spelt), share=share)
    return text[0].upper() + text[1:]


def with_counts(mistakes: Sequence[Mistake], is_refused: bool, failed: int, covered: int, calls: int) -> str:
    """The same with its counts. Of all its `calls`, some may be of commands that it does not name."""
    share = UNEXPLAINED["share"].format(failed=f"{failed:,}", covered=counted(covered, "call"))
    text = unexplained(mistakes, "counted", is_refused, share)
    if calls > failed:
        text += " " + UNEXPLAINED["others"].format(times=counted(calls - failed, "time"))
    return text


def _names(mistakes: Sequence[Mistake]) -> str:
    names = listed([mistake.spelling for mistake in mistakes if mistake.name], "either")
    return names or UNNAMED.get(mistakes[0].cause.blames or "", UNNAMED["command"])


def as_belief(mistakes: Sequence[Mistake], repairs: Sequence[Repair]) -> Wording:
    """The same sentences, with the key and the name by which `beliefs` knows the mistake."""
    first = mistakes[0]
    if first.cause.grouped:
        kind, name = "cause", first.cause.id
    elif first.blames_part:
        kind, name = str(first.cause.blames), f"{first.name} {first.part}".strip()
    else:
        kind, name = first.kind, first.name
    claim, fix = sentences(mistakes, repairs)
    replacement = next((repair.new for repair in repairs if repair.how in ("instead", "replace")), None)
    return {
        "id": first.id,
        "key": f"{kind}:{name}",
        "kind": kind,
        "name": name,
        "instead": replacement if is_fix(first, repairs) else None,
        "claim": claim,
        "fix": fix,
        "text": f"{claim} {fix}" if fix else claim,
    }


def instruction(mistakes: Sequence[Mistake], repairs: Sequence[Repair]) -> str | None:
    """A line that stands alone. It has no counts and no dates, so that teammates write the same one."""
    mistake = _plainest(mistakes)
    if mistake.cause.needs_a_person:
        return None
    name, part = f"`{mistake.spelling}`", f"`{mistake.part}`"
    if is_fix(mistake, repairs):
        return _what_to_run(mistake, repairs) or _learned(mistake, repairs, INSTRUCTIONS)
    if _must_keep_part(mistake):
        return PHRASES["guarded line"].format(name=name, part=part)
    line = mistake.cause.form_fixes.get(mistake.part, mistake.cause.line)
    return line and line.format(name=name, part=part)


def _plainest(mistakes: Sequence[Mistake]) -> Mistake:
    """Of several spellings of one command, the commonest that names no path of a machine."""
    same = [own for own in mistakes if own.id == mistakes[0].id and not own.cause.grouped]
    return next((own for own in same if not own.is_outside), mistakes[0])


def _what_to_run(mistake: Mistake, repairs: Sequence[Repair]) -> str:
    """The whole command that worked beside the one that fails, where one repair spells it."""
    if len(repairs) != 1 or mistake.kind == "tool":
        return ""
    [repair] = repairs
    is_run = mistake.kind in ("program", "command") or mistake.cause.blames in ("program", "command")
    wrong, new = mistake.spelling, whole(repair)
    if not is_run:
        return ""
    if repair.how == "instead":
        return INSTRUCTIONS["command"].format(new=f"`{whole_command(mistake, repair)}`", name=f"`{wrong}`")
    if repair.how == "wrapper" and is_whole_wrapper(repair):
        return INSTRUCTIONS["wrapped"].format(new=f"`{new} {wrong}`", name=f"`{wrong}`")
    if repair.how == "replace" and new.startswith("-") and (repair.old or "").startswith("-"):
        command = mistake.command
        return INSTRUCTIONS["command"].format(new=f"`{command} {new}`", name=f"`{command} {repair.old}`")
    return ""


def whole_command(mistake: Mistake, repair: Repair) -> str:
    """The command that took the failed one's place. If only its program changed, the other words stay."""
    new = repair.new or ""
    program, _, rest = mistake.command.partition(" ")
    is_other_program = " " not in new and harm.is_twin(program, new) and not repair.other_arguments
    return f"{new} {rest}" if rest and is_other_program else new


def worked(mistake: Mistake, repairs: Sequence[Repair]) -> str | None:
    """What the sessions did, as a fact. It is for a person, and never for an agent."""
    return _learned(mistake, repairs, WORKED) if _may_be_said(mistake, repairs) else None


def is_fix(mistake: Mistake, repairs: Sequence[Repair]) -> bool:
    return _may_be_said(mistake, repairs) and harm.are_harmless(mistake, repairs)


def _must_keep_part(mistake: Mistake) -> bool:
    """Whether it is unsafe to say, as the catalogue would, to leave out what the program rejects."""
    return mistake.blames_part and mistake.cause.cls == "not_found" and not harm.may_leave_out(mistake)


def _learned(mistake: Mistake, repairs: Sequence[Repair], templates: Mapping[str, str]) -> str:
    kinds = dict.fromkeys(repair.how for repair in repairs)
    steps = ([repair for repair in repairs if repair.how == how] for how in kinds)
    return " ".join(_step(mistake, step, templates) for step in steps)


def listed(names: Sequence[str], phrase: str) -> str:
    quoted = [f"`{name}`" for name in dict.fromkeys(names)]
    if len(quoted) < 2:
        return "".join(quoted)
    return PHRASES[phrase].format(first=", ".join(quoted[:-1]), last=quoted[-1])


def _may_be_said(mistake: Mistake, repairs: Sequence[Repair]) -> bool:
    return (
        bool(repairs)
        and not mistake.cause.safeguard
        and all(_has_safe_names(mistake, repair) for repair in repairs)
    )


def _has_safe_names(mistake: Mistake, repair: Repair) -> bool:
    if not all(word in JOINING_WORDS or word in mistake.name.split() for word in repair.joining.split()):
        return False
    names = [name for name in (repair.old, repair.new) if name is not None]
    is_named = all(is_readable(name) or is_trait_name("variable", name) for name in names)
    adds_risk = repair.how not in ("folder", "instead") and safety.risks(filter(None, [repair.new]))
    return is_named and not adds_risk and repair.how in REPAIRS


def _step(mistake: Mistake, repairs: list[Repair], templates: Mapping[str, str]) -> str:
    """The sentence for some repairs of one kind."""
    how = "top folder" if [(own.how, own.new) for own in repairs] == [("folder", ".")] else repairs[0].how
    old = [repair.old for repair in repairs if repair.old]
    new = [whole(repair) for repair in repairs if repair.new]
    name = mistake.name if set(mistake.part.split()) & set(old) else mistake.spelling
    return templates[how].format(
        name=f"`{name}`", old=listed(old, "both"), new=listed(new, "either" if how == "folder" else "both")
    )


def whole(repair: Repair) -> str:
    """What a repair used, with the words without which a wrapper would not work."""
    return f"{repair.new} {repair.joining}".rstrip()


def is_whole_wrapper(repair: Repair) -> bool:
    """Whether the command can simply follow it. A row of an earlier release may lack the words between them."""
    return not repair.other_arguments and bool(repair.joining or repair.new not in WRAPPERS_WITH_OPTIONS)
