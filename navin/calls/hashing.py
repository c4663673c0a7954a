"""The salted hashes that stand for names in a row."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b

from navin.calls.subjects import Subject
from navin.generated.calls.reading import REMEMBERED_READINGS

_SHORT = 8


class Hasher:
    """Hashes texts with one salt, and remembers the hashes of those that recur."""

    def __init__(self, salt: bytes) -> None:
        self._keyed = blake2b(key=salt[: blake2b.MAX_KEY_SIZE], digest_size=8)
        # For short texts that come again.
        self.recurring = lru_cache(maxsize=REMEMBERED_READINGS)(self.__call__)
        self.subject = lru_cache(maxsize=REMEMBERED_READINGS)(lambda subject: self(subject.identity))
        self.trait = lru_cache(maxsize=REMEMBERED_READINGS)(lambda trait: self(trait.identity, _SHORT))

    def __call__(self, text: str, length: int = 12) -> str:
        keyed = self._keyed.copy()
        keyed.update(text.encode(errors="replace"))
        return keyed.hexdigest()[:length]

    def short(self, text: str) -> str:
        """A shorter hash, for traits, of which a row has many."""
        return self.recurring(text, _SHORT)

    def subjects(self, subjects: Iterable[Subject]) -> list[str]:
        return list(dict.fromkeys(map(self.subject, subjects)))

    def row_id(self, call_id: object) -> str:
        return self(f"call:{call_id}", 16)

    def session(self, name: str) -> str:
        return self.recurring(f"session:{name}")


hasher_for = lru_cache(maxsize=4)(Hasher)  # it remembers hashes from one log to the next
