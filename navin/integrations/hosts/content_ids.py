"""Makes call ids for a host whose hooks get none, from a call's content and how many like it came before."""

import json

from navin.calls.call import Call
from navin.generated.hooks.limits import REMEMBERED_ENTRIES
from navin.runtime.memory import Memory
from navin.storage.disk import digest_text


def content_id(call: Call) -> str:
    return digest_text(json.dumps([call.session, call.tool, call.args], sort_keys=True))


def numbered(call: Call, memory: Memory, source: str) -> Call:
    """Gives a call its id. Each `source` is counted apart, so where events fall behind, the transcript supplies the
    row.
    """
    stem = content_id(call)
    return call._replace(id=f"{stem}/{_count(memory.setdefault(source, {}), stem)}")


def is_new(mark: object, memory: Memory) -> bool:
    """Whether hooks meet an entry of the transcript for the first time."""
    return _count(memory.setdefault("entries", {}), digest_text(str(mark))[:10]) == 1


def _count(counts: dict[str, int], key: str) -> int:
    """Counts one more, and forgets what was longest not seen."""
    counts[key] = counts.pop(key, 0) + 1
    if len(counts) > REMEMBERED_ENTRIES:
        del counts[next(iter(counts))]
    return counts[key]
