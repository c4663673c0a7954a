"""What is the same on every operating system."""

import os

Location = str | os.PathLike[str]


class OutOfTime(BaseException):
    """A deadline has passed. It is no Exception, so that no handler takes it for an ordinary failure and carries on."""


def out_of_time(*_: object) -> None:
    raise OutOfTime
