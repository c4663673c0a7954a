"""Keeps navin's own failures away from the agent."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def _log(error: Exception) -> None:
    import logging  # slow to import, and a hook has a log of its own

    logging.getLogger("navin").warning("navin failed, and the agent goes on without it", exc_info=error)


report: Callable[[Exception], None] = _log


def never_raises(fallback: Callable[[], Any] = lambda: None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Makes a function report its exceptions, and return what `fallback` gives in their place."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
            try:
                return function(*args, **kwargs)
            except Exception as error:
                never_entered = error.__traceback__ and not error.__traceback__.tb_next
                if isinstance(error, TypeError) and never_entered:
                    raise  # the caller's own arguments do not fit the signature
                report(error)
            return cast(T, fallback())

        return guarded

    return decorate
