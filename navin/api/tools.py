"""The read-only tools that an agent gets while a gate is open."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from navin.generated.world.advice import PREDICT_TOOL


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: dict[str, Any]  # a JSON Schema
    function: Callable[..., dict[str, Any]] = field(repr=False)

    def __call__(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        """Takes the parameters by name, in order, or as the one object that a model sends."""
        if len(args) == 1 and isinstance(args[0], dict):
            return self.function(**args[0], **kwargs)
        return self.function(*args, **kwargs)


def world_predict(function: Callable[..., dict[str, Any]]) -> Tool:
    parameters = {
        "type": "object",
        "properties": {
            "tool": {"type": "string", "description": PREDICT_TOOL["tool"]},
            "args": {"type": "object", "description": PREDICT_TOOL["args"]},
        },
        "required": ["tool"],
        "additionalProperties": False,
    }
    return Tool(PREDICT_TOOL["name"], PREDICT_TOOL["description"], parameters, function)
