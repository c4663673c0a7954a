"""The checkpoints published on this machine. A file here is trusted no more than a download."""

import re
from pathlib import Path

import msgspec

from navin.errors import Refusal
from navin.generated.lifecycle.records import Checkpoint
from navin.generated.policy.head import FEATURE_VERSION
from navin.generated.policy.limits import ADAPTER_NAME, MAX_ADAPTER_MB
from navin.generated.policy.records import Published
from navin.learners.policy.adapter import Adapter
from navin.spec_support.hints import unknown
from navin.storage.clock import now
from navin.storage.disk import digest, write_atomic
from navin.storage.files import UNDECODABLE, read_record, refuse_links
from navin.storage.layout import HOME

_REPAIR = "publish it again"


def folder() -> Path:
    return Path.home() / HOME / "policy" / "published"


def names() -> list[str]:
    return sorted(path.stem for path in folder().glob("*.json") if ADAPTER_NAME.search(path.stem))


def default_name(project: Path, checkpoint: Checkpoint) -> str:
    stem = "-".join(re.findall(r"[a-z0-9]+", project.name.lower()))[:40]
    return f"{stem or 'adapter'}-{checkpoint.digest[:8]}"


def path_of(name: str) -> Path:
    plain = name.strip().lower().removesuffix(".json")
    if not ADAPTER_NAME.search(plain):
        raise Refusal(
            "bad_name", f"`{name[:80]}` cannot be a name; use up to 64 letters, digits, `-` and `_`"
        )
    return folder() / f"{plain}.json"


def existing(name: str) -> Path:
    path = path_of(name)
    if not (path.exists() or path.is_symlink()):
        raise Refusal("unknown_adapter", unknown("published checkpoint", name, names()))
    return path


def put(name: str, checkpoint: Checkpoint, scores: dict[str, float]) -> Path:
    path = path_of(name)
    if path.stem in names() and not _holds(name, checkpoint):
        raise Refusal(
            "name_taken", f"another checkpoint is published as `{path.stem}`; unpublish it, or give --name"
        )
    entry = Published(
        ts=now(),
        rows=checkpoint.rows,
        features=checkpoint.features,
        scores=scores,
        digest=checkpoint.digest,
        head=checkpoint.head,
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomic(path, msgspec.json.encode(entry) + b"\n")
    return path


def get(name: str) -> Published:
    path = existing(name)
    refuse_links(path)
    if not path.is_file() or path.stat().st_size > MAX_ADAPTER_MB * 2**20:
        raise Refusal("damaged", f"{path} is not a file of at most {MAX_ADAPTER_MB} MB")
    entry = read_record(path, Published, _REPAIR)
    try:
        if entry.digest != digest(bytes(entry.head)):
            raise ValueError("its content does not match its hash")
        if entry.features != FEATURE_VERSION:
            raise ValueError("it was trained on another feature version")
        Adapter(bytes(entry.head))
    except (ValueError, *UNDECODABLE) as error:
        raise Refusal("damaged", f"{path} is damaged ({error}); {_REPAIR}") from None
    return entry


def _holds(name: str, checkpoint: Checkpoint) -> bool:
    try:
        return get(name).digest == checkpoint.digest
    except Refusal:
        return False
