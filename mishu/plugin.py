"""All that a Python plug-in imports. docs/extending.md describes it; the rest is private."""

from mishu.extensions.tool import File, Question, Refused, Request, Result, Tool, Unavailable

__all__ = ["File", "Question", "Refused", "Request", "Result", "Tool", "Unavailable"]
