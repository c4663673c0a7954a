"""Checks the files that navin has stored in a project against their JSON Schemas."""

import os
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from navin.errors import Refusal
from navin.generated.lifecycle import stored_files as spec
from navin.generated.lifecycle.terms import RefusalCode
from navin.operations.spec.stored_records import Keys, faults_in
from navin.storage import disk

_LINK = "this is a symbolic link; replace it with the real thing"


class Fault(NamedTuple):
    """Something that is wrong with a stored file, and where."""

    path: Path
    message: str
    code: RefusalCode = "damaged"
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.message}"


class StoredFile(NamedTuple):
    """A file of the project, with the pattern in the specs that gives its schemas."""

    path: Path
    pattern: str


def check(home: Path) -> tuple[int, list[Refusal]]:
    """How many files under `.navin/` have a schema, and a refusal for each fault in them."""
    files, faults = _find(home)
    for file in files:
        if len(faults) > spec.MAX_STORED_FAULTS:
            break
        faults += _capped(_faults_of(file), spec.MAX_FAULTS_PER_FILE, "the rest of this file is not checked")
    listed = _capped(faults, spec.MAX_STORED_FAULTS, "the remaining files are not checked")
    return len(files), [Refusal(fault.code, str(fault)) for fault in listed]


def _capped(faults: Iterable[Fault], most: int, consequence: str) -> list[Fault]:
    """The first faults. If there are more, a last line says so at the place of the next one."""
    listed: list[Fault] = []
    for fault in faults:
        if len(listed) == most:
            return [*listed, fault._replace(message=f"more than {most} faults; {consequence}")]
        listed.append(fault)
    return listed


def _find(home: Path) -> tuple[list[StoredFile], list[Fault]]:
    """The files that have a schema, and the faults of the folders that hold them."""
    files: list[StoredFile] = []
    faults: list[Fault] = []

    def visit(folder: Path, prefix: str) -> None:
        try:
            if folder.is_symlink():
                faults.append(Fault(folder, _LINK, "unsafe_path"))
                return
            names = sorted(os.listdir(folder))
        except FileNotFoundError:
            return
        except OSError as error:
            faults.append(_unreadable(folder, error))
            return
        for name in names:
            if pattern := _pattern_of(prefix + name):
                files.append(StoredFile(folder / name, pattern))
            elif any(known.startswith(f"{prefix}{name}/") for known in spec.RECORD_SCHEMAS):
                visit(folder / name, f"{prefix}{name}/")

    visit(home, "")
    return files, faults


def _pattern_of(name: str) -> str | None:
    for pattern in spec.RECORD_SCHEMAS:
        if fnmatchcase(name, pattern) or name == disk.older(pattern):
            return pattern
    return None


def _faults_of(file: StoredFile) -> Iterator[Fault]:
    try:
        if file.path.is_symlink():  # not followed, since a fault would quote a file outside the project
            yield Fault(file.path, _LINK, "unsafe_path")
            return
        with disk.open_regular(file.path) as opened:
            if file.path.suffix == ".jsonl":
                lines = _any_lines(opened) if file.pattern in spec.HEADER_SCHEMAS else opened
                yield from _faults_of_records(file, lines)
            else:
                yield from _faults_of_records(file, [opened.read()])
    except FileNotFoundError:
        return  # it was rotated or pruned meanwhile
    except OSError as error:
        yield _unreadable(file.path, error)


def _any_lines(lines: Iterable[bytes]) -> Iterator[bytes]:
    """The reader of a frozen set, unlike that of a log, also ends a line at a carriage return."""
    for line in lines:
        yield from line.splitlines()


def _faults_of_records(file: StoredFile, records: Iterable[bytes]) -> Iterator[Fault]:
    """`records` are the lines of a JSON Lines file, or the whole of a JSON file."""
    record_schema = spec.RECORD_SCHEMAS[file.pattern]
    part_schemas = _part_schemas(file.pattern)
    schema = spec.HEADER_SCHEMAS.get(file.pattern, record_schema)
    is_empty = True
    for lines_before, record in enumerate(records):
        content = record.removeprefix(disk.BOM).rstrip(b" \t\r\n")
        if not content.strip():
            continue
        for found in faults_in(content, schema, part_schemas):
            yield Fault(file.path, found.message, found.code, lines_before + found.line, found.column)
            if found.code == "newer_format":
                return  # today's schemas say nothing about the rest
        schema = record_schema
        is_empty = False
    is_log = file.path.suffix == ".jsonl" and file.pattern not in spec.HEADER_SCHEMAS
    if is_empty and not is_log:
        yield Fault(file.path, "the file is empty")


def _part_schemas(pattern: str) -> dict[Keys, str]:
    schemas: dict[Keys, str] = {}
    for place, schema in spec.PART_SCHEMAS.items():
        owner, _, keys = place.partition("#")
        if owner == pattern:
            schemas[tuple(keys.split("/"))] = schema
    return schemas


def _unreadable(path: Path, error: OSError) -> Fault:
    code: RefusalCode = "damaged" if isinstance(error, disk.NotAFile | NotADirectoryError) else "io"
    return Fault(path, f"cannot be read: {error.strerror}", code)
