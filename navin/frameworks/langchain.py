from navin.integrations.frameworks.langchain import Navin

__all__ = ["Navin"]
