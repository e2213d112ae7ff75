"""The figures and the dates in cells. How to read one is settled for its whole column."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from dateutil import parser

from mishu.text.folding import fold
from mishu.text.tables.words import shipped

NO_YEAR = 4  # stands for a year that is not written; a leap year, for 29 February
_FIGURE = re.compile(
    r"(?P<minus>[-(−])? ?(?P<before>[^\d\s.,(−+-]{1,3})? ?(?:(?P<also>[-−])|\+)?"
    r"(?P<digits>[\d.,](?:[\d.,'’ ]{0,24}\d)?(?:e[-+]\d\d?)?) ?"
    r"(?P<after>[^\d\s.,)−-]{1,7}[23]?)?(?P<last>[-−])?\)?"
)
_WITH_POINT = re.compile(r"(?:\d{1,3}(?:(?:,\d\d)*[,'’ ]\d{3})+|\d*)(?:\.\d+)?(?:e[-+]\d+)?")
_WITH_COMMA = re.compile(r"(?:\d{1,3}(?:[.'’ ]\d{3})+|\d+)(?:,\d+)?")
_SLASHED = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)(?!\d)")
_NAMED_MONTH = re.compile(r"(?=.*[a-z]{3})[a-z\d ,./-]{3,30}")


class Unit(NamedTuple):
    """万元 is a power of 10,000, written 万, and the measure CNY."""

    measure: str = ""
    power: int = 1
    written: str = ""  # the power's word


class Figure(NamedTuple):
    value: Decimal  # as written, so less its unit's power
    unit: Unit


@cache
def currencies() -> dict[str, str]:
    """The code for each sign or name, folded."""
    return {fold(word): code for code, words in shipped()["currencies"].items() for word in words}


def unit_of(words: str) -> Unit | None:
    """None for words that are no unit."""
    said = fold(words).strip()
    if not said or said in shipped()["measures"]:
        return Unit(said)
    if said in currencies():
        return Unit(currencies()[said])
    for written, power in shipped()["powers"].items():
        rest = (
            said.removeprefix(written) if said.startswith(written) else said.removesuffix(written)
        )
        if rest != said and (unit := unit_of(rest)) and unit.power == 1:
            return Unit(unit.measure, power, written)
    return None


def figures(cells: Sequence[str]) -> list[Figure | None]:
    """A comma is the decimal mark if some cell can only be read so, and none only the other way."""
    found = {cell: _FIGURE.fullmatch(fold(cell)) for cell in set(cells)}
    ways = {
        (bool(_WITH_POINT.fullmatch(one["digits"])), bool(_WITH_COMMA.fullmatch(one["digits"])))
        for one in found.values()
        if one
    }
    by_comma = (False, True) in ways and (True, False) not in ways
    read = {cell: _figure(one, by_comma) if one else None for cell, one in found.items()}
    return [read[cell] for cell in cells]


def _figure(found: re.Match[str], by_comma: bool) -> Figure | None:
    digits, before = found["digits"], found["before"] or ""
    after = unit_of(found["after"] or "")
    if not (after and (_WITH_COMMA if by_comma else _WITH_POINT).fullmatch(digits)):
        return None
    if before and before not in currencies():
        return None
    plain = re.sub("[.'’ ]", "", digits).replace(",", ".") if by_comma else digits
    value = Decimal(re.sub("[,'’ ]", "", plain))
    unit = after._replace(measure=currencies()[before]) if before else after
    return Figure(-value if any(found.group("minus", "also", "last")) else value, unit)


def dates(cells: Sequence[str]) -> list[date | None]:
    """03/04/2026 is read only if another cell shows whether the day or the month is first."""
    folded = {cell: fold(cell) for cell in set(cells)}
    slashed = [found for text in folded.values() if (found := _SLASHED.match(text))]
    orders = {at for found in slashed for at in (1, 2) if int(found[at]) > 12}
    day_at = orders.pop() if len(orders) == 1 else 0
    read = {cell: _date(text, day_at) for cell, text in folded.items()}
    return [read[cell] for cell in cells]


def looks_dated(cell: str) -> bool:
    return bool(_SLASHED.match(cell) or _date(fold(cell), 0))


@cache
def _year_first() -> re.Pattern[str]:
    year, month, day = shipped()["calendar"].values()
    return re.compile(
        rf"(?P<y>(?:19|20)\d\d) ?(?:[/.-]|{year}) ?(?P<m>\d\d?)"
        rf"(?: ?(?:[/.-]|{month}) ?(?P<d>\d\d?)?)?(?!\d)"
        rf"|(?P<y2>20\d\d)(?P<m2>\d\d)(?P<d2>\d\d)$|(?P<m3>\d\d?){month}(?:(?P<d3>\d\d?){day}?)?"
    )


def _date(text: str, day_at: int) -> date | None:
    try:
        if found := _year_first().match(text):
            parts = {name[0]: int(value) for name, value in found.groupdict().items() if value}
            return date(parts.get("y", NO_YEAR), parts["m"], parts.get("d", 1))
        if found := _SLASHED.match(text):
            at = day_at or (1 if found[1] == found[2] else 0)
            year = int(found[3]) if len(found[3]) == 4 else 2000 + int(found[3])
            return date(year, int(found[3 - at]), int(found[at])) if at else None
        if _NAMED_MONTH.fullmatch(text) and _has_a_month(text):
            read: datetime = parser.parse(text, default=datetime(NO_YEAR, 1, 1), ignoretz=True)  # noqa: DTZ001
            return read.date()
    except (ValueError, OverflowError):
        return None
    return None


@cache
def _calendar() -> parser.parserinfo:
    return parser.parserinfo()


def _has_a_month(text: str) -> bool:
    return any(_calendar().month(word) for word in re.findall("[a-z]+", text))
