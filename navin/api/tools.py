"""The read-only tools that an agent gets while a gate is open."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from navin.generated.policy.steer import NEXT_TOOL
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
    return _tool(PREDICT_TOOL, function, tool={"type": "string"}, args={"type": "object"})


def policy_next(function: Callable[..., dict[str, Any]]) -> Tool:
    return _tool(
        NEXT_TOOL, function, prompt={"type": "string"}, prev={"type": "array", "items": {"type": "string"}}
    )


def _tool(texts: dict[str, str], function: Callable[..., dict[str, Any]], **shapes: dict[str, Any]) -> Tool:
    """Only the first parameter is required."""
    parameters = {
        "type": "object",
        "properties": {name: shape | {"description": texts[name]} for name, shape in shapes.items()},
        "required": list(shapes)[:1],
        "additionalProperties": False,
    }
    return Tool(texts["name"], texts["description"], parameters, function)
