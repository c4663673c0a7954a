"""What navin must know of a log format in order to read it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from navin.calls.call import Call
from navin.calls.episode import Episode
from navin.integrations.logs.source import Source
from navin.integrations.logs.values import Record


class Format(NamedTuple):
    name: str
    recognises: Callable[[Record], bool]
    read: Callable[[Source], Iterator[Call]]
    is_document: bool = False  # it is recognised by the outline of the whole file, and not by one record
    episodes: Callable[[Source], Iterator[Episode]] | None = None  # only an eval log has them
    model_ids: bool = True  # its call ids are whatever the model's server chose
    content_id: Callable[[Call], str] | None = None  # for a host whose hooks get no id
