"""The grammar of festivals and of the Chinese calendar. grammar.py explains the form."""

from typing import Literal

from mishu.text.times.chart import Build
from mishu.text.times.units import Duration
from mishu.text.times.when import DAY, Extent, Holiday, Part, Run, When

_AROUND = 7  # days on each side in 春节前后, and before it in 春节前夕
_FURTHEST = 100  # days that are counted from a festival
_LAST_OF_NEW_YEAR = 15  # 大年十五 is in the first month, and 大年廿九 in the month before


def _plain(when: When) -> Holiday | None:
    """The holiday, unless a part of it or an hour is already chosen."""
    holiday = when.holiday
    return holiday if holiday and not holiday.part and max(when.levels) == DAY else None


def with_extent(when: When, extent: Extent) -> When | None:
    holiday = _plain(when)
    if not holiday or (extent == "day" and holiday.extent == "break"):
        return None
    return when._replace(holiday=holiday._replace(extent=extent), doubtful=False)


def _days_off(when: When) -> When | None:
    """国庆假期 is no surer to be a time than 国庆 is."""
    # Said once, or a run of such words would be read from each of them to each later one.
    whole = with_extent(when, "break") if when.holiday and not when.holiday.extent else None
    return whole and whole._replace(doubtful=when.doubtful)


def _with_part(when: When, part: Part, extent: Extent | None = None) -> When | None:
    holiday = _plain(when)
    if not holiday or part.first == 0 or part.first + part.length > _FURTHEST:
        return None
    holiday = holiday._replace(part=part, extent=holiday.extent or extent)
    return when._replace(holiday=holiday, doubtful=False)


def around(when: When) -> When | None:
    return _with_part(when, Part("around", length=_AROUND))


def _side(sign: int) -> Literal["before", "after"]:
    return "before" if sign < 0 else "after"


def _days_in(length: Duration) -> int:
    days = length.amount * {"day": 1, "week": 7, "month": 30}.get(length.unit, 0)
    return int(days) if days == int(days) else 0


def _next_to(when: When, sign: int, length: Duration) -> When | None:
    """春节前一天, 国庆后一周: all the days of that length beside it."""
    days = _days_in(length)
    return _with_part(when, Part(_side(sign), length=days)) if days else None


def away_from(when: When, sign: int, length: Duration) -> When | None:
    """Two days before Christmas: the one day."""
    if length.vague:
        return _next_to(when, sign, length)
    return _with_part(when, Part(_side(sign), first=_days_in(length)))


def _nth_beside(when: When, sign: int, nth: int, unit: str) -> When | None:
    """节后第一天, 节前最后一个工作日, 节后第二周: counted from the days off."""
    if (sign < 0) != (nth == -1):
        return None
    if unit == "week":
        return _with_part(when, Part(_side(sign), 7 * abs(nth) - 6, 7), "break")
    if unit not in ("day", "working_day"):
        return None
    return _with_part(when, Part(_side(sign), abs(nth), working=unit != "day"), "break")


def _nth_within(when: When, nth: int, unit: str) -> When | None:
    extent: Extent | None = "break" if nth == -1 else None
    return _with_part(when, Part("within", nth), extent) if unit == "day" else None


def as_lunar(when: When, leap: bool = False) -> When | None:
    if when.holiday:
        return None if leap else when
    if not when.months or when.months.length > 1 or when.weekdays or when.nth:
        return None
    return when._replace(lunar="leap" if leap else when.lunar or "regular", doubtful=False)


def _lunar_day(month: When, day: int) -> When | None:
    """八月初八. After 春节, it is a day of the first month."""
    if month.holiday and month.holiday == Holiday("spring_festival"):
        return _new_year(day, month._replace(holiday=None))
    return None if month.day or month.edge or month.holiday else as_lunar(month._replace(day=day))


def _new_year(day: int, year: When) -> When | None:
    if day <= _LAST_OF_NEW_YEAR:
        return year._replace(months=Run(1), day=day, lunar="regular", doubtful=False)
    # In such a date, a year would be that of the 春节 and not that of the month.
    return None if year.anchored else When(months=Run(12), day=day, lunar="regular")


FESTIVALS: tuple[tuple[str, Build], ...] = (
    ("the when", lambda _, when: when if when.holiday else None),
    ("when days_off days_off?", lambda _, when: _days_off(when)),
    ("when eve", lambda _, when: _with_part(when, Part("before", length=_AROUND))),
    ("when of? side duration within?", lambda _, when, sign, n: _next_to(when, sign, n)),
    ("when of? side of? nth unit|working_day", lambda _, *parts: _nth_beside(*parts)),
    ("nth unit|working_day direction when", lambda _, n, u, s, when: _nth_beside(when, s, n, u)),
    ("the unit direction when", lambda _, unit, s, when: _next_to(when, s, Duration(1, unit))),
    ("when of? nth unit", lambda _, when, nth, unit: _nth_within(when, nth, unit)),
    ("nth unit of when", lambda _, nth, unit, when: _nth_within(when, nth, unit)),
    ("lunar of? when", lambda _, when: as_lunar(when)),
    ("when opening lunar closing", lambda _, when: as_lunar(when)),
    ("leap when", lambda _, when: as_lunar(when, leap=True)),
    ("when first_days? lunar_day", lambda _, month, day: _lunar_day(month, day)),
    ("new_year first_days? lunar_day|number", lambda _, day: _new_year(day, When())),
)
