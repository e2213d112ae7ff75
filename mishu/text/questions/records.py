"""A text that may hold an answer, whatever its source."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from mishu.text.folding import fold
from mishu.text.lines import CELLS, Lines
from mishu.text.questions.vocabulary import cue

_NUMBER = re.compile(r"[\d.,%-]+")
_LONGEST_HEADING = 30


@dataclass(frozen=True, eq=False)
class Record:
    key: str  # of its item; a mail and its attachments share one
    label: str  # how it is cited
    title: str
    text: str
    about: str = ""  # its folder, or its people and their firms
    at: datetime | None = None  # when it was written, unless it is kept up to date
    happens: datetime | None = None  # when its event is
    thread: str = ""
    author: str = ""  # an address
    people: frozenset[str] = frozenset()  # the addresses of all who are in it
    is_mine: bool = False
    is_attached: bool = False
    is_bulk: bool = False  # an advert or a newsletter
    warning: str = ""  # why it may not be trusted

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.text)

    @cached_property
    def folded(self) -> list[str]:
        return [fold(line) for line in self.lines.texts]

    @property
    def matter(self) -> str:
        return self.thread or self.key

    def columns(self, at: int) -> int | None:
        """The line that names the columns of this row. A form's first row names none."""
        head = self.lines.heads[at]
        if not self.lines.is_row(at) or head == at:
            return None
        cells = [cell.strip() for cell in self.folded[head].split(CELLS)]
        is_form = len(cells) < 3 and any(cell[:1].isdigit() for cell in cells[1:])
        return None if is_form or any(map(_NUMBER.fullmatch, cells)) else head

    def lead_in(self, at: int) -> int | None:
        """The heading or the label that the line stands under."""
        head = self.lines.heads[at]
        if self.lines.is_row(at):
            return None
        if head != at and self.is_labelled(head) and not self.is_labelled(at):
            return head
        above = (one for one in range(head - 1, max(head - 9, -1), -1) if self.is_heading(one))
        return next(above, None)

    def is_labelled(self, at: int) -> bool:
        return bool(re.match(r"[^:,\d]{1,20}:(?!/)", self.folded[at]))

    def is_heading(self, at: int) -> bool:
        """It ends in a colon, or is a few bare words above a sentence or a list."""
        line, below = self.folded[at], "".join(self.folded[at + 1 : at + 2])
        if line.endswith(":") or line.startswith("#"):
            return True
        is_bare = len(line) <= _LONGEST_HEADING and not re.search(r"[:,.。;!?|]\D*$|\d\D*$", line)
        leads = below.endswith(("。", ".", ";")) or cue("list_item").match(below)
        is_short = len(line) <= 10 or line.isascii()
        return is_bare and is_short and bool(leads) and self.lines.heads[at + 1] == at + 1
