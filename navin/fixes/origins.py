"""Tells the instruction files that a tool generates. Its next run would erase any change to them."""

from pathlib import Path

from navin.fixes.files import Files
from navin.generated.fixes import settings as spec


def by_its_header(files: Files, path: Path) -> str:
    """A sentence for the person, or nothing if the file does not say that it is generated."""
    start = files.text(path)[: spec.HEADER_CHARS]
    if not spec.GENERATED_HEADER.search(start):
        return ""
    named = (found["source"] for found in spec.SOURCE_IN_HEADER.finditer(start))
    sources = [
        name for name in named if files.holds(files.checkout / name) and (files.checkout / name).exists()
    ]
    return _sentence(files.name(path), [*sources, *_source_folders(files)])


def by_the_project(files: Files, path: Path) -> str:
    """A sentence for the person about a host's usual file, if the project has a generator's folder."""
    folders = _source_folders(files)
    return _sentence(files.name(path), folders) if folders else ""


def _source_folders(files: Files) -> list[str]:
    return [f"{name}/" for name in sorted(spec.GENERATOR_FOLDERS) if (files.checkout / name).is_dir()]


def _sentence(name: str, sources: list[str]) -> str:
    if sources:
        return f"{name} is generated from {sources[0]}, so navin leaves it alone. A line for your team belongs there."
    return f"{name} says that it is generated, so navin leaves it alone."
