"""Regular expressions that are compiled on first use. A hook lives for one call, and needs few of them."""

import re
from typing import cast


class _Uncompiled:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> object:
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)  # from now on a call goes straight to the compiled pattern
        return found


def lazy_pattern(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return cast(re.Pattern[str], _Uncompiled(pattern, flags))
