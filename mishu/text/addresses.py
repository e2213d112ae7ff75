"""Email addresses in running text."""

import re

_EMAIL = re.compile(
    r"(?<![\w.%+'-])[\w.%+'-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})+", re.ASCII | re.IGNORECASE
)


def is_email(text: str) -> bool:
    return bool(_EMAIL.fullmatch(text))


def find_emails(text: str) -> list[re.Match[str]]:
    return list(_EMAIL.finditer(text))
