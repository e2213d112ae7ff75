"""From a question's marks to the rows that it is about."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Literal

from mishu.text.amounts import comparison
from mishu.text.folding import fold
from mishu.text.tables.cells import NO_YEAR, currencies
from mishu.text.tables.layout import Column, is_blank
from mishu.text.tables.marks import Mark
from mishu.text.tables.words import is_one_of, mentions, pattern, shipped
from mishu.text.times import Window, window_of

_FEW = 4  # values that say more than "not that one" does


@dataclass(frozen=True)
class Filter:
    """Some rows, and how they were chosen."""

    columns: tuple[Column, ...]
    rows: frozenset[int]
    values: tuple[str, ...] = ()
    way: Literal["is", "not", "filled", "empty"] = "is"
    passed: int = 0  # rows that only contain the words, or whose cell could not be read
    is_listed: bool = False  # by its cells, so that another such of this column is an alternative

    def either(self, other: "Filter") -> "Filter":
        columns = tuple(dict.fromkeys((*self.columns, *other.columns)))
        values = tuple(dict.fromkeys((*self.values, *other.values)))
        return replace(self, columns=columns, rows=self.rows | other.rows, values=values)


def _where(column: Column, holds: Callable[[str], bool]) -> frozenset[int]:
    verdicts = {cell: holds(cell) for cell in set(column.cells)}
    return frozenset(row for row, cell in enumerate(column.cells) if verdicts[cell])


def _having(cells: dict[Column, set[str]]) -> frozenset[int]:
    return frozenset().union(*(_where(one, some.__contains__) for one, some in cells.items()))


def by_value(mark: Mark, said: str, named: Sequence[Column]) -> Filter:
    """Of the columns that have the value, any that the question names are the ones meant."""
    cells = {one: some for one, some in mark.cells.items() if one in named} or mark.cells
    columns, rows = tuple(cells), _having(cells)
    values = sorted(set().union(*cells.values()))
    if not mark.negated:
        passed = _having({one: mark.passed.get(one, set()) for one in columns}) - rows
        shown = tuple(values) if 0 < len(values) <= _FEW else (said,)
        return Filter(columns, rows, shown, passed=len(passed), is_listed=True)
    # Where a column says 未付, "not paid" is that and 逾期, and is not 已取消.
    if opposites := {one: some for one in columns if (some := mark.opposites.get(one))}:
        owing = {c: {one for one in set(c.cells) if is_one_of("owing", one)} for c in opposites}
        meant = {column: some | owing[column] for column, some in opposites.items()}
        return by_value(Mark(0, 0, "value", cells=meant), said, ())
    others = frozenset(range(len(columns[0].cells))) - rows
    return Filter(columns, others, tuple(values) if len(values) <= _FEW else (said,), "not")


def is_a_flag(column: Column) -> bool:
    filled = {cell for cell in set(column.cells) if not is_blank(cell)}
    return bool(filled) and all(is_one_of("yes", one) or is_one_of("no", one) for one in filled)


def by_presence(column: Column, *, negated: bool) -> Filter:
    """The rows that have something under a heading: a yes, a date, a figure that is not 0."""
    rows = _where(column, lambda cell: not (is_blank(cell) or is_one_of("no", cell)))
    if column.is_numeric:
        rows -= {row for row, one in enumerate(column.figures) if one and not one.value}
    rows = frozenset(range(len(column.cells))) - rows if negated else rows
    if is_a_flag(column) and (values := {column.cells[row] for row in rows} - {""}):
        return Filter((column,), rows, tuple(sorted(values)))
    return Filter((column,), rows, way="empty" if negated else "filled")


def sizes(column: Column) -> list[Decimal | None]:
    """Each row's figure, with the power that its cell or else its heading gives."""
    return [
        one.value * (one.unit.power if one.unit.power > 1 else column.unit.power) if one else None
        for one in column.figures
    ]


def by_size(column: Column, said: str, *, negated: bool) -> Filter | None:
    """Under 金额(万), "over 50" and "over 50万" are the same."""
    words = fold(said)
    if not (wanted := comparison(words)):
        return None
    is_bare = not (pattern("powers").search(words) or any(one in words for one in currencies()))
    largest = max((abs(one.value) for one in column.figures if one), default=0)
    bound = min(abs(wanted.low), abs(wanted.high))
    scale = column.unit.power if is_bare and bound < 10 * largest else 1
    read = {row: float(one / scale) for row, one in enumerate(sizes(column)) if one is not None}
    rows = frozenset(row for row, size in read.items() if (size in wanted) != negated)
    unread = len(_where(column, lambda cell: not is_blank(cell))) - len(read)
    return Filter((column,), rows, (said,), "not" if negated else "is", unread)


def by_other(column: Column, other: Column, said: str, *, is_over: bool) -> Filter:
    pairs = enumerate(zip(sizes(column), sizes(other), strict=True))
    rows = (
        row
        for row, (one, two) in pairs
        if one is not None and two is not None and (one > two if is_over else one < two)
    )
    return Filter((column,), frozenset(rows), (said,))


def by_time(column: Column, said: str, now: datetime, *, negated: bool) -> Filter | None:
    """ "August" is the last one, unless the table has only the next. None if no date is clear."""
    dated = {row: day for row, day in enumerate(column.dates) if day}
    unread = len(_where(column, lambda cell: not is_blank(cell))) - len(dated)
    if unread > len(dated):
        return None
    windows = list(filter(None, (window_of(said, now), window_of(said, now, coming=True))))
    if re.search(shipped()["onwards"], fold(said)) and windows and windows[0].until >= now:
        rows = _since(dated, windows[0].since.date())
    else:
        each = ({row for row, day in dated.items() if _falls(day, one, now)} for one in windows)
        rows = frozenset(next(filter(None, each), ()))
    rows = frozenset(dated) - rows if negated else rows
    return Filter((column,), rows, (said,), "not" if negated else "is", unread, not negated)


def _since(dated: dict[int, date], start: date) -> frozenset[int]:
    """A table has days to come, too. "After July" is the next July if all its days are later."""
    first = min(dated.values(), default=start)
    if first.year == NO_YEAR or (start.year < first.year and start.month > first.month):
        start = date(first.year, start.month, 1) + timedelta(days=start.day - 1)
    return frozenset(row for row, day in dated.items() if day >= start)


def months(column: Column) -> Column:
    """To group rows by the month of their date."""
    cells = [f"{day:%Y-%m}".removeprefix(f"{NO_YEAR}-") if day else "" for day in column.dates]
    return Column(column.heading, cells)


def _falls(day: date, window: Window, now: datetime) -> bool:
    for one in _years(day, window, now):
        start = datetime.combine(one, time(), window.since.tzinfo)
        if start < window.until and window.since < start + timedelta(days=1):
            return True
    return False


def _years(day: date, window: Window, now: datetime) -> Iterator[date]:
    if day.year != NO_YEAR:
        yield day
        return
    last = (window.until - timedelta(seconds=1)).year
    for year in {min(last, now.year + 1)} if window.is_open else {window.since.year, last}:
        yield date(year, day.month, 1) + timedelta(days=day.day - 1)


def is_a_rate(column: Column) -> bool:
    """Whether its sum means nothing, as that of unit prices."""
    return mentions("rates", column.heading) or mentions("prices", column.heading)
