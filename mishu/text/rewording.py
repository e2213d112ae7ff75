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
        head, tail = text[: one.start()], text[one.end() :]
        # With no word breaks, 南 to 东门 in 南门 must not leave a second 门.
        if is_han(new[-1:] or " ") and len(new) > len(old) and old[-1] != new[-1]:
            tail = tail.removeprefix(new[-1])
        text = head + new + tail
    return text
