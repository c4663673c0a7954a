"""The one way in which an operation says no."""

from typing import TYPE_CHECKING

from navin.generated.lifecycle.terms import RefusalCode

if TYPE_CHECKING:
    from navin.generated.results.common import Refused


class Refusal(Exception):
    """An operation will not do what it was asked. The reasons say what is wrong, and what to do."""

    def __init__(self, code: RefusalCode, *reasons: str) -> None:
        super().__init__(code, *reasons)
        self.code: RefusalCode = code
        self.reasons = list(reasons)
        self.problem = "; ".join(reasons)
        self.repair = ""

    @classmethod
    def with_repair(cls, code: RefusalCode, problem: str, repair: str) -> "Refusal":
        """A refusal with one reason, whose two parts `navin doctor` shows apart."""
        refusal = cls(code, f"{problem}; {repair}")
        refusal.problem, refusal.repair = problem, repair
        return refusal

    @classmethod
    def of(cls, error: "Refusal | OSError | MemoryError") -> "Refusal":
        if isinstance(error, Refusal):
            return error
        if isinstance(error, MemoryError):
            return cls("out_of_memory", "close other programs, or give navin fewer logs at a time")
        return cls("io", f"{error.filename}: {error.strerror}" if error.filename else str(error))

    def __str__(self) -> str:
        return "; ".join(self.reasons)

    def report(self) -> "Refused":
        return {"ok": False, "error": self.code, "reasons": self.reasons}
