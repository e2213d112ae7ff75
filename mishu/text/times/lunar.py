"""The Chinese calendar's months and solar terms, as Gregorian dates."""

from datetime import date, timedelta
from functools import lru_cache

from lunar_python import Lunar, LunarMonth, Solar  # type: ignore[import-untyped]

_YEARS = range(1900, 2100)


@lru_cache(maxsize=1024)
def month_of(year: int, month: int, leap: bool = False) -> tuple[date, int] | None:
    """A month's first day and its length. None for a leap month that the year does not have."""
    found = LunarMonth.fromYm(year, -month if leap else month) if year in _YEARS else None
    if found is None:
        return None
    return _date(Solar.fromJulianDay(found.getFirstJulianDay())), found.getDayCount()


def day_of(year: int, month: int, day: int, leap: bool = False) -> date | None:
    """Day -1 is the last. None for the 30th of a month of 29 days."""
    found = month_of(year, month, leap)
    if found is None or day > found[1]:
        return None
    first, length = found
    return first + timedelta(days=(length if day == -1 else day) - 1)


def year_of(day: date) -> int:
    new_year = day_of(day.year, 1, 1)
    return day.year - 1 if new_year and day < new_year else day.year


@lru_cache(maxsize=256)
def solar_term(year: int, name: str) -> date | None:
    return _date(Lunar.fromYmd(year, 6, 1).getJieQiTable()[name]) if year in _YEARS else None


def _date(solar: Solar) -> date:
    return date(solar.getYear(), solar.getMonth(), solar.getDay())
