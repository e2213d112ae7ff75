"""Which column a question is about, where it does not give the heading."""

from dataclasses import replace

from mishu.text.folding import fold, is_han
from mishu.text.tables.filters import is_a_rate
from mishu.text.tables.layout import Column, Table
from mishu.text.tables.marks import HEADINGS, VALUES, Mark
from mishu.text.tables.words import mentions, shipped


def amounts(table: Table, *, priced: bool = False) -> list[Column]:
    """The columns that "how much" may mean. With `priced`, a price will do."""
    likely = best(table.numeric)
    prices = [one for one in table.numeric if mentions("prices", one.heading)]
    is_clear = len(likely) == 1 and not mentions("quantities", likely[0].heading)
    return prices if priced and prices and not is_clear else likely


def best(columns: list[Column]) -> list[Column]:
    summable = [one for one in columns if not is_a_rate(one)]
    sums = [one for one in summable if mentions("sums", one.name)]
    money = [one for one in summable if mentions("amounts", one.heading)]
    plain = [one for one in money if one.name in shipped()["plain_amounts"]]
    return sums or plain or money or (columns if len(summable) < len(columns) else summable)


def with_measure(table: Table, text: str, marks: list[Mark], at: int) -> Mark:
    """几天 asks for the column 天数, 多少人 for 人数, and 多少箱 for 数量."""
    mark, measures = marks[at], shipped()["measures"]
    said = fold(text[mark.start : mark.end])
    if mark.kind == "count":
        held = _measured(table, said[-1])
        return replace(mark, columns=(*held[:1],))
    if mark.kind in HEADINGS or not any(m.kind in ("count", "how_much") for m in marks[:at][-2:]):
        return mark
    word = said[0] if is_han(said) and said not in measures else said
    is_a_unit = any(mentions("unit_columns", one.heading) for one in mark.cells)
    if word not in measures or (mark.kind in VALUES and not is_a_unit):
        return mark
    held = _measured(table, word)
    if mark.kind == "unknown" or is_a_unit:
        held = held or [one for one in table.numeric if mentions("quantities", one.heading)]
    return replace(mark, kind="heading" if held else "filler", columns=(*held[:1],))


def _measured(table: Table, word: str) -> list[Column]:
    endings = (word, word + shipped()["counted"])
    return [one for one in table.numeric if one.unit.measure == word or one.name.endswith(endings)]
