"""What every kind of extension comes down to: tools that take JSON, and give words and files."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mishu.config.extensions import ToolEffect
from mishu.errors import Cause


@dataclass(frozen=True)
class Request:
    arguments: dict[str, Any]  # valid by the tool's schema
    user_id: str
    language: str
    words: str = ""  # the user's own, for a tool that takes them; after a question, the answer
    thread: dict[str, Any] | None = None  # from the question that `words` answers
    action_id: str = ""  # unique to one confirmed preview; empty for a read


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


@dataclass(frozen=True)
class Result:
    text: str = ""
    files: Sequence[File] = ()


@dataclass(frozen=True)
class Question:
    """Nothing is done yet. `thread` is JSON, and comes back with the user's answer."""

    text: str
    thread: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    call: Callable[[Request], Awaitable[Result | Question]]
    arguments: Mapping[str, Any] = field(default_factory=lambda: {"type": "object"})
    effect: ToolEffect = "unknown"
    examples: Sequence[str] = ()
    fallback: str | None = None
    takes_words: bool = False
    timeout_seconds: float | None = None


class Refused(Exception):
    """The tool said no, and did nothing. The user is shown the message."""


class Unavailable(Exception):
    """The tool could not be used, and did nothing, so its fallback may be tried."""

    def __init__(self, detail: str = "", cause: Cause = "unreachable") -> None:
        super().__init__(f"{cause} ({detail})" if detail else cause)
        self.detail, self.cause = detail, cause


class BrokeOff(Exception):
    """The tool was asked, and how that ended is not known."""

    def __init__(self, detail: str = "", cause: Cause = "unreachable") -> None:
        super().__init__(f"{cause} ({detail})" if detail else cause)
        self.detail, self.cause = detail, cause


class ExtensionError(Exception):
    """A declaration cannot be used. The message is complete, and holds no secret."""


class Unreachable(ExtensionError):
    """The declaration may be right, but its server did not answer as it should."""


class InSettings(ExtensionError):
    """It is changed where it is declared."""


class Unknown(ExtensionError):
    """There is no such extension or version."""
