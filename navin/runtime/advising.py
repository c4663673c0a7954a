"""The world model's part in one conversation."""

from collections.abc import Callable

from navin.calls.call import Call, arguments
from navin.calls.request import tool_name
from navin.generated.calls.tools import READ_ONLY_TOOLS
from navin.generated.world.limits import SESSION_MEMORY
from navin.generated.world.messages import PHRASES
from navin.learners.world import advice
from navin.runtime.guard import never_raises
from navin.runtime.memory import Memory
from navin.runtime.project import Project


@never_raises(str)
def beliefs(project: Project, memory: Memory | None) -> str:
    """With a memory of what was said, each line is said once, and withdrawn when it no longer holds."""
    advisor = project.advisor()
    warnings = advisor.current_warnings() if advisor else []
    if memory is None:
        return "\n".join(advice.lines(warnings))
    held, said = {belief.subject for belief in warnings}, memory.get("beliefs", {})
    withdrawal = advice.withdrawal([name for subject, name in said.items() if subject not in held])
    fitting = advice.lines(warnings, withdrawal)
    lines = {
        line: beliefs
        for line, beliefs in fitting.items()
        if any(belief.subject not in said for belief in beliefs)
    }
    kept = {subject: name for subject, name in said.items() if subject in held}
    memory["beliefs"] = kept | {
        belief.subject: belief.mistake.name for beliefs in lines.values() for belief in beliefs
    }
    return joined(withdrawal, *lines)


@never_raises(str)
def hint(project: Project, memory: Memory, call: Call, digest: Callable[[str], object]) -> str:
    if not project.running_world.flags.skip_hint or tool_name(call.tool) not in READ_ONLY_TOOLS:
        return ""
    answers = memory.setdefault("answers", {})
    if len(answers) > SESSION_MEMORY:
        answers.clear()
    asked = digest(repr((call.tool, sorted(arguments(call.args).items()))))
    before, answers[asked] = answers.get(asked), digest(call.result)
    return PHRASES["repeat"] if before == answers[asked] and project.advisor() else ""


def joined(*texts: str) -> str:
    return "\n".join(filter(None, texts))
