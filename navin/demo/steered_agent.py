"""Two scripted agents for the policy. Their calls are those of a case's sandbox, and really run."""

from msgspec.structs import replace

from navin.calls.call import Call
from navin.generated.policy.records import Case, Move
from navin.integrations.api.session import Session
from navin.learners.policy.replay import replay


def work_on(session: Session, case: Case) -> list[tuple[str, str]]:
    """Each thing that happened, with what navin said after it."""
    heard = [(f"user: {case.prompt}", session.begin_turn(case.prompt))]
    for call in replay(case).events:
        if isinstance(call, Call):
            heard.append(
                (f"agent: {call.tool}", session.observe(call.tool, call.args, call.result, call.is_error))
            )
    session.end_turn(case.script[-1].final or "")
    return heard


def ignore_suggestions(session: Session, case: Case) -> None:
    """Whatever it is told, it lists the folder and gives up."""
    work_on(session, replace(case, script=[Move(tool="list_dir"), Move(final="I could not do it.")]))
