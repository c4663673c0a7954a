"""The world model's part in one conversation."""

from collections.abc import Callable

from navin.calls.call import Call, arguments
from navin.calls.features import Context
from navin.calls.request import tool_name
from navin.calls.rows import row_of
from navin.findings.beliefs import Belief
from navin.generated.calls.classes import USELESS
from navin.generated.calls.tools import READ_ONLY_TOOLS
from navin.generated.world.limits import SESSION_MEMORY
from navin.generated.world.messages import PHRASES
from navin.learners.world import advice
from navin.learners.world.listeners import Listener
from navin.runtime.guard import never_raises
from navin.runtime.memory import ADVICE, SPARE, WITHHELD, Memory
from navin.runtime.project import Project
from navin.runtime.telling import Lines, joined, tell, tell_at_prompt, told_subjects


class Advising:
    """Gives one conversation the world model's warnings and hints, and remembers what it has said."""

    def __init__(
        self,
        project: Project,
        session: str,
        memory: Memory,
        keeps_context: bool,
        digest: Callable[[str], object],
        listener: Callable[[], Listener],
    ) -> None:
        self._listener = listener
        self._project = project
        self._session = session
        self._memory = memory
        self._keeps_context = keeps_context
        self._digest = digest
        self._own = memory.setdefault(ADVICE, {})

    @never_raises(str)
    def in_full(self) -> str:
        _, news = self._warnings()
        return "\n".join(advice.lines(news))

    @never_raises(str)
    def at_prompt(self) -> str:
        """Where the context is kept, each line is said once, and withdrawn when it no longer holds."""
        warnings, news = self._warnings()
        said = told_subjects(self._own)
        held = {belief.subject for belief in warnings}
        withdrawal = advice.withdrawal([name for subject, name in said.items() if subject not in held])
        new_lines = tell_at_prompt(self._own, *prepared(warnings, news, withdrawal), self._keeps_context)
        return joined(withdrawal, new_lines)

    @never_raises(str)
    def after_failure(self, call: Call) -> str:
        """Gives a warning that found no room at the prompt, now that its call has failed."""
        spare = self._own.get(SPARE)
        fields = self._project.describer().answered(call, Context()) if spare else None
        if not (fields and fields["cls"] in USELESS):
            return ""
        row = row_of(fields)
        _, news = self._warnings()
        met = [belief for belief in news if belief.subject in spare and belief.form.seen_in(row) in USELESS]
        return tell(self._own, _plain(advice.lines(met)), self._keeps_context)

    @never_raises(str)
    def hint(self, call: Call) -> str:
        """Points out a read-only call that repeats an earlier one and got the same answer."""
        if not self._project.running_world.flags.skip_hint or tool_name(call.tool) not in READ_ONLY_TOOLS:
            return ""
        answers = self._own.setdefault("answers", {})
        if len(answers) > SESSION_MEMORY:
            answers.clear()
        asked = self._digest(repr((call.tool, sorted(arguments(call.args).items()))))
        before = answers.get(asked)
        answers[asked] = self._digest(call.result)
        is_repeat = before == answers[asked] and self._project.advisor()
        return PHRASES["repeat"] if is_repeat and not self._is_withheld([]) else ""

    def _warnings(self) -> tuple[list[Belief], list[Belief]]:
        """The warnings that stand, and those of them that this conversation is to hear."""
        if not (advisor := self._project.advisor()):
            return [], []
        warnings = advisor.current_warnings()
        news = self._listener().news_among(warnings, self._project.folder) if warnings else []
        return warnings, [] if self._is_withheld(news) else news

    def _is_withheld(self, warnings: list[Belief]) -> bool:
        """A conversation that has been advised takes no part in a trial that starts later."""
        project = self._project
        if not project.runs_trial:
            self._memory.setdefault(WITHHELD, False)
            return False
        if WITHHELD not in self._memory:
            session = project.describer().hash.session(self._session)
            self._memory[WITHHELD] = bool(project.world.trial().withholds(session, warnings))
        return self._memory[WITHHELD] is True


def prepared(
    warnings: list[Belief], news: list[Belief], after: str = ""
) -> tuple[list[str], Lines, list[str]]:
    """Warnings as the plain data that `tell_at_prompt` takes: all subjects, the lines, and the subjects without room."""
    spare = [belief.subject for belief in advice.without_room(news, after)]
    return [belief.subject for belief in warnings], _plain(advice.lines(news, after)), spare


def _plain(lines: dict[str, list[Belief]]) -> Lines:
    return {line: {one.subject: one.mistake.name for one in beliefs} for line, beliefs in lines.items()}
