"""What a host's reader tells of the log that it reads. A hook has nobody to tell, and an import has its `Source`."""

from collections.abc import Iterable
from functools import lru_cache

from navin.generated.calls.log_words import CALL_LIKE
from navin.generated.calls.reading import REMEMBERED_READINGS


class Watcher:
    """Takes a reader's notes on what a log lacks. This one drops them, and `Source` keeps them."""

    line = 0
    model = ""  # the latest that the log has named for its session. A subagent's does not count

    def name_model(self, name: object) -> None:
        if isinstance(name, str) and name:
            self.model = name

    def unread(self, why: str, calls: int = 1) -> None:
        """The log shows that calls were made, but not what navin needs of them."""

    def lack_results(self, ids: Iterable[str]) -> None:
        """The log ends before these calls do."""

    def pass_over(self, kind: object) -> None:
        """A record of a type that the reader does not take."""


@lru_cache(maxsize=REMEMBERED_READINGS)
def looks_like_a_call(kind: str) -> bool:
    return bool(CALL_LIKE.search(kind))
