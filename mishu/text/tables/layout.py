"""Find the tables in a document's text: their headings, their rows, and their own totals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import zip_longest
from statistics import median_high
from string import ascii_uppercase

from mishu.text.folding import HAN, fold
from mishu.text.lines import AGAIN, BESIDE, CELLS
from mishu.text.tables.cells import Figure, Unit, dates, figures, looks_dated, unit_of
from mishu.text.tables.words import is_one_of, mentions, pattern

Row = list[str]

_BRACKETS = re.compile(r"[(\[]([^)\]]*)[)\]]|/(\S+)$")
_SPACED_OUT = re.compile(f"(?<=[{HAN}]) +(?=[{HAN}])")  # as forms print 合  计
_STRUCK = re.compile("~~.*?~~")
_REMARK = re.compile(r"[:：。]|.{40}")
_DIGIT = re.compile(r"\d")
_YEAR = re.compile(r"(?:19|20)\d\d")
_SAMPLE = 50  # cells that tell whether a column holds dates
_LONGEST_LABEL = 30


def is_blank(cell: str) -> bool:
    return not cell.strip("-–—/ ") or cell == BESIDE


@dataclass(eq=False)
class Column:
    heading: str
    cells: list[str]  # one for each row of the table
    repeated: set[int] = field(default_factory=set)  # rows that a cell above is merged over
    stated: Unit = field(default_factory=Unit)  # for the whole table

    @cached_property
    def figures(self) -> list[Figure | None]:
        return figures(self.cells)

    @cached_property
    def dates(self) -> list[date | None]:
        return dates(self.cells)

    @cached_property
    def is_dated(self) -> bool:
        filled = [cell for cell in self.cells if not is_blank(cell)][:_SAMPLE]
        is_named = mentions("labels", self.heading)  # or else 2026.5 is an amount
        is_dated = 2 * sum(map(looks_dated, filled)) > len(filled)
        return is_dated and (is_named or not all(figures(filled)))

    @cached_property
    def is_numeric(self) -> bool:
        """Whether it holds quantities, as serial numbers and phone numbers are not."""
        is_a_label = mentions("labels", self.heading) and not (
            mentions("amounts", self.heading) or mentions("rates", self.heading)
        )
        if is_a_label or self.is_dated:
            return False
        count = sum(one is not None for one in self.figures)
        return count > 0 and 2 * count >= sum(not is_blank(cell) for cell in self.cells)

    @cached_property
    def name(self) -> str:
        """The heading, less its unit."""
        folded = fold(self.heading)
        return _BRACKETS.sub(lambda one: "" if _unit_in(one[0]) else one[0], folded).strip()

    @cached_property
    def unit(self) -> Unit:
        is_money = not (mentions("quantities", self.heading) or mentions("rates", self.heading))
        return _unit_in(fold(self.heading)) or (self.stated if is_money else Unit())


@dataclass(eq=False)
class Table:
    title: str
    headings: Row
    rows: list[Row]
    totals: list[Row] = field(default_factory=list)  # its own, which are not among the rows
    crooked: list[Row] = field(default_factory=list)  # a cell of each holds the separator
    sheets: list[str] = field(default_factory=list)  # each row's, if several were put together
    is_headless: bool = False

    @cached_property
    def columns(self) -> list[Column]:
        found, stated = [], _stated_unit(self.title)
        for at, heading in enumerate(self.headings):
            cells = [_STRUCK.sub("", row[at]).strip() if row[at:] else "" for row in self.rows]
            repeated = {number for number, cell in enumerate(cells) if cell.endswith(AGAIN)}
            plain = [cell.removesuffix(AGAIN) for cell in cells]
            found.append(Column(heading, plain, repeated, stated))
        return [*found, Column("", self.sheets)] if self.sheets else found

    @property
    def numeric(self) -> list[Column]:
        return [one for one in self.columns if one.heading and one.is_numeric]

    def line(self, row: int) -> str:
        return CELLS.join(self.rows[row])


def tables(text: str) -> list[Table]:
    """Tables have `a | b` rows, and blank lines between them. Sheets with one layout are one."""
    alike: dict[object, list[Table]] = {}
    for table in (one for block in _blocks(text) if (one := _table(block))):
        is_apart = table.is_headless or mentions("summaries", table.title.partition("\n")[0])
        layout = (*table.headings, _stated_unit(table.title))
        alike.setdefault(table if is_apart else layout, []).append(table)
    return [_joined(group) if group[1:] else group[0] for group in alike.values()]


def stated_totals(text: str) -> str:
    """The lines on which a paper such as a quotation gives its own total."""
    lines, found = text.splitlines(), []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if pattern("totals").search(_SPACED_OUT.sub("", fold(line))):
            whole = line if _DIGIT.search(line) else f"{line} {following}"
            found += [whole] if _DIGIT.search(whole) else []
    return "\n".join(found)


def split(line: str) -> Row:
    return [cell.strip() for cell in line.split("|")]


def _blocks(text: str) -> Iterator[list[Row]]:
    for block in text.split("\n\n"):
        if "|" in block:
            yield from _apart([split(line) for line in block.splitlines() if line.strip("|-: `")])
        elif len(lines := block.splitlines()) > 2 and all(figures(lines[2:])):  # one column
            yield [[line] for line in lines]


def _apart(rows: list[Row]) -> Iterator[list[Row]]:
    """In a document, a table ends at a paragraph after which come new headings."""
    start, last = 0, None
    for at, row in enumerate(rows):
        if len(row) == 1:
            continue
        if (
            last is not None
            and last < at - 1
            and any(figures(rows[last]))
            and not any(figures(row))
        ):
            yield rows[start : last + 1]
            start = last + 1
        last = at
    end = len(rows) if last is None else last + 1
    has_prose = any(_REMARK.search(row[0]) for row in rows[end:])
    yield rows[start : end if has_prose else None]


def _joined(group: list[Table]) -> Table:
    return Table(
        title=group[0].title.partition("\n")[2],
        headings=group[0].headings,
        rows=[row for one in group for row in one.rows],
        totals=[row for one in group for row in one.totals],
        crooked=[row for one in group for row in one.crooked],
        sheets=[one.title.partition("\n")[0] for one in group for _ in one.rows],
    )


def _table(rows: list[Row]) -> Table | None:
    if not rows:
        return None
    first = _heading_row(rows)
    usual = median_high(map(len, rows[first:]))
    headings, depth = _headings(rows[first : first + 2])
    title = "\n".join(" ".join(c for c in row if not is_blank(c)) for row in rows[:first][-3:])
    table = Table(title, headings, [])
    if _are_data(headings, rows[first + 1 :]):
        letters = list(ascii_uppercase[: len(headings)])
        table, depth = Table(title, letters, [], is_headless=True), 0
    elif units := _units(rows[first + depth :][:1]):
        pairs = zip_longest(headings, units, fillvalue="")
        table.headings, depth = [f"{h} ({u})" if u else h for h, u in pairs], depth + 1
    for row in rows[first + depth :]:
        if len(row) == 1 < len(headings) and _REMARK.search(row[0]):
            continue
        if _is_a_total(row, usual):
            table.totals.append(row)
        elif len(row) > max(len(headings), usual):
            table.crooked.append(row)
        elif row != headings and _STRUCK.sub("", "".join(row)):  # headings recur on each page
            table.rows.append(row)
    if _ends_in_its_sum(table.rows):
        table.totals.append(table.rows.pop())
    return table if table.rows else None


def _heading_row(rows: list[Row]) -> int:
    """A title or a note above the table has few cells, however many columns they span."""
    width = max(map(len, rows))
    if width == 1:
        return 0 if len(rows) < 2 or figures(rows[1])[0] else 1
    for at, row in enumerate(rows):
        own = [cell for cell in row if cell not in ("", BESIDE)]
        is_a_note = len(row) < width and any(re.search("[:：]", cell) for cell in own)
        is_wide = 2 * len(own) > width or (width == 2 and row[1:] and not row[0])
        if not is_a_note and (is_wide or (own[1:] and _headings(rows[at : at + 2])[1] == 2)):
            return at
    return 0


def _headings(rows: list[Row]) -> tuple[Row, int]:
    """And how many rows they take: one that spans columns has their own headings under it."""
    upper, lower = [*rows, [], []][:2]
    if BESIDE not in upper or not _are_headings(upper, lower):
        return ["" if cell == BESIDE else cell for cell in upper], 1
    spread: Row = []
    for cell in upper:
        spread.append(spread[-1] if cell == BESIDE and spread else cell)
    pairs = zip_longest(spread, (cell.removesuffix(AGAIN) for cell in lower), fillvalue="")
    return [" ".join(dict.fromkeys(filter(None, pair))) for pair in pairs], 2


def _are_headings(upper: Row, lower: Row) -> bool:
    """Beside those, a row of headings only repeats the one above. A row of data has its own."""
    spanned = {at + step for at, cell in enumerate(upper) if cell == BESIDE for step in (-1, 0)}
    beside = [pair for at, pair in enumerate(zip(upper, lower, strict=False)) if at not in spanned]
    repeats = all(below.removesuffix(AGAIN) in ("", above) for above, below in beside)
    return bool(beside) and repeats and BESIDE not in lower


def _units(rows: list[Row]) -> Row:
    """The row under the headings, if it only gives their units."""
    cells = [cell.strip("()[]（）") for row in rows for cell in row]
    return cells if any(cells) and all(unit_of(cell) for cell in cells) else []


def _are_data(headings: Row, below: Sequence[Row]) -> bool:
    """A first row with a figure in every place where the next has one is no row of headings."""
    places = [at for at, one in enumerate(figures(below[0])) if one] if below else []
    own = figures(headings)
    return bool(places) and all(
        at < len(own) and own[at] and not _YEAR.fullmatch(headings[at]) for at in places
    )


def _is_a_total(row: Row, usual: int) -> bool:
    """华东小计 is one, and "North total". Total Energies, with all its cells, is a customer."""
    for cell in row:
        if len(cell) > _LONGEST_LABEL or not cell or (cell[-1].isdigit() and cell[0].isdigit()):
            continue
        label = _BRACKETS.sub("", _SPACED_OUT.sub("", fold(cell))).strip(" :")
        if not (found := pattern("totals").search(label)):
            continue
        is_sparse = sum(not is_blank(one) for one in row) < usual or usual <= 2
        at_an_end = found.end() == len(label) or found.start() == 0
        is_first = cell == next(one for one in row if one)
        ends_a_name = found.end() == len(label) and mentions("subtotals", found[0])
        if is_one_of("totals", label) or (is_first and (ends_a_name or (at_an_end and is_sparse))):
            return True
    return False


def _ends_in_its_sum(rows: list[Row]) -> bool:
    """A last row that has no label, and only the sums of the rows above."""
    filled = [at for at, cell in enumerate(rows[-1]) if not is_blank(cell)] if rows[2:] else []
    if not filled or len(filled) >= sum(not is_blank(cell) for cell in rows[-2]):
        return False
    for at in filled:
        *above, last = figures([row[at] if row[at:] else "" for row in rows])
        if not last or last.value != sum(one.value for one in above if one):
            return False
    return True


def _unit_in(heading: str) -> Unit | None:
    inside = (found[1] or found[2] for found in _BRACKETS.finditer(heading))
    return next(filter(None, (unit_of(words) for words in inside if words)), None)


def _stated_unit(title: str) -> Unit:
    """As in 单位：万元, above the headings."""
    found = re.search(rf"(?:{pattern('stated_unit').pattern}) ?:? ?([^\s)]+)", fold(title))
    return (unit_of(found[1]) if found else None) or Unit()
