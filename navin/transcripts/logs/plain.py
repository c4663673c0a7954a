"""The two plain formats: on each line a call with its result, or an eval run with its reward."""

from collections.abc import Iterator

import msgspec

from navin.calls.call import Call, result_text
from navin.calls.episode import Episode
from navin.generated.calls.log_words import CHAT_ROLES, SPLIT_NAMES
from navin.generated.calls.records import PlainCall, PlainEpisode
from navin.spec_support.hints import unknown
from navin.storage.clock import timestamp
from navin.transcripts.logs import chat
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.values import Record, mappings

_TEXT_FIELDS = ("session", "id", "episode", "case", "suite")


def recognises(record: Record) -> bool:
    names = {name.strip().lower() for name in record}
    # A call without its result is worth a message, but a backtest's own rows are no calls.
    return "tool" in names and ("result" in names or ("args" in names and "cls" not in names))


def read(source: Source) -> Iterator[Call]:
    roots: dict[str, str] = {}
    # A writer may give a status only for failures. If it never gives one, a command's output has to decide.
    has_statuses = any(map(_has_status, Source(source.path, is_array=source.is_array).records()))
    for record in source.records():
        try:
            fields = _tidied(record)
            line = msgspec.convert(fields, PlainCall, strict=False)
        except (msgspec.ValidationError, UnicodeError) as error:
            source.skip(f"not a call: {error}")
            continue
        ts = timestamp(line.ts)
        if ts is None and line.ts is not None:
            source.skip("not a call: `ts` is neither ISO 8601 text nor seconds since 1970")
            continue
        source.gaps.ignore(name for name in fields if name not in PlainCall.__struct_fields__)
        if line.cwd:
            roots.setdefault(line.session, line.cwd)
        yield Call(
            line.session,
            line.tool.strip(),
            line.args,
            result_text(line.result),
            is_error=bool(line.is_error),
            exit_code=line.exit_code,
            ms=line.ms,
            ts=ts,
            id=line.id and f"{line.session}/{line.id}",
            cwd=line.cwd,
            root=roots.get(line.session),
            episode=line.episode,
            finished=has_statuses,
        )


def _has_status(record: Record) -> bool:
    fields = _tidied(record)
    return fields.get("is_error") is not None or fields.get("exit_code") is not None


def recognises_episode(record: Record) -> bool:
    names = {name.strip().lower() for name in record}
    return "messages" in names and ("case" in names or "reward" in names)


def episodes(source: Source) -> Iterator[Episode]:
    for record in source.records():
        fields = {name: value for name, value in _tidied(record).items() if value is not None}
        try:
            line = msgspec.convert(fields | {"reward": chat.score(fields.get("reward"))}, PlainEpisode)
        except (msgspec.ValidationError, UnicodeError) as error:
            source.skip(f"not an episode: {error}")
            continue
        split = line.split and SPLIT_NAMES.get(line.split.strip().lower())
        blocks = (block for message in line.messages for block in mappings(message.get("content")))
        roles = set(map(chat.role_of, line.messages))
        if line.split and not split:
            source.skip("not an episode: `split` is neither `train` nor `heldout`")
        elif not roles <= set(CHAT_ROLES):
            source.skip(f"not an episode: {unknown('role', min(roles - set(CHAT_ROLES)), CHAT_ROLES)}")
        elif any(block.get("type") == "tool_use" for block in blocks):
            source.skip("not an episode: calls go in `tool_calls`, as in OpenAI's chat messages")
        else:
            yield Episode(
                line.suite.strip(), line.case.strip(), line.reward, chat.events(line.messages), split
            )


def _tidied(record: Record) -> Record:
    """People type names in any case, ids as numbers, and nothing as an empty text."""
    fields = {name.strip().lower(): value for name, value in record.items()}
    numbered = {name: str(fields[name]) for name in _TEXT_FIELDS if isinstance(fields.get(name), int)}
    given = {name: value for name, value in fields.items() if value != "" or name in ("args", "result")}
    return given | numbered
