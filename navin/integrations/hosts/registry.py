"""Loads the parts of a host's folder, each only when it is needed."""

from importlib import import_module
from typing import Any, Literal

from navin.spec_support.hosts import Host


def part(host: Host, name: Literal["events", "install", "discovery", "instructions"]) -> Any:
    """`docs/code.md` says what each supplies."""
    return import_module(f"navin.integrations.hosts.{host.package}.{name}")
