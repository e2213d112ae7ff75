"""Work out what a query asks for."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal, localcontext

from mishu.text.folding import fold
from mishu.text.tables.cells import Figure, Unit, currencies, figures
from mishu.text.tables.filters import sizes
from mishu.text.tables.layout import Column, Table, is_blank
from mishu.text.tables.words import is_one_of, mentions

_DIGITS = 200  # more than any cell has, so that nothing is rounded unasked


@dataclass
class Sum:
    """Of the figures that have one measure."""

    measure: str
    value: Decimal = Decimal()  # with every power applied
    count: int = 0
    powers: set[tuple[int, str]] = field(default_factory=set)

    def figure(self, *, average: bool = False) -> Figure:
        """In the power that all its cells are written in, if they agree."""
        power, written = next(iter(self.powers)) if len(self.powers) == 1 else (1, "")
        with localcontext(prec=_DIGITS, rounding=ROUND_HALF_UP):
            value = self.value / power
            if average:
                value = (value / self.count).quantize(Decimal("0.01")).normalize()
        return Figure(value, Unit(self.measure, power, written))


def measures(table: Table, column: Column) -> list[str]:
    """Each row's currency or measure: its cell's, its row's, or else its heading's."""
    name = "unit_columns" if mentions("quantities", column.heading) else "currency_columns"
    beside = next((one.cells for one in table.columns if is_one_of(name, one.heading)), None)
    stated = [currencies().get(fold(one), one) for one in beside or [""] * len(column.cells)]
    found = [
        (one and one.unit.measure) or column.unit.measure or own
        for one, own in zip(column.figures, stated, strict=True)
    ]
    known = set(found) - {""}
    return [*known] * len(found) if len(known) == 1 else found


def add_up(column: Column, units: Sequence[str], rows: Sequence[int]) -> list[Sum]:
    """A cell that is merged over several rows counts once."""
    sums: dict[str, Sum] = {}
    last = None
    for row in rows:
        if not (one := column.figures[row]):
            continue
        is_counted = last is not None and all(n in column.repeated for n in range(row, last, -1))
        last = row
        if is_counted:
            continue
        unit = one.unit if one.unit.power > 1 else column.unit
        total = sums.setdefault(units[row], Sum(units[row]))
        total.value += one.value * unit.power
        total.count += 1
        total.powers.add((unit.power, unit.written))
    return list(sums.values())


def unread(column: Column, rows: Sequence[int]) -> list[str]:
    """The cells that have something other than a figure."""
    cells = (column.cells[row] for row in rows if not column.figures[row])
    return [cell for cell in cells if not is_blank(cell)]


def stated_total(table: Table, column: Column) -> str:
    """The table's own total for the column, if it has just one, and that is not the sum."""
    at = table.columns.index(column)
    cells = [row[at] for row in table.totals if row[at:] and not mentions("average", " ".join(row))]
    if len(cells) != 1 or not (own := figures([*column.cells, cells[0]])[-1]):
        return ""
    power = own.unit.power if own.unit.power > 1 else column.unit.power
    sums = add_up(column, [""] * len(table.rows), range(len(table.rows)))
    return "" if [one.value for one in sums] == [own.value * power] else cells[0]


def grouped(column: Column, rows: Sequence[int]) -> dict[str, list[int]]:
    groups = defaultdict(list)
    for row in rows:
        groups[column.cells[row]].append(row)
    return groups


def ranks(column: Column) -> list[Decimal | None]:
    """What rows are ordered by: their figures, or their dates."""
    if column.is_dated:
        return [Decimal(day.toordinal()) if day else None for day in column.dates]
    return sizes(column)


def leading(scores: Sequence[Decimal], places: int, *, largest: bool) -> list[int]:
    """The indexes of the first places, and of any that tie with the last of them."""
    order = sorted(range(len(scores)), key=scores.__getitem__, reverse=largest)
    last = [scores[at] for at in order[:places][-1:]]
    return [at for place, at in enumerate(order) if place < places or scores[at] in last]
