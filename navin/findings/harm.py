"""Whether a repair is known to be harmless. No list of risky words is complete, so each fix needs a proof."""

import posixpath
from collections.abc import Sequence

from navin.calls.repairs import jobs, likeness, safety
from navin.findings.mistakes import Mistake, is_machine_path
from navin.generated.calls.tools import READ_ONLY_TOOLS, TOOL_NAMES
from navin.generated.checkout import SEPARATORS
from navin.generated.world import harmless as spec
from navin.generated.world.records import Repair


def are_harmless(mistake: Mistake, repairs: Sequence[Repair]) -> bool:
    """One change that is in doubt keeps all the others from being a fix."""
    if sum(repair.how == "folder" for repair in repairs) > 1:  # nothing says which call belongs in which
        return False
    return bool(repairs) and all(_is_harmless(mistake, repair) for repair in repairs)


def may_leave_out(mistake: Mistake) -> bool:
    """An option that a program rejects may have been what limited the call."""
    return _only_checks(mistake) and not safety.guards([mistake.part])


def respells(mistake: Mistake, repair: Repair) -> bool:
    """Whether the new name stands for the very thing that the old one meant."""
    if repair.how != "instead" or not repair.new:
        return False
    if mistake.kind == "path":
        return is_same_path(mistake.name, repair.new)
    missing, used = _without_common_end(mistake.name, repair.new)
    return missing in spec.SPELLINGS and spec.SPELLINGS[missing] == spec.SPELLINGS.get(used)


def _is_harmless(mistake: Mistake, repair: Repair) -> bool:
    if repair.how == "quoting" or (mistake.kind == "path" and respells(mistake, repair)):
        return True
    is_added = repair.how in ("add", "variable", "wrapper")
    if is_added and repair.new in spec.NAMED_BY_CAUSES.get(mistake.cause.id, ()):
        return True
    if mistake.cause.id in spec.MISSING_CAUSES and _finds_what_was_missing(mistake, repair):
        return True
    return _calls_only_check(mistake, repair) and _is_small_change(mistake, repair)


def _finds_what_was_missing(mistake: Mistake, repair: Repair) -> bool:
    new = repair.new or ""
    if repair.other_arguments:
        return False
    if repair.how == "instead":
        return is_twin(mistake.name, new)
    if repair.how == "wrapper":
        return new in spec.LOCAL_WRAPPERS
    return repair.how == "earlier" and bool(spec.ACTIVATION.search(new))


def _calls_only_check(mistake: Mistake, repair: Repair) -> bool:
    """A name such as `npm` proves nothing, so there the calls themselves must have been looked at."""
    if repair.only_checks is False:
        return False
    return _only_checks(mistake) or bool(repair.only_checks and jobs.runs_anything(mistake.name))


def _only_checks(mistake: Mistake) -> bool:
    if mistake.kind == "tool":
        return TOOL_NAMES.get(mistake.name.lower()) in READ_ONLY_TOOLS
    is_run = mistake.kind in ("program", "command") or mistake.cause.blames not in ("path", "target")
    return is_run and jobs.job_of(mistake.command) is not None


def _is_small_change(mistake: Mistake, repair: Repair) -> bool:
    new = repair.new or ""
    is_rejected = mistake.blames_part and repair.old == mistake.part and may_leave_out(mistake)
    match repair.how:
        case "folder":
            return not is_machine_path(new) and not new.startswith("..")
        case "wrapper":
            return new in spec.LOCAL_WRAPPERS
        case "variable":
            return bool(spec.VARIABLES.search(new))
        case "earlier":
            return jobs.job_of(new) in spec.PREPARING_JOBS or bool(spec.ACTIVATION.search(new))
        case "replace":
            return is_rejected and not safety.rewrites(new) and not jobs.writes_with(mistake.command, new)
        case "drop":
            return is_rejected or repair.old in spec.IDLE_WRAPPERS
        case "instead":
            # A command that ran and failed must not be traded for one that checks less.
            drops_wrapper = mistake.name.endswith(f" {new}")
            is_other_target = _only_checks(mistake) and jobs.job_of(new) is not None
            return mistake.cause.cls == "not_found" and (drops_wrapper or is_other_target)
    return False


def is_twin(missing: str, used: str) -> bool:
    missing, used = _without_common_end(missing, jobs.plain_name(used))
    families = spec.SPELLINGS | spec.TWINS
    if missing == used or (missing in families and families[missing] == families.get(used)):
        return True
    return used.removesuffix(f" {missing}") in spec.LOCAL_WRAPPERS and used.endswith(f" {missing}")


def _without_common_end(first: str, second: str) -> tuple[str, str]:
    """
    >>> _without_common_end("python -m pytest", "python3 -m pytest")
    ('python', 'python3')
    """
    firsts, seconds = first.split(), second.split()
    while len(firsts) > 1 and len(seconds) > 1 and firsts[-1] == seconds[-1]:
        del firsts[-1], seconds[-1]
    return " ".join(firsts), " ".join(seconds)


def is_same_path(missing: str, found: str) -> bool:
    """Only the letter case, the separators or the extension differs, within the project."""
    if is_machine_path(missing) or missing.startswith(".."):
        return False
    stem, extension = posixpath.splitext(plain(missing))
    found_stem, found_extension = posixpath.splitext(plain(found.removeprefix("./")))
    return stem == found_stem and likeness.same_type(extension, found_extension)


def plain(name: str) -> str:
    """What all the spellings of a name have in common."""
    return SEPARATORS.sub("", name).lower()
