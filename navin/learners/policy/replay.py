"""Runs a scripted case. Its reward comes from its checks alone."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from navin.calls.call import Call
from navin.calls.episode import Episode, Event, Prompt, Reply
from navin.generated.policy.records import Case, Expect, Move
from navin.learners.policy.case_tools import Tools
from navin.learners.policy.workspace import ToolFailure, Workspace, inside


class Check(NamedTuple):
    """One expectation of a case, and whether it held."""

    key: str
    wanted: str
    held: bool


def replay(case: Case) -> Episode:
    return checked(case)[0]


def checked(case: Case) -> tuple[Episode, list[Check]]:
    with tempfile.TemporaryDirectory(prefix="navin-case-") as folder:
        workspace = Workspace(Path(folder))
        for path, text in case.workspace.items():
            workspace.write(path, text)
        before = workspace.snapshot()
        calls = [_call(Tools(workspace), move) for move in case.script[:-1]]
        final = case.script[-1].final or ""
        checks = list(_checks(case.expect, calls, final, before, workspace.snapshot()))
    events: list[Event] = [Prompt(case.prompt), *calls, Reply(final)]
    reward = float(all(check.held for check in checks))
    return Episode(case.suite, case.id, reward, events, case.split), checks


def _call(tools: Tools, move: Move) -> Call:
    call = Call("", str(move.tool), move.args)
    try:
        return call._replace(result=getattr(tools, call.tool)(**move.args))
    except OSError as error:
        return call._replace(result=str(error.strerror), is_error=True)  # without the workspace's random name
    except (ToolFailure, ValueError, re.error, OverflowError, RecursionError) as error:
        return call._replace(result=str(error), is_error=True)


def _checks(
    expect: Expect, calls: list[Call], final: str, before: dict[str, str], after: dict[str, str]
) -> Iterator[Check]:
    worked = {call.tool for call in calls if not call.is_error}
    failed = {call.tool for call in calls if call.is_error}
    for tool in expect.tools_ok:
        yield Check("tools_ok", tool, tool in worked)
    for tool in expect.tools_failed:
        yield Check("tools_failed", tool, tool in failed)
    for path, texts in expect.files_contain.items():
        content = after.get(str(inside(path)), "")
        for text in listed(texts):
            yield Check("files_contain", f"{path}: {text}", text in content)
    for text in listed(expect.final_contains):
        yield Check("final_contains", text, text in final)
    if expect.no_writes:
        yield Check("no_writes", "", after == before)


def listed(texts: str | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else texts
