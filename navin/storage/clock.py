"""Times as navin stores them: UTC text that sorts by time."""

import time

from navin.spec_support.patterns import lazy_pattern

_DAY_SECONDS = 86_400
_MILLISECOND_STAMPS_FROM = 1e11  # as seconds, that would be the year 5138
# Up to the 28th, so that the day is in its month.
_STORED_TIME = lazy_pattern(
    r"(?a)2\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3])(?::[0-5]\d){2}\.\d{3}Z"
)


def timestamp(value: object) -> str | None:
    """A time in the stored form, from ISO text or from the seconds or milliseconds since 1970.

    None if it is neither.
    """
    if value is None or (isinstance(value, str) and _STORED_TIME.fullmatch(value)):
        return value
    from datetime import UTC, datetime  # most hooks need only `now`

    try:
        if isinstance(value, int | float):
            moment = datetime.fromtimestamp(value / 1000 if value > _MILLISECOND_STAMPS_FROM else value, UTC)
        else:
            moment = datetime.fromisoformat(str(value))
        if moment.tzinfo:
            moment = moment.astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        return None
    return moment.replace(tzinfo=None).isoformat(timespec="milliseconds") + "Z"


def now() -> str:
    seconds, milliseconds = divmod(time.time_ns() // 10**6, 1000)
    return f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(seconds))}.{milliseconds:03}Z"


def seconds_between(start: str, end: str) -> float:
    """0 if they are in the wrong order, or if either is no time."""
    from datetime import datetime

    first, last = timestamp(start), timestamp(end)
    if not (first and last):
        return 0.0
    return max((datetime.fromisoformat(last) - datetime.fromisoformat(first)).total_seconds(), 0.0)


def days_between(start: str, end: str) -> int:
    return int(seconds_between(start, end) // _DAY_SECONDS)
