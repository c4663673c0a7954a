"""Loads the modules of a host's folder, each only when it is needed."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Literal, overload

if TYPE_CHECKING:
    from pathlib import Path

    from navin.integrations.hosts.contract import Discovery, Events, Install, Instructions
    from navin.spec_support.hosts import Host


@overload
def part(host: Host, name: Literal["events"]) -> Events: ...
@overload
def part(host: Host, name: Literal["install"]) -> Install: ...
@overload
def part(host: Host, name: Literal["discovery"]) -> Discovery: ...
@overload
def part(host: Host, name: Literal["instructions"]) -> Instructions: ...
def part(host: Host, name: str) -> object:
    return import_module(f"navin.integrations.hosts.{host.package}.{name}")


def user_folder(host: Host) -> Path:
    return part(host, "discovery").user_folder()
