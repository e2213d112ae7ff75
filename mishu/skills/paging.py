"""Show someone else's long text a page at a time, with nothing left out."""

import re
from collections.abc import Iterator, Sequence

from mishu.skills.wording import shorten

PAGE = 1400  # characters, which leaves a reply room for its own words
_PIECE = re.compile(r".{1,600}$|.{1,600}[。！？；，、 ]|.{1,1200}(?: |$)|.{1200}")


def quoted_lines(text: str) -> Iterator[str]:
    """As `Wording.quote` marks them. A very long line is broken, if possible not inside a link."""
    for line in text.splitlines():
        for piece in _PIECE.findall(shorten(line, len(line))):
            yield f"> {piece.strip()}"


def page(lines: Sequence[str], room: int = PAGE) -> Sequence[str]:
    """The first lines that fit."""
    for count, line in enumerate(lines):
        room -= len(line) + 1
        if room < 0:
            return lines[:count]
    return lines


def pages(lines: Sequence[str]) -> list[Sequence[str]]:
    found, start = [], 0
    while start < len(lines):
        found.append(page(lines[start : start + PAGE // 3]))
        start += len(found[-1])
    return found or [[]]


def length(lines: Sequence[str]) -> int:
    return sum(len(line.removeprefix("> ")) for line in lines)
