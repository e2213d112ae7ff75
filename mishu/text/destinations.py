"""Places that text can send someone to."""

import re

from mishu.text.addresses import find_emails

_LINK = re.compile(r"(?:https?://|www\.)[\w./:?#@&=%+~-]*[\w/]", re.ASCII | re.IGNORECASE)
_NUMBER = re.compile(r"\d{7,}|\d{3}[ -]\d{3,4}[ -]\d{4}")


def destinations(text: str) -> list[str]:
    """Its email addresses, links, and numbers long enough to be a phone's or an account's."""
    return [found[0] for found in find_emails(text)] + _LINK.findall(text) + _NUMBER.findall(text)
