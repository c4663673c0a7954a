"""Chooses the cause and the names that stand for a group of failures in its sentences."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from navin.calls.names import is_readable, is_tool_name
from navin.findings.claims import Calls
from navin.findings.failures import Failure
from navin.findings.forms import Form
from navin.findings.mistakes import Mistake
from navin.generated.calls.classes import CallClass
from navin.generated.causes import CAUSES, DEFAULTS
from navin.generated.findings import ANY_SPELLING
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
        if not named:
            continue
        # Of the commands in one line, the likeliest is the one that least often does without this message.
        subject = max(named, key=share_failed) if len(named) > 1 else next(iter(named))
        sessions.setdefault(subject, set()).add(failure.row.session)
        mistakes[subject] = Mistake(cause, _kind(failure, named[subject]), named[subject])
    ranked = sorted(sessions, key=lambda subject: -len(sessions[subject]))
    # A command that got it once is named only if none got it more often.
    recurring = [subject for subject in ranked if len(sessions[subject]) > 1] or ranked
    return {subject: mistakes[subject] for subject in recurring[:MAX_NAMES]}


def _may_be_said(name: str) -> bool:
    """Stored names are checked again, since the files may have come from elsewhere."""
    return bool(name) and (is_readable(name) or is_tool_name(name))


def _kind(failure: Failure, name: str) -> str:
    if failure.row.tool != "exec":
        return "tool"
    return "command" if " " in name else "program"
