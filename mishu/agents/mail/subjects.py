"""A subject, and the prefixes that replies and forwards put before it."""

import re
from functools import cache
from typing import Literal

from mishu.agents.mail.marks import marks
from mishu.text.folding import fold

_LONGEST = 2000


@cache
def _prefix() -> re.Pattern[str]:
    """`Re:`, `回复：` or `Re[2]:`, perhaps after a list's or a gateway's `[tag]`."""
    kinds = f"(?:(?P<reply>{marks('reply_prefixes')})|{marks('forward_prefixes')})"
    tags = r"(?P<tags>(?:\s*[\[【][^\]】]{1,30}[\]】]){0,3})"
    return re.compile(rf"{tags}\s*{kinds}\s*(?:[\[(]\d+[\])]|\^\d+)?\s*[:：]\s*", re.IGNORECASE)


def prefix_of(subject: str) -> Literal["reply", "forward", ""]:
    found = _prefix().match(subject[:_LONGEST])
    return "" if not found else "reply" if found["reply"] else "forward"


def bare_subject(subject: str) -> str:
    """Without its prefixes. A tag stays, once: a ticket's number is in it."""
    rest = subject[:_LONGEST].strip()
    tags: dict[str, None] = {}
    while found := _prefix().match(rest):
        rest, tags[found["tags"].strip()] = rest[found.end() :], None
    return " ".join([*(tag for tag in tags if tag not in rest), rest]).strip()


def matter_of(subject: str) -> str:
    """The same for all the mails of a thread."""
    rest = subject[:_LONGEST]
    while found := _prefix().match(rest):
        rest = rest[found.end() :]
    return "".join(fold(rest[:200]).split())
