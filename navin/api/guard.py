"""Keeps navin's own failures away from the agent."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def never_raises(fallback: Callable[[], Any]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
            try:
                return function(*args, **kwargs)
            except TypeError as error:
                if error.__traceback__ and error.__traceback__.tb_next is None:
                    raise  # the caller's own arguments do not fit the signature
                _log(function)
            except Exception:
                _log(function)
            return cast(T, fallback())

        return guarded

    return decorate


def _log(function: Callable[..., object]) -> None:
    logging.getLogger("navin").warning("%s failed", function.__name__, exc_info=True)
