"""Work out a query over a table's rows, and put the result in words."""

from dataclasses import dataclass, field
from decimal import Decimal

from mishu.skills.wording import Wording, shorten
from mishu.text.lines import CELLS
from mishu.text.tables import Column, Query, tallies
from mishu.text.tables.cells import Figure, Unit, currencies
from mishu.text.tables.tallies import Sum
from mishu.text.tables.words import mentions

_MOST_COLUMNS = 6
_MOST_VALUES = 8
FEW_ROWS = 3
LONGEST_ROW = 300


@dataclass
class RowAnswer:
    lead: list[str]  # how the question was understood, and the result
    rows: list[str] = field(default_factory=list)  # quoted, or a line for each group
    notes: list[str] = field(default_factory=list)
    heading: str = ""  # quoted, to stand above the rows
    value: str = ""  # the result alone, for a later step to use
    amount: float | None = None  # if it is one figure
    sums: list[Sum] = field(default_factory=list)
    is_whole: bool = False  # no row was left out by a filter
    is_exact: bool = True  # every word of the question was used, and some row fits


def written(say: Wording, figure: Figure) -> str:
    """178万元, USD 96.50 or 12 kg."""
    measure, _, power = figure.unit
    digits = f"{figure.value:f}" + (f" {power}" if power.isascii() and power[1:] else power)
    if measure == "CNY" and say.language == "zh":
        return say("skills.rows_yuan", digits=digits)
    if measure in currencies().values():
        return f"{measure} {digits}"
    return f"{digits} {measure}" if measure.isascii() and measure.isalpha() else digits + measure


def worded(say: Wording, name: str, query: Query, *, titled: bool) -> RowAnswer:
    table, rows = query.table, query.rows
    answer = RowAnswer([], heading="" if table.is_headless else _quoted(CELLS.join(table.headings)))
    if not rows:
        answer.lead, answer.value = [say("skills.rows_none")], "0" if query.operation else ""
        answer.amount = 0 if query.operation in ("sum", "count") else None
        near = min((one.rows for one in query.filters if one.rows), key=len, default=frozenset())
        if not query.operation and 0 < len(near) <= FEW_ROWS:  # "has Omar paid?"
            answer.lead.append(say("skills.rows_nearest"))
            answer.rows = _shown(query, sorted(near))
    elif query.group:
        _by_group(say, query, query.group, answer)
    elif query.operation in ("sum", "average"):
        _add(say, query, answer)
    elif query.operation in ("", "count"):
        _look_up(say, query, answer)
    else:
        _rank(say, query, answer)
    title = shorten(table.title.partition("\n")[0], 40) if titled and not table.sheets else ""
    how = [
        say(
            f"skills.rows_{one.way}",
            heading=shorten("/".join(column.heading for column in one.columns), 40),
            values=shorten(say.listed(one.values), 80),
        ).strip()
        for one in query.filters
    ]
    said = " · ".join(filter(None, [title, *(how or [say("skills.rows_all")])]))
    answer.lead[0] = say("skills.rows_of", name=name, how=said) + answer.lead[0]
    answer.notes += _left_out(say, query)
    answer.is_whole = not query.filters and not query.group
    answer.is_exact = bool(rows) and not query.unknown
    return answer


def _quoted(line: str) -> str:
    return f"> {shorten(line, LONGEST_ROW)}"


def _shown(query: Query, rows: list[int]) -> list[str]:
    return [_quoted(query.table.line(row)) for row in rows]


def _left_out(say: Wording, query: Query) -> list[str]:
    table, notes = query.table, []
    if len(names := dict.fromkeys(table.sheets[row] for row in query.rows if table.sheets)) > 1:
        listed = say.listed((shorten(one, 30) for one in names if one), 6)
        notes.append(say("skills.rows_sheets", count=len(names), names=listed) if listed else "")
    if query.unknown:
        notes.append(say("skills.rows_unused", words=shorten(say.listed(query.unknown), 60)))
    for one in (one for one in query.filters if one.passed):
        heading = shorten(one.columns[0].heading, 40)
        notes.append(say("skills.rows_passed", count=one.passed, heading=heading))
    if table.crooked:
        rows = say.listed((shorten(CELLS.join(row), 40) for row in table.crooked), 2)
        notes.append(say("skills.rows_crooked", rows=rows))
    for column in query.columns[:_MOST_COLUMNS] if query.operation else ():
        if column.is_numeric and (cells := tallies.unread(column, query.rows)):
            listed = say.listed((shorten(cell, 20) for cell in cells), 3)
            notes.append(say("skills.rows_not_numbers", cells=listed))
    return list(filter(None, notes))


def _add(say: Wording, query: Query, answer: RowAnswer) -> None:
    table, rows, average = query.table, query.rows, query.operation == "average"
    figures: list[Figure] = []
    for column in query.columns[:_MOST_COLUMNS]:
        heading = shorten(column.heading, 60)
        sums = tallies.add_up(column, tallies.measures(table, column), rows)
        for one in sums[:_MOST_VALUES]:
            figures.append(one.figure(average=average))
            values = {"heading": heading, "figure": written(say, figures[-1]), "count": one.count}
            answer.lead.append(say(f"skills.rows_{query.operation}", **values))
        if not sums:
            answer.lead.append(say("skills.rows_no_figure", heading=heading, count=len(rows)))
        answer.notes += [say("skills.rows_apart")] if sums[1:] else []
        answer.sums += [] if average or query.columns[1:] else sums
        if not (query.filters or average) and (own := tallies.stated_total(table, column)):
            answer.notes.append(say("skills.rows_stated", figure=shorten(own, 30)))
    are_alike = len({one.unit for one in figures}) == 1 and not any(
        mentions(name, one.heading) for one in query.columns for name in ("quantities", "rates")
    )
    if query.is_together and query.columns[1:] and are_alike and not average:
        figures = [figures[0]._replace(value=sum((one.value for one in figures), Decimal()))]
        answer.lead.append(say("skills.rows_together", figure=written(say, figures[0])))
    if table.totals and not query.filters:
        answer.notes.append(say("skills.rows_subtotals", count=len(table.totals)))
    answer.rows, answer.value = _shown(query, rows), say.listed(written(say, f) for f in figures)
    answer.amount = float(figures[0].value * figures[0].unit.power) if len(figures) == 1 else None


def _cell(say: Wording, query: Query, column: Column, row: int) -> str:
    """With the unit that its heading or its row gives."""
    figure = column.figures[row] if column.is_numeric else None
    if figure and figure.unit == Unit():
        unit = column.unit._replace(measure=tallies.measures(query.table, column)[row])
        if unit != Unit():
            return written(say, figure._replace(unit=unit))
    return shorten(column.cells[row], 100) or say("skills.rows_blank")


def _look_up(say: Wording, query: Query, answer: RowAnswer) -> None:
    rows, columns = query.rows, query.columns[:_MOST_COLUMNS]
    answer.rows, answer.lead = _shown(query, rows), [say("skills.rows_count", count=len(rows))]
    if query.operation:
        count = len({columns[0].cells[row] for row in rows} - {""}) if columns else len(rows)
        if count != len(rows):
            values = {"heading": shorten(columns[0].heading, 60), "distinct": count}
            answer.lead = [say("skills.rows_distinct", count=len(rows), **values)]
        answer.value, answer.amount = str(count), count
    elif columns:
        few = [] if rows[_MOST_VALUES:] else rows
        cells = [_cell(say, query, column, row) for row in few for column in columns]
        answer.value = say.listed(cells)
        if not rows[1:]:
            answer.lead = [
                say("skills.rows_value", heading=shorten(column.heading, 60), figure=cell)
                for column, cell in zip(columns, cells, strict=True)
            ]
    else:
        answer.value = "\n".join(map(query.table.line, rows))


def _rank(say: Wording, query: Query, answer: RowAnswer) -> None:
    """Amounts in different currencies are ranked apart."""
    column, chosen = query.columns[0], []
    ranks, units = tallies.ranks(column), tallies.measures(query.table, column)
    ranked = [row for row in query.rows if ranks[row] is not None]
    groups = tallies.grouped(Column("", units), ranked).values()
    for rows in groups:
        scores = [ranks[row] or Decimal() for row in rows]
        largest = query.operation in ("largest", "newest")
        chosen += [rows[at] for at in tallies.leading(scores, query.places, largest=largest)]
    cells = say.listed(dict.fromkeys(_cell(say, query, column, row) for row in chosen[:10]))
    phrase = f"skills.rows_{query.operation}" if chosen else "skills.rows_no_figure"
    heading = shorten(column.heading, 60)
    answer.lead = [say(phrase, heading=heading, figure=cells, count=len(query.rows))]
    answer.notes += [say("skills.rows_apart")] if len(groups) > 1 else []
    answer.rows, answer.value = _shown(query, chosen), "\n".join(map(query.table.line, chosen))


def _by_group(say: Wording, query: Query, group: Column, answer: RowAnswer) -> None:
    counts = query.counts or query.operation == "count" or not query.columns
    column, average = group if counts else query.columns[0], query.operation == "average"
    units = [] if counts else tallies.measures(query.table, column)
    scored: list[tuple[str, Decimal, str]] = []  # its measure, its size and its line
    for cell, rows in tallies.grouped(group, query.rows).items():
        name = shorten(cell, 60) or say("skills.rows_blank")
        if counts:
            line = say("skills.rows_group_count", name=name, count=len(rows))
            scored.append(("", Decimal(len(rows)), line))
        for one in () if counts else tallies.add_up(column, units, rows):
            figure = written(say, one.figure(average=average))
            line = say("skills.rows_group", name=name, figure=figure, count=one.count)
            scored.append((one.measure, one.value, line))
    how = "count" if counts else "average" if average else "sum"
    what = say(f"skills.rows_by_{how}", heading=shorten(column.heading, 60))
    measures = dict.fromkeys(measure for measure, _, _ in scored)
    if query.operation in ("largest", "smallest"):
        what, largest = say(f"skills.rows_by_{query.operation}", what=what), []
        for measure in measures:
            alike = [one for one in scored if one[0] == measure]
            sizes, is_top = [one[1] for one in alike], query.operation == "largest"
            largest += [alike[at] for at in tallies.leading(sizes, query.places, largest=is_top)]
        scored = largest
    answer.notes += [say("skills.rows_apart")] if len(measures) > 1 else []
    answer.lead = [say("skills.rows_by", group=shorten(group.heading, 60), what=what)]
    answer.heading, answer.rows = "", [f"- {line}" for _, _, line in scored]
    answer.value = "\n".join(line for _, _, line in scored)
