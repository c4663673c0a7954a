"""The read-only tools that an agent gets while a gate is open."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from navin.errors import Refusal
from navin.generated.policy.messages import NEXT_TOOL
from navin.generated.results.common import Refused
from navin.generated.results.policy import SuggestedAction
from navin.generated.results.world import PredictedCall
from navin.generated.world.messages import PREDICT_TOOL
from navin.runtime.guard import never_raises
from navin.runtime.memory import WITHHELD, Memory
from navin.runtime.project import Project

_DAMAGED = Refusal("damaged", "navin could not read its files")


@dataclass(frozen=True)
class Tool:
    """A function that a model may call, with the name, description and parameters that it is shown."""

    name: str
    description: str
    parameters: dict[str, Any]  # a JSON Schema
    function: Callable[..., Mapping[str, Any]] = field(repr=False)

    def __call__(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        """Takes the parameters by name, in order, or as the one object that a model sends."""
        if len(args) == 1 and isinstance(args[0], dict):
            return dict(self.function(**args[0], **kwargs))
        return dict(self.function(*args, **kwargs))


def world_predict(project: Project, in_turn: Callable[[], list[Memory]]) -> Tool:
    def is_withheld() -> bool:
        """A tool call does not say which conversation makes it, so all that could must be getting advice."""
        draws = [memory[WITHHELD] for memory in in_turn() if WITHHELD in memory]
        return not draws or any(draws)

    def predict(tool: object = None, args: object = None, **unknown: object) -> PredictedCall | Refused:
        if unknown or not isinstance(tool, str):
            return Refusal("usage", "give `tool`, a tool's name, and `args`, its arguments").report()
        project.refresh()
        if (advisor := project.advisor()) and not (project.runs_trial and is_withheld()):
            return advisor.predict(tool, args)
        return Refusal("gate_closed", "the world model is not advising now").report()

    return _tool(PREDICT_TOOL, predict, tool={"type": "string"}, args={"type": "object"})


def policy_next(project: Project) -> Tool:
    def suggest(prompt: object = None, prev: object = None, **unknown: object) -> SuggestedAction | Refused:
        steps = [prev] if isinstance(prev, str) else (prev or [])
        if unknown or not isinstance(prompt, str) or not isinstance(steps, list | tuple):
            return Refusal("usage", "give the user's message as `prompt`, and a list as `prev`").report()
        project.refresh()
        try:
            if live := project.guide():
                return live.serving.answer(prompt, map(str, steps))
        except Refusal as refusal:
            if refusal.code != "usage":
                raise  # its reasons may quote a file
            return refusal.report()
        return Refusal("gate_closed", "the policy is not steering now").report()

    texts = {"type": "array", "items": {"type": "string"}}
    return _tool(NEXT_TOOL, suggest, prompt={"type": "string"}, prev=texts)


def _tool(
    texts: dict[str, str], function: Callable[..., Mapping[str, Any]], **shapes: dict[str, Any]
) -> Tool:
    """Only the first parameter is required."""
    parameters = {
        "type": "object",
        "properties": {name: shape | {"description": texts[name]} for name, shape in shapes.items()},
        "required": list(shapes)[:1],
        "additionalProperties": False,
    }
    return Tool(texts["name"], texts["description"], parameters, never_raises(_DAMAGED.report)(function))
