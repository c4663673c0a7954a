"""mini-swe-agent: one JSON document of chat messages, with shell commands only."""

import re
from collections import deque
from collections.abc import Iterator

from navin.calls.call import Call, result_text
from navin.calls.episode import Episode, Event, Prompt, Reply
from navin.storage.clock import timestamp
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.values import Record, integer, mapping, mappings, text

_BLOCK = re.compile(r"```(?:bash|mswea_bash_command)[^\S\n]*\n(.*?)\n```", re.DOTALL)
_RETURN_CODE = re.compile(r"<returncode>(-?\d{1,5})</returncode>")
_TAGS = re.compile(r"<warning>.*?</warning>|</?output(?:_head|_tail)?>", re.DOTALL)
_TIMED_OUT = re.compile(r"The last command <command>.*</command> timed out", re.DOTALL)
_SUBMITS = re.compile(r"COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT|MINI_SWE_AGENT_FINAL_OUTPUT")
_TIMEOUT_TEXT = "Command timed out"


def recognises_document(outline: Record) -> bool:
    marked = (
        str(outline.get("trajectory_format")).startswith("mini-swe-agent") or "info.mini_version" in outline
    )
    return marked and "messages" in outline


def task(source: Source) -> str:
    return text(source.outline.get("instance_id")) or source.path.name.partition(".")[0]


def episodes(source: Source) -> Iterator[Episode]:
    """The log's one run, whose score is in a SWE-bench report. Only its first user message is a prompt."""
    prompts = (message for message in source.items("messages") if message.get("role") == "user")
    events: list[Event] = [Prompt(result_text(next(prompts, {}).get("content")))]
    events += [Reply("") if _SUBMITS.search(call.args["command"]) else call for call in read_document(source)]
    yield Episode("swe-bench", task(source), None, events)


def read_document(source: Source) -> Iterator[Call]:
    name = task(source)
    root = text(source.outline.get("info.config.environment.cwd"))
    session = None
    waiting: deque[Call] = deque()
    for message in source.items("messages"):
        extra = mapping(message.get("extra"))
        if message.get("role") == "assistant" or "actions" in extra:
            ts = timestamp(extra.get("timestamp") or mapping(extra.get("response")).get("created"))
            session = session or (f"{name}@{ts}" if ts else name)  # a task can be run many times
            commands = _commands(message, extra)
            waiting = deque(Call(session, "bash", {"command": line}, ts=ts, root=root) for line in commands)
        elif waiting and (call := _answered(waiting.popleft(), result_text(message.get("content")), extra)):
            yield call


def _commands(message: Record, extra: Record) -> list[str]:
    if "actions" in extra:
        return [str(action.get("command")) for action in mappings(extra["actions"])]
    blocks = _BLOCK.findall(result_text(message.get("content")))
    return [blocks[0].strip()] if len(blocks) == 1 else []  # any other turn never ran


def _answered(call: Call, content: str, extra: Record) -> Call | None:
    if extra.get("exception_type") == "TimeoutExpired" or _TIMED_OUT.match(content):
        return call._replace(result=_TIMEOUT_TEXT, is_error=True)
    if "returncode" in extra:
        result = text(extra.get("exception_info")) or result_text(extra.get("raw_output"))
        return call._replace(result=result, exit_code=integer(extra["returncode"]))
    if code := _RETURN_CODE.match(content):
        return call._replace(result=_TAGS.sub("", content[code.end() :]), exit_code=int(code[1]))
    # The submitting command ends the run, and its output is given bare.
    return call._replace(result=content) if _SUBMITS.search(call.args["command"]) else None
