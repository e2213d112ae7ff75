"""Split names that were typed with nothing between them, by the user's contacts."""

import re
from collections.abc import Callable

from mishu.skills.skill import Context
from mishu.text.encoder import Span
from mishu.text.folding import HAN, fold, is_han

_UNIT = re.compile(rf"[{HAN}]|[^\W\d_{HAN}]+")
_LONGEST_NAME, _LONGEST_RUN = 6, 200  # characters or words
_SHORTEST = 2  # characters of a name


def split_names(context: Context, text: str) -> list[Span]:
    """Where each person is: 财务李娜张敏 has two. Nothing, unless that is certain."""
    folded = fold(text)
    units = [found.span() for found in _UNIT.finditer(folded)]
    if not 1 < len(units) <= _LONGEST_RUN or _UNIT.sub("", folded).strip():
        return []

    def words(start: int, end: int) -> str:
        return folded[units[start][0] : units[end - 1][1]]

    if context.directory.books.knows("".join(folded.split())):
        return [(units[0][0], units[-1][1])]
    names = _names(len(units), lambda start, end: _is_a_name(context, words(start, end)))
    pieces: list[Span] = []
    at = 0
    for start, end in names:
        if at < start and _is_one_person(context, words(at, end)):  # a department before a name
            pieces.append((at, end))
        elif at < start and pieces and _is_one_person(context, words(pieces[-1][0], start)):
            pieces[-1:] = [(pieces[-1][0], start), (start, end)]  # or a title after one
        else:
            pieces += [(at, start), (start, end)] if at < start else [(start, end)]
        at = end
    if pieces and at < len(units):
        is_theirs = _is_one_person(context, words(pieces[-1][0], len(units)))
        pieces[-1:] = [(pieces[-1][0], len(units))] if is_theirs else [pieces[-1], (at, len(units))]
    # A stranger among several contacts is asked about. Beside one, the words may describe them.
    strangers = [words(*one) for one in pieces if not any(one[0] <= a < one[1] for a, _ in names)]
    if strangers and (len(names) < 2 or not all(map(_may_be_a_name, strangers))):
        return []
    if len(pieces) > 1 and _is_one_person(context, folded):
        return []
    return [(units[start][0], units[end - 1][1]) for start, end in pieces]


def _names(count: int, is_a_name: Callable[[int, int], bool]) -> list[Span]:
    """The longest names, if they are the same from the left as from the right."""
    found = [
        (start, end)
        for start in range(count)
        for end in range(start + 1, min(start + _LONGEST_NAME, count) + 1)
        if is_a_name(start, end)
    ]
    forwards: list[Span] = []
    for start, end in sorted(found, key=lambda one: (one[0], -one[1])):
        if not forwards or start >= forwards[-1][1]:
            forwards.append((start, end))
    backwards: list[Span] = []
    for start, end in sorted(found, key=lambda one: (-one[1], one[0])):
        if not backwards or end <= backwards[-1][0]:
            backwards.append((start, end))
    return forwards if forwards == backwards[::-1] else []


def _is_a_name(context: Context, words: str) -> bool:
    """Of a contact or the user, or a contact's surname as in 老周 and 周总."""
    flat, books, lexicon = "".join(words.split()), context.directory.books, context.lexicon
    if len(flat) < _SHORTEST or not (is_han(flat) or " " in words):
        return False  # Grace Hill may be a stranger, though a Grace and a Hill are contacts
    if books.knows(flat) or flat == "".join(fold(context.user.name).split()):
        return True
    is_familiar = len(flat) == _SHORTEST and flat[0] in lexicon.words("familiar")
    surname = flat[1] if is_familiar else flat[0] if flat[1:] in lexicon.words("titles") else ""
    return is_han(surname) and any(part.book.by_surname[surname] for part in books.contacts)


def _is_one_person(context: Context, words: str) -> bool:
    match = context.who(words)
    return bool(match.people) and match.meant == "one" and not (match.by_role or match.by_sound)


def _may_be_a_name(words: str) -> bool:
    return _SHORTEST <= len(words) <= 3 if is_han(words) else " " not in words
