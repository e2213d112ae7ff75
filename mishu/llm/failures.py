"""Why a model gave no answer."""

from typing import Literal

Why = Literal[
    "unset",  # no model has the role
    "private",  # the prompt holds mail or file text, which must stay on this machine
    "budget",
    "down",
    "refused",  # the server said no to this request, and may take others
    "invalid",  # it answered, but with nothing usable
]


class LLMUnavailable(Exception):
    """`detail` is safe to log: it holds no secret, prompt or reply."""

    def __init__(self, why: Why, detail: str = "") -> None:
        super().__init__(f"{why}: {detail}" if detail else why)
        self.why, self.detail = why, detail
