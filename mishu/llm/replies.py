"""Get the answer out of what a model wrote."""

import json
import re
from typing import TypeVar

from pydantic import BaseModel, ValidationError

Shape = TypeVar("Shape", bound=BaseModel)

_CALL_MARKUP = re.compile(r"<[|｜/]?(?:tool_call|function[=_ ]|tool▁call|DSML)")
_MOST_PROBLEMS = 3


def visible(reply: str) -> str:
    """The reply less its reasoning, which may lack either tag. Raises ValueError."""
    text = reply.rpartition("</think>")[2].partition("<think>")[0].strip()
    if not text:
        raise ValueError("it is empty")
    if _CALL_MARKUP.search(text):
        raise ValueError("it calls a tool, and there are none")
    return text.encode(errors="replace").decode()


def parsed(reply: str, shape: type[Shape]) -> Shape:
    """The JSON object in the reply, whatever fence or chatter is around it. Raises ValueError."""
    text = visible(reply)
    try:
        found, _ = json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))
    except (ValueError, RecursionError):
        raise ValueError("it holds no complete JSON object") from None
    try:
        return shape.model_validate_json(json.dumps(found))
    except ValidationError as error:
        raise ValueError(problems(error)) from None


def problems(error: ValidationError) -> str:
    first = error.errors()[:_MOST_PROBLEMS]
    return "; ".join(f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in first)
