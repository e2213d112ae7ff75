"""Small changes to dictated words."""

import re
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from mishu.text.folding import fold, has_han, is_han

_PHRASE = re.compile(r"[^,，:：!！。\n]+[,，:：!！。\n]")


@cache
def rewording_words() -> dict[str, Any]:
    path = Path(__file__).with_name("words") / "rewording.yaml"
    return dict(yaml.safe_load(path.read_text("utf-8")))


def says(name: str, text: str) -> re.Match[str] | None:
    return re.search(rewording_words()[name], fold(text), re.ASCII)


def _begins(name: str, text: str) -> bool:
    return bool(re.match(rewording_words()[name], fold(text), re.ASCII))


def after_salutation(body: str) -> str:
    """What a letter says once it has greeted its reader, or all of it if that is all."""
    start = 0
    for found in islice(_PHRASE.finditer(body), 3):
        if not _begins("salutation", found[0].strip()):
            break
        start = found.end()
    return body[start:].strip() or body


def prepended(body: str, more: str) -> str:
    """Words at the start. A salutation gets a line of its own where the body has lines."""
    if not (body and more):
        return more + body
    if not more[-1].isalnum():
        return more + ("\n" if "\n" in body else " " if more[-1].isascii() else "") + body
    is_a_salutation = _begins("salutation", more)
    if has_han(more):
        return more + ("：\n" if is_a_salutation and "\n" in body else "，") + body
    return more + ("," if is_a_salutation else ".") + ("\n" if "\n" in body else " ") + body


def with_detail(body: str, detail: str, value: str) -> str:
    """With a line such as "Place: room 4", where it had one, or else before any sign-off."""
    labels = rewording_words()["details"][detail]["label"]
    line = labels["zh" if has_han(body or value) else "en"] + value
    lines = body.split("\n") if body else []
    known = tuple(fold(label).strip() for label in labels.values())
    for at, one in enumerate(lines):
        if fold(one).startswith(known) and not re.search("[,;。]", fold(one).rstrip("。")):
            return "\n".join([*lines[:at], line, *lines[at + 1 :]])
    at = next((at for at, one in enumerate(lines) if at and _begins("sign_off", one)), len(lines))
    while at > 1 and not lines[at - 1].strip():
        at -= 1
    return "\n".join([*lines[:at], line, *lines[at:]])


def appended(body: str, more: str) -> str:
    if body and more and ("\n" in body + more or _begins("sign_off", more)):
        return body + ("\n\n" if _begins("sign_off", more) else "\n") + more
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
