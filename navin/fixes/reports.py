"""A finding beside the project's instructions, and navin's own lines in them."""

from collections.abc import Sequence

from navin.findings.finding import Finding
from navin.fixes import markdown, mending, outlooks
from navin.fixes.diffs import readable
from navin.fixes.planning import Planner
from navin.fixes.settings.reports import described
from navin.generated.findings import MAX_EXAMPLES, MAX_SOURCES
from navin.generated.fixes.settings import LEFT_ALONE
from navin.generated.results.findings import FindingOutlook, FindingReport
from navin.generated.results.fixes import OwnLine, OwnSetting
from navin.history.base import History
from navin.history.quotes import Quotes, cut
from navin.storage.disk import digest_text


def of_findings(findings: Sequence[Finding], history: History, planner: Planner) -> list[FindingReport]:
    quoted = zip(findings, planner.evidence.quotes(findings), strict=True)
    return [_of_finding(found, quotes, history, planner) for found, quotes in quoted]


def _of_finding(finding: Finding, quotes: Quotes, history: History, planner: Planner) -> FindingReport:
    facts = finding.report()
    # A repair's name tells only a part of what worked, if the arguments changed with it.
    is_whole = facts["worked"] and not any(repair.other_arguments for repair in finding.repairs)
    examples = history.examples(finding)
    sources = list(planner.instructions.sources(finding))[:MAX_SOURCES]
    return {
        **facts,
        "message": quotes.message,
        "message_is_gone": not examples,
        "worked": facts["worked"] if is_whole or finding.fix else quotes.worked or facts["worked"],
        "examples": [{"path": path, "line": line} for path, line in examples[:MAX_EXAMPLES]],
        "sources": [
            {
                "path": planner.places.files.name(line.path),
                "line": line.number,
                "text": cut(readable(line.text.strip())),
            }
            for line in sources
        ],
        "fixed_in": planner.fixed_in(finding),
        "needs_a_person": finding.needs_a_person,
        **_outlook(finding, planner),
        **history.projects_of(finding),
    }


def _outlook(finding: Finding, planner: Planner) -> FindingOutlook:
    settings, line, reason = outlooks.of(finding, planner)
    is_declined = planner.was_declined(finding.id)
    step = None
    if settings or line:
        step = "navin fix --global" if planner.places.everywhere else "navin fix"
    elif reason and reason.why == "no_file":
        step = "navin fix --global"
    why = reason and reason.why
    return {
        "settings": [described(finding.id, own.setting, planner.places) for own in settings if own.setting],
        "line_action": line.action if line else None,
        "left": why,
        "why_no_line": LEFT_ALONE[why].format(detail=reason.detail) if reason and why in LEFT_ALONE else None,
        "declined": is_declined,
        "next": None if is_declined else step,
    }


def own_lines(planner: Planner) -> list[OwnLine]:
    """The lines that navin added or mended, in the files of the project and of its agents."""
    typed = {fix.digest for fix in planner.done if fix.action == "add"}  # those were checked for keys
    lines: list[OwnLine] = [
        {
            "file": planner.places.files.name(path),
            "id": entry.id,
            "action": "add",
            "text": readable(entry.text)
            if entry.is_edited and digest_text(entry.line) not in typed
            else entry.text,
        }
        for path, entries in planner.presence.all().items()
        for entry in entries
    ]
    for fix in planner.done:
        text = planner.presence.text_of(fix) if fix.action == "mend" else ""
        if text and (at := mending.position(text, fix)) is not None:
            mended = markdown.lines_of(text)[at].strip().lstrip("-*+ ")
            lines.append({"file": fix.file, "id": fix.id, "action": "mend", "text": cut(readable(mended))})
    return lines


def own_settings(planner: Planner) -> list[OwnSetting]:
    return [
        {**described(own.id, own.setting, planner.places), "fault": own.fault or None}
        for own in planner.presence.settings()
    ]
