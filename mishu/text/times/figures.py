"""Numbers, dates and clock times written in digits."""

import re
from collections.abc import Iterator

from mishu.text.times.when import ClockTime, Run, When

FIGURE = (
    r"(?<![0-9$¥€£#])(?<![0-9][.:/])"
    r"(?:[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?"
    r"|[0-9]{1,4}(?P<mark>[-/.])[0-9]{1,2}(?P=mark)[0-9]{1,4}"
    r"|[0-9]{4}[-/.][0-9]{1,2}|[0-9]{1,2}[/.][0-9]{1,4}|[0-9]{8}|[0-9]{1,4})"
    r"(?![0-9%@]|[./][0-9])"
)
YEARS = range(1900, 2100)


def read_figure(figure: str) -> Iterator[tuple[str, object]]:
    """Each kind of thing that the digits could be, with its value."""
    parts = re.split(r"[-/.:]", figure)
    numbers = [int(part) for part in parts]
    when = None
    if ":" in figure:
        when = clock(numbers[0], numbers[1], exact=figure.startswith("0"))
    elif len(parts) == 3:
        when = _full_date(parts, figure[len(parts[0])])
    elif len(parts) == 2:
        when = _short_date(*numbers)
        if "." in figure:
            yield "fraction", float(figure)
            when = when and when._replace(doubtful=True)
            if len(parts[1]) == 2:
                yield "dotted", (numbers[0], numbers[1])
    elif len(figure) == 8:
        when = _full_date([figure[:4], figure[4:6], figure[6:]], "")
        when = when and when._replace(doubtful=True)
    else:
        yield "number", numbers[0]
    if when:
        yield "when", when


def clock(hour: int, minute: int | None = None, exact: bool = False) -> When | None:
    valid = hour <= 24 and (minute or 0) < 60
    return When(clock=ClockTime(hour, minute, exact)) if valid else None


def full_year(year: int) -> int:
    return year if year >= 100 else year + (2000 if year < 70 else 1900)


def _full_date(parts: list[str], mark: str) -> When | None:
    day_first = mark == "."
    first, second, third = map(int, parts)
    if len(parts[0]) == 4:
        year, date = first, _month_and_day(second, third)
    elif mark == "-" and len(parts[0]) == len(parts[2]) == 2 and second <= 12:  # 26-03-10
        year, date = full_year(first), _month_and_day(second, third)
    elif len(parts[2]) in (2, 4):
        year = full_year(third)
        date = _short_date(second, first) if day_first else _short_date(first, second)
    else:
        return None
    version_like = day_first and len(parts[0]) < 4 and len(parts[2]) < 4
    return date._replace(year=year, doubtful=version_like) if date and year in YEARS else None


def _short_date(first: int, second: int) -> When | None:
    """The month comes first, as in China and the United States, unless it cannot."""
    for year, month in ((first, second), (second, first)):
        if year in YEARS and 1 <= month <= 12:
            return When(year=year, months=Run(month))
    return _month_and_day(first, second) or _month_and_day(second, first)


def _month_and_day(month: int, day: int) -> When | None:
    return When(months=Run(month), day=day) if 1 <= month <= 12 and 1 <= day <= 31 else None
