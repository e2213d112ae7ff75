"""Cut a document into passages that can be found and cited."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mishu.text.passages import sentences

_MOST = 300  # characters: a passage this short is quoted whole
_LONGEST_HEADING = 40
_CELLS = " | "
_MARKED = re.compile(r"#{1,6}\s+(.+)")
_ENDED = re.compile(r"[。！？；，.!?;,]$|[:：]\s*\S|\d\D{0,3}$|^[-*•]")


class Passage(NamedTuple):
    heading: str
    text: str


def _heading(line: str, following: str) -> str:
    """A marked line, or a short unfinished one that stands before something longer."""
    if marked := _MARKED.fullmatch(line):
        return marked[1]
    short = len(line.encode()) <= _LONGEST_HEADING and len(following) > 2 * len(line)
    return line if short and _CELLS not in line and not _ENDED.search(line) else ""


def _parts(line: str) -> Iterator[str]:
    for sentence in sentences(line) if len(line) > _MOST else [line]:
        while len(sentence) > _MOST:
            cut = sentence.rfind(" ", _MOST // 2, _MOST) + 1 or _MOST
            yield sentence[:cut]
            sentence = sentence[cut:]
        yield sentence


def split(text: str) -> list[Passage]:
    """A passage ends at a heading or when it is full. A table's header goes with each part."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    passages: list[Passage] = []
    heading, header, kept = "", "", list[str]()
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if (new := _heading(line, following)) and following:
            passages += [Passage(heading, "\n".join(kept))] * bool(kept)
            if heading and not kept:  # it had nothing under it, so it may have been a statement
                passages.append(Passage("", heading))
            heading, header, kept = new, "", []
            continue
        header = (header or line[: _MOST // 2]) if _CELLS in line else ""
        for part in _parts(line):
            if kept and len("\n".join([*kept, part])) > _MOST:
                passages.append(Passage(heading, "\n".join(kept)))
                kept = [header] * (bool(header) and not line.startswith(header))
            kept.append(part)
    return passages + [Passage(heading, "\n".join(kept))] * bool(kept)
