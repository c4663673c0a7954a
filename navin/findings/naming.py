"""Chooses the cause and the names that stand for a group of failures in its sentences."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from navin.calls.names import is_readable, is_tool_name
from navin.calls.repairs.jobs import family_of
from navin.findings.claims import Calls
from navin.findings.failures import Failure, session_count
from navin.findings.forms import Form
from navin.findings.mistakes import Mistake
from navin.generated.calls.classes import CallClass
from navin.generated.causes import CAUSES, DEFAULTS
from navin.generated.findings import ANY_SPELLING, MIN_SUSPICION
from navin.generated.world.limits import MAX_NAMES
from navin.spec_support.causes import Cause


def commonest_cause(failures: Sequence[Failure]) -> Cause[CallClass]:
    [(cause_id, _)] = Counter(failure.mistake.cause.id for failure in failures).most_common(1)
    return CAUSES[cause_id]


def commonest_mistakes(failures: Sequence[Failure], calls: Calls) -> list[Mistake]:
    """The mistakes that most sessions made."""
    cause = commonest_cause(failures)
    named = dict.fromkeys(
        (failure.row.session, failure.mistake._replace(cause=cause))
        for failure in failures
        if failure.mistake.name and not (cause.grouped and failure.mistake.is_outside)
    )
    has_several = cause.grouped or cause.id in ANY_SPELLING
    common = Counter(mistake for _, mistake in named).most_common(MAX_NAMES if has_several else 1)
    if common:
        return [mistake for mistake, _ in common]
    # One form has a fix of its own only if that is right for nearly all the failures.
    [(form, count)] = Counter(failure.mistake.part for failure in failures).most_common(1)
    return [Mistake(cause, part=form if calls.holds(count, len(failures)) else "")]


def commonest_commands(failures: Sequence[Failure], calls: Calls) -> dict[str, Mistake]:
    """The commands or tools that got a message in most sessions, by their hashes."""
    cause = commonest_cause(failures)
    if cause.blames not in ("command", "tool") or cause.grouped:  # its sentences are about something else
        cause = DEFAULTS[cause.cls]

    @cache
    def share_failed(subject: str) -> float:
        exam = calls.examine([Form(subject)], failures)
        return exam.failed / max(exam.covered, 1)

    sessions: dict[str, set[str]] = {}
    mistakes: dict[str, Mistake] = {}
    for failure in failures:
        named = {subject: name for subject, name in failure.message.commands.items() if _may_be_said(name)}
        # Of the commands in one line, those that often do without this message are not to blame.
        best = max(map(share_failed, named)) if len(named) > 1 else 0
        for subject, name in named.items():
            if not best or share_failed(subject) >= (best if best == 1 else MIN_SUSPICION * best):
                sessions.setdefault(subject, set()).add(failure.row.session)
                mistakes[subject] = Mistake(cause, _kind(failure, name), name)
    ranked = sorted(sessions, key=lambda subject: -len(sessions[subject]))
    recurring = [subject for subject in ranked if len(sessions[subject]) > 1]
    if not recurring and is_one_program(failures):
        recurring = ranked
    return {subject: mistakes[subject] for subject in recurring[:MAX_NAMES]}


def is_one_program(failures: Sequence[Failure]) -> bool:
    """Whether one program got the message in most sessions. Scripts that are run by their path count as one."""
    programs = {
        (failure.row.session, "" if "/" in program else program)
        for failure in failures
        for program in (family_of(name).partition(" ")[0] for name in failure.message.commands.values())
    }
    counts = Counter(program for _, program in programs)
    return 2 * max(counts.values(), default=0) > session_count(failures)


def _may_be_said(name: str) -> bool:
    """Stored names are checked again, since the files may have come from elsewhere."""
    return bool(name) and (is_readable(name) or is_tool_name(name))


def _kind(failure: Failure, name: str) -> str:
    if failure.row.tool != "exec":
        return "tool"
    return "command" if " " in name else "program"
