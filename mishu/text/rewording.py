"""Small changes to dictated words."""

import re

from mishu.text.folding import fold, is_han


def appended(body: str, more: str) -> str:
    if not (body and more and body[-1].isalnum()):
        return body + (" " if body and more and body[-1].isascii() else "") + more
    return body + ("，" if is_han(body[-1]) or is_han(more) else ". ") + more


def replaced(text: str, old: str, new: str) -> str:
    edge = r"(?<![a-z0-9]){}(?![a-z0-9])" if old.isascii() and old.isalnum() else "{}"
    found = re.finditer(edge.format(re.escape(fold(old))), fold(text)) if old else ()
    for one in reversed(list(found)):
        text = text[: one.start()] + new + text[one.end() :]
    return text
