"""Chooses the files for a line, so that each of a project's agents loads it and few files change."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from navin.generated.fixes.settings import COMMON_FILE
from navin.generated.host_list import HOSTS
from navin.instructions import block
from navin.instructions.files import Files, real
from navin.integrations.hosts.installers import user_folder
from navin.integrations.hosts.instructions import Loader, has_text
from navin.integrations.hosts.registry import part
from navin.storage import git

Audience = Literal["shared", "personal", "global"]


class Place(NamedTuple):
    path: Path
    audience: Audience


class Places:
    def __init__(
        self, checkout: Path, used: Collection[str], dry_run: bool = False, everywhere: bool = False
    ) -> None:
        """`used` are the hosts whose sessions were read. With `everywhere`, only global instructions count."""
        self.everywhere = everywhere
        self._loaders: dict[str, Loader] = {
            name: part(host, "instructions").HostLoader(real(checkout), host, user_folder(host))
            for name, host in HOSTS.items()
        }
        self.global_files = [real(loader.everywhere()) for loader in self._loaders.values()]
        personal = [path for loader in self._loaders.values() for path in loader.personal()]
        self._personal_files = set(map(real, personal))
        at_home = [path for path in personal if real(checkout) not in path.parents]
        self.files = Files(checkout, [*self.global_files, *at_home], dry_run)
        self.agents = [name for name in HOSTS if name in used] or self._guessed()

    def _guessed(self) -> list[str]:
        checkout, loaders = self.files.checkout, self._loaders
        known = [
            name for name, loader in loaders.items() if not loader.borrows or loader.user_folder.is_dir()
        ]
        likely = (
            [name for name in HOSTS if (checkout / HOSTS[name].hook_file).exists()]
            or list(filter(self.has_shared, known))
            or [name for name in known if checkout / COMMON_FILE["name"] in loaders[name].shared()]
        )
        return [name for name in likely if loaders[name].user_folder.is_dir()] or likely

    def loaded_by(self, host: str) -> list[Path]:
        loader = self._loaders[host]
        here = [] if self.everywhere else [*loader.shared(), *loader.personal()]
        return self._reached(loader, [*here, loader.everywhere()])

    def has_shared(self, host: str) -> bool:
        return any(map(has_text, self._loaders[host].shared()))

    def audience(self, path: Path) -> Audience:
        if self.everywhere or real(path) in self.global_files:
            return "global"
        return "personal" if real(path) in self._personal_files and not git.tracks(path) else "shared"

    def choose(self, hosts: Collection[str], audience: Audience) -> list[Place]:
        """A host that has no such file gets none."""
        if audience == "shared":
            paths = list(self._shared(set(hosts)))
        elif audience == "global":
            paths = [self._loaders[host].everywhere() for host in hosts]
        else:
            usable = (
                [path for path in self._loaders[host].personal() if self._stays_private(path)]
                for host in hosts
            )
            paths = [found[0] for found in usable if found]
        return [Place(path, audience) for path in {_identity(path): path for path in paths}.values()]

    def wrapper(self, path: Path) -> block.Wrapper:
        wrappers = (loader.wrappers.get(path.name) for loader in self._loaders.values())
        return next(filter(None, wrappers), block.NO_WRAPPER)

    def too_long_for(self, path: Path, text: str) -> list[str]:
        """The hosts that would not read such a file to its end."""
        size = len(text.encode(errors="surrogateescape"))
        return [
            loader.host.title
            for name, loader in self._loaders.items()
            if name in self.agents
            and size > (loader.most_bytes or size)
            and real(path) in map(real, loader.shared())
        ]

    def _shared(self, waiting: set[str]) -> Iterator[Path]:
        reach = {
            name: set(map(_identity, self._reached(loader, loader.shared())))
            for name, loader in self._loaders.items()
        }

        def readers(path: Path) -> set[str]:
            return {name for name in reach if _identity(path) in reach[name]}

        def merit(path: Path) -> tuple[int, ...]:
            exists = has_text(path)
            return len(readers(path) & waiting), exists, exists * len(readers(path))

        used = [self._loaders[name] for name in self.agents]
        candidates = [
            path
            for loader in self._loaders.values()
            for path in loader.shared()
            if not any(other.would_hide(path) for other in used)
        ]
        while any(readers(path) & waiting for path in candidates):
            yield (best := max(candidates, key=merit))
            waiting -= readers(best)

    def _reached(self, loader: Loader, paths: list[Path]) -> list[Path]:
        return list(self.files.with_imports(paths) if loader.follows_imports else map(real, paths))

    def _stays_private(self, path: Path) -> bool:
        if not self.files.holds(path):
            return self.files.may_open(path)
        # Settings of the person's own may be meant for a commit.
        return git.can_ignore(real(path)) and not (any(self.wrapper(path)) and git.could_commit(path))


def _identity(path: Path) -> object:
    """The same for two links to one file."""
    return (path.stat().st_dev, path.stat().st_ino) if path.exists() else real(path)
