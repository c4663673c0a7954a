"""The world model's part in one conversation. Its memory is plain data, so that a hook can store it."""

from collections.abc import Callable
from typing import Any

from navin.api.guard import never_raises
from navin.api.world_link import WorldLink
from navin.calls.call import arguments, result_text
from navin.calls.request import tool_name
from navin.generated.calls.tools import READ_ONLY_TOOLS
from navin.generated.world.advice import PHRASES, SESSION_MEMORY
from navin.world import advice


class Advising:
    def __init__(self, link: WorldLink, keeps_context: bool, memory: dict[str, Any]) -> None:
        self._link, self._keeps_context, self._memory = link, keeps_context, memory

    @never_raises(str)
    def beliefs(self) -> str:
        serving = self._link.live()
        standing = serving.standing_warnings() if serving else []
        if not self._keeps_context:
            return "\n".join(advice.lines(standing).values())
        held, said = {belief.subject for belief in standing}, self._memory.get("beliefs", {})
        withdrawal = advice.withdrawal([name for subject, name in said.items() if subject not in held])
        lines = {
            belief: line
            for belief, line in advice.lines(standing, withdrawal).items()
            if belief.subject not in said
        }
        kept = {subject: name for subject, name in said.items() if subject in held}
        self._memory["beliefs"] = kept | {belief.subject: belief.name for belief in lines}
        return joined(withdrawal, *lines.values())

    @never_raises(str)
    def hint(self, tool: str, args: object, result: object, digest: Callable[[str], object] = hash) -> str:
        if not self._link.flags.skip_hint or tool_name(tool) not in READ_ONLY_TOOLS:
            return ""
        answers = self._memory.setdefault("answers", {})
        if len(answers) > SESSION_MEMORY:
            answers.clear()
        call, answer = digest(repr((tool, sorted(arguments(args).items())))), digest(result_text(result))
        before, answers[call] = answers.get(call), answer
        return PHRASES["repeat"] if before == answer and self._link.live() else ""


def joined(*texts: str) -> str:
    return "\n".join(filter(None, texts))
