"""Language models behind any OpenAI-compatible server. No call is ever given a tool."""

from mishu.llm.client import Call, LLMs
from mishu.llm.failures import LLMUnavailable

__all__ = ["Call", "LLMUnavailable", "LLMs"]
