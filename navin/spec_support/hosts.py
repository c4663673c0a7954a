"""The description of a host. `codegen/meta_schema.yaml` explains each field."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Host(NamedTuple):
    """A coding agent that navin can connect to, as its spec describes it."""

    name: str
    package: str
    title: str
    tried: str
    hook_file: str
    server_file: str
    approvals: str
    runs_in_background: bool
    events: dict[str, str]  # the moment of each
    matchers: dict[str, str]
    forgets_after: list[str]
    user_hook_file: str
    user_server_file: str
    user_approvals: str
    hook_file_is_personal: bool = False
    shares_hooks_with_worktrees: bool = False
    project_variable: str = ""
    transcript_days: int = 0
    tells: Sequence[str] = ()
    lines: Mapping[str, str] = {}
