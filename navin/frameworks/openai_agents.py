from navin.integrations.frameworks.openai_agents import Navin

__all__ = ["Navin"]
