"""A text as the lines that can be quoted: its sentences and its tables' rows."""

import re
import textwrap
from collections import Counter
from statistics import median_low

_SENTENCE = re.compile(r"[^\n]+?(?:[。！？；]+|[.!?](?=\s+[A-Z])|$)", re.MULTILINE)
_MEMBER = re.compile(r"=== .+ ===")
_CLAUSE = re.compile(r"(?:第\w{1,6}[条章节]|\d{1,2}(?:\.\d{1,2})+|\d{1,2}\.)(?= )")
CELLS = " | "
BESIDE = "←"  # in a cell that the one before it spans
AGAIN = " ↑"  # after a figure that is repeated from the row above, which a sum must count once
_LONGEST_SENTENCE, _LONGEST_PASSAGE = 400, 600
_SHORT_TABLE = 12  # rows: it may be a form, where a row is explained by the next


def sentences(text: str) -> list[str]:
    return [found.strip() for found in _SENTENCE.findall(text) if found.strip()]


def member_heading(path: str) -> str:
    """The line above each file's text in an archive's."""
    return f"=== {path} ==="


def members(text: str) -> list[tuple[str, str]]:
    """The path and the text of each file in an archive's text. Empty for any other text."""
    _, *parts = re.split(r"(?m)^=== (.+) ===$", text)
    return list(zip(parts[::2], parts[1::2], strict=True))


class Lines:
    """A text's sentences and table rows, and where each stands."""

    def __init__(self, text: str) -> None:
        self.texts: list[str] = []
        self.members: list[int | None] = []  # the heading of the archive's file that it is in
        self.heads: list[int] = []  # its table's headings, or its paragraph's first sentence
        member, in_table = None, False
        for line in map(str.strip, text.split("\n")):
            line = f" {line}" if line.startswith("| ") else line  # its first cell is empty
            is_row, start = CELLS in line, len(self.texts)
            if _MEMBER.fullmatch(line):
                member = start
            parts = [line] if is_row or member == start else _short_sentences(line)
            self.texts += parts
            self.members += [member] * len(parts)
            self.heads += [self.heads[-1] if is_row and in_table else start] * len(parts)
            in_table = is_row
        for start, size in Counter(self.heads).items():
            if size > _SHORT_TABLE and self.is_row(start):
                self._find_headings(start, size)
        self._sizes = Counter(self.heads)

    def _find_headings(self, start: int, size: int) -> None:
        """Notes and wider headings may stand above them, with fewer cells than the rows have."""
        top = self.texts[start : start + _SHORT_TABLE]
        filled = [sum(cell.strip() not in ("", BESIDE) for cell in row.split(CELLS)) for row in top]
        enough = median_low(filled) * 3 / 4  # a corner may be empty
        first = start + next(at for at, count in enumerate(filled) if count >= enough)
        self.heads[start : start + size] = [*range(start, first), *[first] * (start + size - first)]

    def is_row(self, at: int) -> bool:
        return CELLS in self.texts[at]

    def long_table(self, at: int) -> int:
        """How many rows the line's table has below its headings, if it is a list of records."""
        rows = self._sizes[self.heads[at]] - 1
        return rows if self.is_row(at) and rows > _SHORT_TABLE else 0

    def clause(self, at: int) -> str:
        found = _CLAUSE.match(self.texts[self.heads[at]])
        return found[0] if found else ""

    def setting(self, at: int) -> set[int]:
        """The lines without which this one cannot be understood, and itself."""
        head = self.heads[at] if self.is_row(at) or self.clause(at) else None
        wider = head - 1 if head and self.is_row(at) and BESIDE in self.texts[head - 1] else None
        return {one for one in (self.members[at], wider, head, at) if one is not None}

    def around(self, at: int) -> set[int]:
        chosen = self.setting(at)
        if self.long_table(at) and self.heads[at] != at:  # its neighbours are about other things
            return chosen
        for near in (at + 1, at - 1, at + 2):
            if 0 <= near < len(self.texts) and self.members[near] == self.members[at]:
                if sum(len(self.texts[one]) for one in {*chosen, near}) > _LONGEST_PASSAGE:
                    break
                chosen.add(near)
        return chosen


def _short_sentences(line: str) -> list[str]:
    found = sentences(line)
    if len(found) > 1 and found[0][:-1].isdigit():  # a clause's number is no sentence
        found[:2] = [" ".join(found[:2])]
    return [
        part
        for one in found
        for part in (textwrap.wrap(one, _LONGEST_SENTENCE) if one[_LONGEST_SENTENCE:] else [one])
    ]
