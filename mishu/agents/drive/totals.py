"""Add up a column of a sheet."""

import asyncio
import re
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import zip_longest
from statistics import median_high
from typing import Annotated

from mishu.agents.drive.reading import Reading
from mishu.agents.drive.words import words
from mishu.documents import Unreadable
from mishu.skills.gaps import left_unread
from mishu.skills.outcomes import Ambiguous, Done, Failed, Item, Missing, Outcome
from mishu.skills.picking import narrow
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Parts, Said
from mishu.skills.wording import shorten
from mishu.text.amounts import numbers
from mishu.text.folding import HAN, fold
from mishu.text.lines import AGAIN, BESIDE

_FIGURE = re.compile(
    r"(?P<minus>[-(−])? ?(?P<before>[^\d\s.,(−-]{1,3})? ?(?P<also>[-−])?"
    r"(?P<digits>\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?(?:e[-+]\d\d?)?) ?"
    r"(?P<after>[^\d\s.,)−-]{1,4})?(?P<last>[-−])?\)?"
)
_YUAN = re.compile("[¥元]+")
_DIGIT = re.compile(r"\d")
_SPACED_OUT = re.compile(f"(?<=[{HAN}]) +(?=[{HAN}])")  # as forms print 合  计
_MOST_SHEETS = 8
_MOST_QUOTED = 1000


class Total(Args, frozen=True):
    files: Annotated[list[Item], Parts("mail", beside=Items("file", "read"))] = []
    column: Annotated[str, Said("column")] = ""


@dataclass
class Column:
    heading: str
    values: list[Decimal] = field(default_factory=list)
    units: set[str] = field(default_factory=set)
    unread: list[str] = field(default_factory=list)  # cells that hold no number
    subtotals: int = 0

    def add(self, cell: str) -> None:
        if cell == BESIDE or cell.endswith(AGAIN):  # a merged cell counts once
            return
        if found := _FIGURE.fullmatch(fold(cell)):
            value = Decimal(found["digits"].replace(",", ""))
            unit = found["after"] or ""
            [power, *_] = numbers(f"1{unit}")  # as in 1.2万 and 5k
            value, unit = (value * int(power), "") if power != 1 else (value, unit)
            self.values.append(-value if any(found.group("minus", "also", "last")) else value)
            self.units.add(_YUAN.sub("¥", (found["before"] or "") + unit))
        elif cell.strip("-–—/ "):
            self.unread.append(cell)


def columns(text: str) -> list[Column]:
    """Each table's columns of numbers. Tables have `a | b` rows, and blank lines between them."""
    found: list[Column] = []
    for block in text.split("\n\n"):
        rows = [[cell.strip() for cell in line.split("|")] for line in block.splitlines()]
        width = max(map(len, rows), default=0)
        first = _heading_row(rows, width)
        usual = median_high(map(len, rows)) if rows else 0
        headings, depth = _headings(rows[first : first + 2])
        table = list(map(Column, headings))
        for row in rows[first + depth :]:
            is_subtotal = any(words("totals").fullmatch(fold(cell).strip(" :")) for cell in row)
            for column, cell in zip(table, row, strict=False):
                if is_subtotal:
                    column.subtotals += 1
                elif len(row) > max(len(table), usual):  # a cell of it holds the separator
                    column.unread.append(" | ".join(row))
                elif cell != column.heading:  # a heading may be repeated on each page
                    column.add(cell)
        found += [one for one in table if one.heading and len(one.values) > len(one.unread)]
    return found


def _heading_row(rows: list[list[str]], width: int) -> int:
    """A title or a note above the table has few cells, however many columns they span."""
    for at, row in enumerate(rows):
        own = sum(cell not in ("", BESIDE) for cell in row)
        if 2 * own > width or (own > 1 and _headings(rows[at : at + 2])[1] == 2):
            return at
    return 0


def _headings(rows: list[list[str]]) -> tuple[list[str], int]:
    """And how many rows they take: one that spans columns has their own headings under it."""
    upper, lower = [*rows, [], []][:2]
    if BESIDE not in upper or not _are_headings(upper, lower):
        return ["" if cell == BESIDE else cell for cell in upper], 1
    spread: list[str] = []
    for cell in upper:
        spread.append(spread[-1] if cell == BESIDE and spread else cell)
    pairs = zip_longest(spread, (cell.removesuffix(AGAIN) for cell in lower), fillvalue="")
    return [" ".join(dict.fromkeys(filter(None, pair))) for pair in pairs], 2


def _are_headings(upper: list[str], lower: list[str]) -> bool:
    """Beside those, a row of headings only repeats the one above. A row of data has its own."""
    spanned = {at + step for at, cell in enumerate(upper) if cell == BESIDE for step in (-1, 0)}
    beside = [pair for at, pair in enumerate(zip(upper, lower, strict=False)) if at not in spanned]
    repeats = all(below.removesuffix(AGAIN) in ("", above) for above, below in beside)
    return bool(beside) and repeats and BESIDE not in lower


class Totals:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading

    async def total(self, context: Context, args: Total) -> Outcome:
        say = context.say
        if not args.files:
            return Missing(text=say("drive.which"), topic="file", argument="files")
        if len(args.files) > _MOST_SHEETS:
            return Failed(text=say("drive.too_many_sheets", most=_MOST_SHEETS), declined=True)
        texts = []
        for item in args.files:
            if not isinstance(text := await self._whole(context, item), str):
                return text
            texts.append(text)
        tables = [await asyncio.to_thread(columns, text) for text in texts]
        if not any(tables) and all(stated := list(map(_stated, texts))):
            return _quoted(context, args.files, stated)
        lines, sums, units = [], [], set()
        for item, table in zip(args.files, tables, strict=True):
            chosen = _meant(context, item, table, args.column)
            if not isinstance(chosen, list):
                return chosen
            for column in chosen:
                sums.append(sum(column.values, Decimal()))
                units |= column.units - {""}
                lines += _told(context, item, column, sums[-1])
        if len(units) > 1:
            text = say("drive.mixed_units", units=say.listed(sorted(units), 5))
            return Failed(text=text, declined=True)
        total = sum(sums, Decimal())
        lines += [say("drive.grand_total", total=f"{total:f}")] if len(sums) > 1 else []
        return Done(
            text="\n".join(lines),
            items=[Item(kind="text", key="total", label=f"{total:f}")],
            mentions=args.files,
            amount=float(total),
        )

    async def _whole(self, context: Context, item: Item) -> str | Outcome:
        say = context.say
        try:
            read = await self._reading.extract(context, item, context.limits.agent_seconds)
        except Unreadable as error:
            return Failed(text=say(f"skills.file_{error.reason}", name=item.label), declined=True)
        if unread := left_unread(say, item.label, read.gaps):
            return Failed(text=say("drive.no_total", unread=unread), declined=True)
        return read.text


def _stated(text: str) -> str:
    """The lines on which a paper such as an invoice gives its own total."""
    lines, found = text.splitlines(), []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if words("totals").search(_SPACED_OUT.sub("", fold(line))):
            whole = line if _DIGIT.search(line) else f"{line} {following}"
            found += [whole] if _DIGIT.search(whole) else []
    return "\n".join(found)


def _quoted(context: Context, files: list[Item], stated: list[str]) -> Done:
    say, lines = context.say, []
    for item, text in zip(files, stated, strict=True):
        lines += [say("drive.says", name=item.label), say.quote(text, _MOST_QUOTED // len(files))]
    if any(len(text) > _MOST_QUOTED // len(files) for text in stated):
        lines.append(say("drive.stated_cut"))
    if files[1:]:
        lines.append(say("drive.stated_apart"))
    answer = Item(kind="text", key="total", label=shorten("\n".join(stated), _MOST_QUOTED))
    return Done(text="\n".join(lines), items=[answer], mentions=files)


def _meant(context: Context, item: Item, found: list[Column], said: str) -> list[Column] | Outcome:
    say = context.say
    if not found:
        return Failed(text=say("drive.no_numbers", name=item.label), declined=True)
    names = dict.fromkeys(column.heading for column in found)
    headings = [Item(kind="choice", key=name, label=shorten(name, 60), name=name) for name in names]
    said = said if len(said) > 1 or said in names else ""
    meant = narrow(context, said, headings) if said else headings
    if not said or (not meant and words("money").search(fold(said))):
        meant = [one for one in headings if words("money").search(fold(one.name))] or meant
    if len(meant) != 1:
        question = say("drive.which_column", name=item.label)
        return Ambiguous(text=question, candidates=meant or headings, argument="column")
    return [column for column in found if column.heading == meant[0].key]


def _told(context: Context, item: Item, column: Column, total: Decimal) -> list[str]:
    say, heading = context.say, shorten(column.heading, 60)
    lines = [
        say(
            "drive.total",
            name=item.label,
            column=heading,
            total=f"{total:f}",
            count=len(column.values),
        )
    ]
    if column.subtotals:
        lines.append(say("drive.subtotals", count=column.subtotals))
    if column.unread:
        cells = say.listed((shorten(cell, 20) for cell in column.unread), 3)
        lines.append(say("drive.not_numbers", cells=cells))
    return lines
