"""Runs a scripted case. Its reward comes from its checks alone."""

import re
import tempfile
from pathlib import Path

from navin.calls.call import Call
from navin.calls.episode import Episode, Prompt, Reply
from navin.generated.policy.records import Case, Expect, Move
from navin.policy.case_tools import Tools
from navin.policy.workspace import ToolFailure, Workspace, inside


def replay(case: Case) -> Episode:
    with tempfile.TemporaryDirectory(prefix="navin-case-") as folder:
        workspace = Workspace(Path(folder))
        for path, text in case.workspace.items():
            workspace.write(path, text)
        before = workspace.snapshot()
        calls = [_call(Tools(workspace), move) for move in case.script[:-1]]
        final = case.script[-1].final or ""
        passes = _holds(case.expect, calls, final, before, workspace.snapshot())
    return Episode(
        case.suite, case.id, float(passes), [Prompt(case.prompt), *calls, Reply(final)], case.split
    )


def _call(tools: Tools, move: Move) -> Call:
    call = Call("", str(move.tool), move.args)
    try:
        return call._replace(result=getattr(tools, call.tool)(**move.args))
    except OSError as error:
        return call._replace(result=str(error.strerror), is_error=True)  # without the workspace's random name
    except (ToolFailure, ValueError, re.error, OverflowError, RecursionError) as error:
        return call._replace(result=str(error), is_error=True)


def _holds(
    expect: Expect, calls: list[Call], final: str, before: dict[str, str], after: dict[str, str]
) -> bool:
    return (
        {call.tool for call in calls if not call.is_error}.issuperset(expect.tools_ok)
        and {call.tool for call in calls if call.is_error}.issuperset(expect.tools_failed)
        and all(
            _contains(after.get(str(inside(path)), ""), texts) for path, texts in expect.files_contain.items()
        )
        and _contains(final, expect.final_contains)
        and (after == before or not expect.no_writes)
    )


def _contains(text: str, wanted: str | list[str]) -> bool:
    return all(part in text for part in listed(wanted))


def listed(texts: str | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else texts
