from navin.integrations.frameworks.pydantic_ai import Navin

__all__ = ["Navin"]
