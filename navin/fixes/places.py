"""Chooses the files for a line, so that each of a project's agents loads it and few files change."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from navin.fixes import block, origins
from navin.fixes.files import Files, encoded, identity, real
from navin.fixes.settings.ways import settings_in
from navin.generated.fixes.settings import COMMON_FILE, NOTES, READ_TOOL, Audience
from navin.generated.host_list import HOSTS
from navin.integrations.hosts.instructions import Loader, has_text
from navin.integrations.hosts.registry import part, user_folder
from navin.storage import git


class Place(NamedTuple):
    """A file of instructions, and who loads it."""

    path: Path
    audience: Audience


class Places:
    """Knows which files each host loads in one checkout, and which of them navin may write to."""

    def __init__(
        self,
        checkout: Path,
        used: Collection[str],
        dry_run: bool = False,
        everywhere: bool = False,
        starts: Collection[str] = (),
        project: Path | None = None,
    ) -> None:
        """`used` are the hosts whose sessions were read, and `starts` the folders in which those began.

        With `everywhere`, only global instructions count. A worktree has its `project` elsewhere.
        """
        folders = [real(checkout) / start for start in starts]
        self._is_ignored = cache(self._ask_if_ignored)
        self._is_tracked = cache(git.tracks)
        self.everywhere = everywhere
        self._loaders: dict[str, Loader] = {
            name: part(host, "instructions").HostLoader(real(checkout), host, user_folder(host), folders)
            for name, host in HOSTS.items()
        }
        self.global_files = [real(loader.everywhere()) for loader in self._loaders.values()]
        personal = [path for loader in self._loaders.values() for path in loader.personal()]
        at_home = [path for path in personal if real(checkout) not in path.parents]
        settings = settings_in(real(project or checkout), real(checkout))
        self.settings = [setting for setting in settings if setting.is_global or not everywhere]
        # A file of the project's that is a link must not open the way to its target.
        parts = (own.path for setting in self.settings for own in setting.parts)
        outside = [path for path in parts if real(checkout) not in path.parents and real(path) == path]
        self.files = Files(checkout, [*self.global_files, *at_home, *outside], dry_run)
        self.agents = [name for name in HOSTS if name in used] or self._guessed()

    def _guessed(self) -> list[str]:
        """The hosts that probably work here, for a project whose transcripts do not say."""
        checkout, loaders = self.files.checkout, self._loaders
        known = [
            name for name, loader in loaders.items() if not loader.borrows or loader.user_folder.is_dir()
        ]
        likely = (
            [name for name in HOSTS if (checkout / HOSTS[name].hook_file).exists()]
            or [name for name in known if any(map(has_text, loaders[name].shared()))]
            or [name for name in known if checkout / COMMON_FILE["name"] in loaders[name].shared()]
        )
        return [name for name in likely if loaders[name].user_folder.is_dir()] or likely

    def loaded_by(self, host: str) -> list[Path]:
        loader = self._loaders[host]
        here = [] if self.everywhere else [*loader.shared(), *loader.personal()]
        return self._reached(loader, [*here, loader.everywhere()])

    def readers(self, path: Path) -> list[str]:
        """The hosts that load a file, or would if it had a line."""
        return [host for host in HOSTS if identity(path) in map(identity, self.loaded_by(host))]

    def of_setting(self, path: Path) -> Place:
        is_global = any(
            own.path == path for setting in self.settings if setting.is_global for own in setting.parts
        )
        return Place(path, "global" if is_global else "personal")

    def has_shared(self, host: str) -> bool:
        return any(has_text(path) and self._may_share(path) for path in self._loaders[host].shared())

    def has_read_tool(self, host: str) -> bool:
        return self._loaders[host].has_read_tool

    def audience(self, path: Path) -> Audience:
        if self.everywhere or real(path) in self.global_files:
            return "global"
        return "personal" if self.is_personal(path) or self._is_ignored(real(path)) else "shared"

    def is_personal(self, path: Path) -> bool:
        """Whether it is a host's file for one person, which navin keeps out of git."""
        # Which files those are changes when a line goes into an empty shared one.
        personal = (real(own) for loader in self._loaders.values() for own in loader.personal())
        return not self.everywhere and real(path) in personal and not self._is_tracked(real(path))

    def obstacle(self, path: Path) -> str:
        """Why navin writes no line into a file, if a tool may generate it."""
        if why := origins.by_its_header(self.files, path):
            return why
        if self.audience(path) == "global" or self.is_personal(path):
            return ""
        is_usual = any(real(path) in map(real, loader.shared()) for loader in self._loaders.values())
        if is_usual and (why := origins.by_the_project(self.files, path)):
            return why
        return NOTES["ignored"].format(file=self.files.name(path)) if self._is_ignored(real(path)) else ""

    def choose(self, hosts: Collection[str], audience: Audience) -> list[Place]:
        """The files for a line to some hosts. A host that has no file for that audience is left out."""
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
        return [Place(path, audience) for path in {identity(path): path for path in paths}.values()]

    def for_team(self, hosts: Collection[str], line: str) -> tuple[list[Place], list[str]]:
        """A host that no shared file can tell gets a personal line. The notes say why."""
        shared, notes = [], []
        for place in self.choose(hosts, "shared"):
            if why := self._misfit(place.path, line):
                notes.append(why)
            else:
                shared.append(place)
        untold = [host for host in hosts if not any(self._loads(host, place.path) for place in shared)]
        for host in untold:
            usual = self._loaders[host].shared()
            notes += [self.obstacle(path) for path in list(filter(has_text, usual)) or usual[:1]]
        return [*shared, *self.choose(untold, "personal")], list(dict.fromkeys(filter(None, notes)))

    def wrapper(self, path: Path) -> block.Wrapper:
        wrappers = (loader.wrappers.get(path.name) for loader in self._loaders.values())
        return next(filter(None, wrappers), block.NO_WRAPPER)

    def too_long_for(self, path: Path, text: str, with_sub_folders: bool = False) -> list[str]:
        """The hosts that would not read such a file to its end, or else the files that they read after it."""
        size, hosts = len(encoded(text)), []
        for name in self.agents:
            room = self._loaders[name].room()
            if room is None or not self._loads(name, path):
                continue
            taken = room.taken if with_sub_folders else 0
            if size + taken > room.total:
                hosts.append(self._loaders[name].host.title)
        return hosts

    def _misfit(self, path: Path, line: str) -> str:
        """Why a line would do harm in a file that is otherwise right for it."""
        name, text = self.files.name(path), self.files.text(path)
        for host in self.agents:
            if READ_TOOL.search(line) and not self.has_read_tool(host) and self._loads(host, path):
                return NOTES["no read tool"].format(host=self._loaders[host].host.title, file=name)
        with suppress(ValueError):  # writing it will name the fault
            full = self.too_long_for(path, block.with_line(text, line), with_sub_folders=True)
            if full and not self.too_long_for(path, text, with_sub_folders=True):
                return NOTES["no room"].format(host=full[0], file=name)
        return ""

    def _shared(self, waiting: set[str]) -> Iterator[Path]:
        """As few shared files as reach all the `waiting` hosts."""
        usual = list(dict.fromkeys(path for loader in self._loaders.values() for path in loader.shared()))
        # A new file must not take a host's instructions away, also if none of its transcripts is here.
        guarded = [
            loader for name, loader in self._loaders.items() if name in self.agents or not loader.borrows
        ]
        candidates = [
            path
            for path in usual
            if self._may_share(path) and not any(own.would_hide(path) for own in guarded)
        ]
        if any(has_text(path) and self.obstacle(path) for path in usual):
            candidates = list(filter(has_text, candidates))  # a new one would be a second source
        reach = {name: self._reach(name) for name in self._loaders}

        def readers(path: Path) -> set[str]:
            return {name for name in reach if identity(path) in reach[name]}

        def merit(path: Path) -> tuple[int, ...]:
            exists = has_text(path)
            return len(readers(path) & waiting), exists, len(readers(path)) if exists else 0

        while any(readers(path) & waiting for path in candidates):
            yield (best := max(candidates, key=merit))
            waiting -= readers(best)

    def _may_share(self, path: Path) -> bool:
        return self.audience(path) == "shared" and not self.obstacle(path)

    def _loads(self, host: str, path: Path) -> bool:
        return identity(path) in self._reach(host)

    def _reach(self, host: str) -> set[object]:
        loader = self._loaders[host]
        return set(map(identity, self._reached(loader, loader.shared())))

    def _ask_if_ignored(self, path: Path) -> bool:
        return self.files.holds(path) and git.ignores(self.files.checkout, self.files.name(path))

    def _reached(self, loader: Loader, paths: list[Path]) -> list[Path]:
        return list(self.files.with_imports(paths) if loader.follows_imports else map(real, paths))

    def _stays_private(self, path: Path) -> bool:
        # Another name of the file may be one that git tracks.
        if self.obstacle(path) or (path.exists() and path.stat().st_nlink > 1):
            return False
        if not self.files.holds(path):
            return self.files.may_open(path)
        # Settings of the person's own may be meant for a commit.
        return git.can_ignore(real(path)) and not (any(self.wrapper(path)) and git.could_commit(path))
