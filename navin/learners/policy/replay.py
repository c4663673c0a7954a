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
    return Episode(
        case.suite, case.id, float(all(check.held for check in checks)), events, case.split
    ), checks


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
    for key, tools, failed in (
        ("tools_ok", expect.tools_ok, False),
        ("tools_failed", expect.tools_failed, True),
    ):
        yield from (
            Check(key, tool, any((call.tool, call.is_error) == (tool, failed) for call in calls))
            for tool in tools
        )
    for path, texts in expect.files_contain.items():
        content = after.get(str(inside(path)), "")
        yield from (Check("files_contain", f"{path}: {text}", text in content) for text in listed(texts))
    yield from (Check("final_contains", text, text in final) for text in listed(expect.final_contains))
    if expect.no_writes:
        yield Check("no_writes", "", after == before)


def listed(texts: str | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else texts
