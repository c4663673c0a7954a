"""The checkout's specs, as the compiler understands them. Reading them takes seconds, so tests share one model."""

from functools import cache

from codegen.analyse import analyse
from tests.support.places import ROOT


@cache
def spec_model():
    return analyse(ROOT / "specs")
