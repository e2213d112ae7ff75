"""Where a quotation ends, with others inside it."""

from collections.abc import Iterator

from mishu.text.encoder import Span
from mishu.text.folding import is_han

_CLOSERS = {"“": "”", "「": "」", "『": "』", "‘": "’", '"': '"', "'": "'"}
_MOST_UNCLOSED = 8


def opens(text: str, at: int) -> bool:
    mark = text[at : at + 1]
    return mark in _CLOSERS and not (mark in "\"'‘" and _is_letter(text[at - 1 : at]))


def closing(text: str, at: int) -> int | None:
    """The place of the mark that closes the one at `at`."""
    opener, closer, depth = text[at], _CLOSERS[text[at]], 1
    for place in range(at + 1, len(text)):
        mark, before, after = text[place], text[place - 1], text[place + 1 : place + 2]
        if mark not in (opener, closer) or (mark in "'’" and _is_letter(after) and before != " "):
            continue
        if opener == closer:
            is_inner = before in " (" and after.isalnum()
            is_inner = is_inner or (depth == 1 and _opens_in_chinese(text, place))
            depth += 1 if is_inner else -1
        else:
            depth += 1 if mark == opener else -1
        if not depth:
            return place
    return None


def quotations(text: str, start: int = 0) -> Iterator[Span]:
    """The outermost ones, with their marks."""
    at, unclosed = start, 0
    while at < len(text) and unclosed < _MOST_UNCLOSED:
        if opens(text, at):
            if (end := closing(text, at)) is None:
                unclosed += 1
            else:
                yield at, end + 1
                at = end
        at += 1


def _is_letter(character: str) -> bool:
    return character.isascii() and character.isalnum()


def _opens_in_chinese(text: str, at: int) -> bool:
    """With no spaces to tell by, a straight mark opens if the message's last closes the outer."""
    rest = text[at + 1 :].rstrip("。.!！ ")
    is_word = is_han(rest[:1] or " ") and rest.count(text[at]) % 2 == 0
    if not (is_word and rest.endswith(text[at])):
        return False
    inner = rest[: rest.index(text[at])]
    return not any(mark in inner for mark in "给发：:")
