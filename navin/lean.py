"""The names of `typing` for the modules that a hook loads after each call.

Importing `typing` itself takes a third of a Python start. Type checkers see the real names. A module that uses these
needs `from __future__ import annotations`.
"""

from collections import namedtuple

__all__ = ["TYPE_CHECKING", "Any", "Final", "NamedTuple", "cast"]

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Any, Final, NamedTuple, cast
else:
    Any = Final = object

    def cast(kind, value):
        return value

    class _NamedTupleType(type):
        def __new__(cls, name, bases, body):
            if not bases:
                return super().__new__(cls, name, bases, body)
            fields = body["__annotations__"]
            defaults = [body.pop(field) for field in fields if field in body]
            made = namedtuple(name, fields, defaults=defaults, module=body["__module__"])
            for attribute, value in body.items():
                setattr(made, attribute, value)
            return made

    class NamedTuple(metaclass=_NamedTupleType):
        pass
