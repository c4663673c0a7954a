"""What a project's files say of a mistake: whether a fix names something that is there, and what was meant."""

import difflib
import os
import posixpath
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from navin.calls.names import is_readable
from navin.calls.repairs.jobs import job_of
from navin.calls.repairs.likeness import purpose_of
from navin.findings import harm, targets
from navin.findings.mistakes import Mistake, is_machine_path
from navin.findings.stopping import appearance, is_missing_path
from navin.generated import checkout as spec
from navin.generated.causes import CAUSES, DEFAULTS
from navin.generated.findings import SHOWN_BY_CHECKOUT
from navin.generated.world.harmless import CHECKING_JOBS
from navin.generated.world.records import Repair
from navin.storage import git


class Checkout:
    """Looks things up in one folder. Where it cannot tell, it neither contradicts nor proposes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def lacks(self, mistake: Mistake, repair: Repair) -> str:
        """The path, folder or target that a repair names and that is not here, if there is one."""
        new = repair.new or ""
        if repair.how not in ("instead", "wrapper", "earlier", "folder") or is_machine_path(new):
            return ""
        if repair.how == "folder" or (mistake.kind == "path" and " " not in new and is_missing_path(mistake)):
            paths = [new] if repair.how in ("folder", "instead") else []
        else:
            paths = [word for word in new.split()[:2] if "/" in word and not word.startswith("@")]
        absent = [path for path in paths if not os.path.lexists(self.folder / path)]
        if absent and not self.is_bare:
            return absent[0]
        return new if self._lacks_target(new) else ""

    def has(self, mistake: Mistake) -> bool:
        """Whether the path or the target that was missing is here now."""
        if is_missing_path(mistake):
            return appearance(mistake, self.folder) is not None
        return is_unknown_command(mistake) and targets.exists(mistake.name, [self.folder])

    def repair_for(self, mistake: Mistake) -> Repair | None:
        """The same thing in another spelling, or in another place."""
        if is_missing_path(mistake):
            found = self._respelt_path(mistake.name)
            is_run = mistake.cause is DEFAULTS["not_found program"]
            return (
                Repair(how="instead", new=f"./{found}" if is_run and "/" not in found else found)
                if found
                else None
            )
        if is_unknown_command(mistake) and not self.has(mistake):
            return self._other_target(mistake.name)
        if mistake.cause is DEFAULTS["not_found program"] and mistake.kind == "program":
            paths = (f"{folder}/{mistake.name}" for folder in spec.PROGRAM_FOLDERS)
            path = next((path for path in paths if (self.folder / path).is_file()), None)
            return Repair(how="instead", new=path) if path else None
        return None

    def nearest(self, path: str) -> str:
        """The file beside a missing one whose name is most like it, if one is."""
        folder, name = posixpath.split(path)
        stem, extension = posixpath.splitext(name)
        parts = map(posixpath.splitext, [] if is_machine_path(path) else self._names_in(folder))
        stems = [other for other, ending in parts if ending == extension and is_readable(other + ending)]
        close = difflib.get_close_matches(stem, stems, n=2, cutoff=spec.MIN_NEARNESS)
        return posixpath.join(folder, close[0] + extension) if len(close) == 1 else ""

    def _respelt_path(self, missing: str) -> str:
        if is_machine_path(missing) or ".." in missing.split("/"):
            return ""
        found = ""
        for part in missing.split("/"):
            names = self._names_in(found)
            alike = [part] if part in names else [name for name in names if harm.is_same_path(part, name)]
            # A folder is not what was meant by a file of the same stem.
            if "." in part.lstrip("."):
                alike = [name for name in alike if "." in name or not (self.folder / found / name).is_dir()]
            if len(alike) != 1:
                return ""
            found = posixpath.join(found, alike[0])
        return found if found != missing else ""

    def _other_target(self, command: str) -> Repair | None:
        runner, missing = targets.split(command)
        defining = [own for own in self._targets(runner) if missing in own.names]
        if len(defining) == 1:
            folder = defining[0].file.parent.relative_to(self.folder).as_posix()
            return Repair(how="folder", new=folder, only_checks=True)
        here = targets.defined_in(self.folder, runner)
        if defining or here is None:
            return None
        alike = [name for name in here.names if harm.plain(name) == harm.plain(missing)]
        if not alike and here.is_complete and job_of(command) in CHECKING_JOBS:
            alike = [name for name in here.names if purpose_of(name) == purpose_of(missing)]
        return (
            Repair(how="instead", new=f"{runner} {alike[0]}", only_checks=True) if len(alike) == 1 else None
        )

    def _lacks_target(self, command: str) -> bool:
        runner, target = targets.split(command)
        found = self._targets(runner) if runner in spec.ONLY_TARGETS else []
        return bool(found) and all(own.is_complete and target not in own.names for own in found)

    def _targets(self, runner: str) -> list[targets.Targets]:
        found = (targets.defined_in(folder, runner) for folder in self._folders) if runner else ()
        return list(filter(None, found))

    def _names_in(self, folder: str) -> list[str]:
        with suppress(OSError):
            return sorted(os.listdir(self.folder / folder))
        return []

    @cached_property
    def _folders(self) -> list[Path]:
        """The checkout, and the sub-folders that may be projects of their own."""
        folders, level = [self.folder], [self.folder]
        for _ in range(spec.MAX_PROJECT_DEPTH):
            inner = (folder / name for folder in level for name in self._names_in(str(folder)))
            own = (path for path in inner if path.name[0] != "." and path.name not in spec.FOREIGN_FOLDERS)
            level = [path for path in own if os.path.isdir(path)]
            folders += level
        return folders

    @cached_property
    def is_bare(self) -> bool:
        """A folder that holds no project says nothing of the one whose logs were named."""
        visible = [name for name in self._names_in("") if name[0] != "." and not name.endswith(".md")]
        return not visible and not git.run(self.folder, "ls-files")


def is_unknown_command(mistake: Mistake) -> bool:
    return mistake.cause is CAUSES[SHOWN_BY_CHECKOUT["missing target"]]
