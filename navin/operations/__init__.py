"""Everything that a person can ask for. Each operation returns one JSON document or raises a Refusal."""

from typing import Any

Report = dict[str, Any]
