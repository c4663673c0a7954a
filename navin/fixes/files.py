"""Instruction files as text that turns back into the very same bytes, whatever they were saved as."""

import os
import stat
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from navin.errors import Refusal
from navin.fixes import block
from navin.generated.calls.tools import INSTRUCTION_FILES
from navin.generated.findings import MAX_INSTRUCTION_FILES, MAX_INSTRUCTION_KB
from navin.generated.fixes.settings import MAX_IMPORT_DEPTH, TEXT_SUFFIXES
from navin.integrations.hosts.instructions import imports_in
from navin.storage import disk, replacing


class Files:
    """The instruction files of one checkout, and the person's own `elsewhere`. In a dry run, changes stay in memory."""

    def __init__(self, checkout: Path, elsewhere: Iterable[Path] = (), dry_run: bool = False) -> None:
        self.checkout, self.dry_run = real(checkout), dry_run
        self.elsewhere = set(map(real, elsewhere))
        self._drafts: dict[Path, str] = {}

    def may_open(self, path: Path) -> bool:
        """A link or an import that came with a clone must not lead out of it."""
        return self.holds(path) or real(path) in self.elsewhere

    def holds(self, path: Path) -> bool:
        return self.checkout in real(path).parents

    def name(self, path: Path) -> str:
        is_inside = self.holds(path) and real(path) not in self.elsewhere
        return real(path).relative_to(self.checkout).as_posix() if is_inside else str(real(path))

    def text(self, path: Path) -> str:
        """A file's text, to search in. It is empty if the file cannot be read."""
        if real(path) in self._drafts:
            return self._drafts[real(path)]
        with suppress(OSError):
            if self.may_open(path):
                with disk.open_regular(path) as file:
                    return file.read(MAX_INSTRUCTION_KB * 1024).decode(errors="surrogateescape")
        return ""

    def with_imports(self, paths: Iterable[Path]) -> Iterator[Path]:
        """Some files and those that they import, each once and by its real path."""
        waiting, seen = [(path, 0) for path in paths], set[object]()
        while waiting and len(seen) < MAX_INSTRUCTION_FILES:
            path, depth = waiting.pop(0)
            if identity(path) not in seen:
                seen.add(identity(path))
                yield real(path)
                if depth < MAX_IMPORT_DEPTH:
                    waiting += [(other, depth + 1) for other in self._imported_by(path)]

    def _imported_by(self, path: Path) -> list[Path]:
        return [
            other for other in imports_in(path, self.text(path)) if self.may_open(other) and other.is_file()
        ]

    def editable_text(self, path: Path) -> str:
        target = real(path)
        is_text = target.name == path.name or f".{target.name.rpartition('.')[2].lower()}" in TEXT_SUFFIXES
        if not self.may_open(path) or ".git" in self.name(path).lower().split("/") or not is_text:
            raise Refusal(
                "unsafe_path", f"{path} leads to {target}, which is not among this project's instructions"
            )
        if os.path.lexists(target):
            if not target.is_file() or target.stat().st_size > MAX_INSTRUCTION_KB * 1024:
                raise _refusal(path, f"it is not a file of at most {MAX_INSTRUCTION_KB} KB")
            if not (os.access(target, os.R_OK | os.W_OK) and target.stat().st_mode & stat.S_IWUSR):
                raise _refusal(path, "it is read-only, or not yours")
        text = self.text(path)
        if "\0" in text:
            raise _refusal(path, "it is not UTF-8 text; save it as UTF-8")
        try:
            block.spans(text)
        except ValueError as error:
            raise _refusal(path, str(error)) from None
        return text

    def write(self, path: Path, text: str, delete_if_empty: bool = False, undoes: bool = False) -> None:
        target, content = real(path), encoded(text)
        if len(content) > MAX_INSTRUCTION_KB * 1024:
            raise _refusal(path, f"it would have more than {MAX_INSTRUCTION_KB} KB")
        if target.suffix == ".toml":
            try:
                tomllib.loads(text.removeprefix("\ufeff"))
            except tomllib.TOMLDecodeError as error:
                raise _refusal(path, f"it would not be valid TOML ({error})") from None
        others = self._other_names(target)
        if self.dry_run:
            self._drafts[target] = text
        elif delete_if_empty and not (text or others):
            self._delete(target)
        else:
            # If navin is killed between two names, the one in the ledger must be the one with the change.
            replacing.replace([*others, target] if undoes else [target, *others], content)

    def _delete(self, target: Path) -> None:
        replacing.remove_drafts(target)
        target.unlink()
        with suppress(OSError):  # it stops at the first folder that holds something
            for folder in filter(self.holds, target.parents):
                folder.rmdir()

    def _other_names(self, target: Path) -> list[Path]:
        """A file's hard links. Writing in place could cut all of them short, so each is replaced."""
        count = target.stat().st_nlink if target.exists() else 1
        if count == 1:
            return []
        usual = (path for pattern in INSTRUCTION_FILES for path in self.checkout.glob(pattern))
        folders = {real(path.parent) for path in (target, *self.elsewhere, *usual)} | {self.checkout}
        beside = {path for folder in folders for path in folder.glob("*") if _is_same(path, target)}
        drafts = [
            path for folder in folders for path in replacing.drafts_in(folder) if _is_same(path, target)
        ]
        names = sorted(filter(self.may_open, beside))
        if len(names) + len(drafts) < count:
            raise _refusal(target, "it has a hard link that navin cannot find; use a symbolic link instead")
        return [name for name in names if name != target]


def encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def real(path: Path) -> Path:
    """Unlike `resolve`, it does not raise for links that form a loop."""
    return Path(os.path.realpath(path))


def identity(path: Path) -> object:
    """A value that is the same for two links to one file."""
    return (path.stat().st_dev, path.stat().st_ino) if path.exists() else real(path)


def _refusal(path: Path, cause: str) -> Refusal:
    return Refusal("bad_instructions", f"{path} was left as it is, because {cause}")


def _is_same(path: Path, target: Path) -> bool:
    return os.path.samestat(path.lstat(), target.stat())
