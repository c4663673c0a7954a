"""What each module in a host's folder must supply. `generated/host_checks.py` has mypy hold every host to this."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Protocol

from navin.integrations.hosts.events import Event
from navin.integrations.hosts.install import Installer
from navin.integrations.hosts.instructions import Loader
from navin.transcripts.logs.format import Format
from navin.transcripts.logs.spans import Spans


class Events(Protocol):
    """A host's `events.py` reads what the host sends to a hook."""

    @property
    def HostEvent(self) -> type[Event]: ...  # noqa: N802


class Install(Protocol):
    """A host's `install.py` puts navin into the host's settings."""

    @property
    def HostInstaller(self) -> type[Installer]: ...  # noqa: N802


class Instructions(Protocol):
    """A host's `instructions.py` says which instruction files the host loads."""

    @property
    def HostLoader(self) -> type[Loader]: ...  # noqa: N802


class Discovery(Protocol):
    """A host's `discovery.py` finds and recognises the host's transcripts."""

    FORMATS: list[Format]
    SPANS: list[type[Spans]]  # empty unless it has OpenTelemetry spans of its own

    def user_folder(self) -> Path:
        """The folder of the person's own settings."""

    def home(self) -> Path:
        """The folder under which the host keeps its transcripts."""

    def find(
        self, near: Sequence[str] | None, started_in: Callable[[Path], str]
    ) -> Iterator[tuple[Path, str]]:
        """Each transcript, with the folder in which its session began.

        Transcripts that cannot belong to one of the folders in `near` may be left out.
        """

    def repository(self, file: Path, /) -> str:
        """The folder or the URL of a transcript's repository, or "". It places a worktree that was removed."""

    def branch(self, file: Path, /) -> str:
        """The git branch on which a transcript's session began, or ""."""
