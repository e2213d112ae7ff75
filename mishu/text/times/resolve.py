"""Place what was said on the calendar."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import datetime, timedelta

from mishu.text.times.model import Grain, Window
from mishu.text.times.units import MONTHS_IN, Unit, add, start_of
from mishu.text.times.when import ClockTime, Edge, Run, When

_DAY_STARTS_AT = 5  # before this hour, people still speak of "tonight"
_FIRST_WAKING_HOUR = 7  # a bare 1 to 6 o'clock is in the afternoon
_CYCLES_TRIED = 24  # reaches the last 29 February, and the last Friday the 31st


def resolve(
    when: When, now: datetime, pivot: datetime | None = None, forward: bool = False
) -> Window | None:
    """A recurring time is the latest to start by `pivot` (default now), or the first after it."""
    pivot = pivot or now
    if when.anchored:
        windows = list(_within(when, _anchor(when, now)))
        if not windows:
            return None
        if forward and (ahead := [window for window in windows if start(window) > pivot]):
            return ahead[0]
        # "Today at 8" is the evening only once that has come; on another day it is the morning.
        begun = [window for window in windows if start(window) <= now < _day_end(window)]
        return begun[-1] if begun else windows[0]
    if when.day and when.weekdays and when.months:
        # The weekday picks among neighbouring years. If none fits, the date outweighs it.
        date = when._replace(weekdays=None)
        year = now.year
        nearby = (resolve(date._replace(year=each), now) for each in (year, year - 1, year + 1))
        fitting = (each for each in nearby if each and start(each).weekday() == when.weekdays.first)
        return next(fitting, None) or resolve(date, now, pivot, forward)
    if when.day and when.weekdays and not forward:
        pivot = add(pivot, 1, "month")  # the two together name one day, even a coming one
    cycle = _cycle(when)
    forward = forward or when.lean == 1
    step = 1 if forward else -1
    for count in range(_CYCLES_TRIED):
        windows = list(_within(when, add(start_of(pivot, cycle), count * step, cycle)))
        for window in windows[::step]:
            if when.lean and pivot in window:
                continue
            if (window.point or window.until) > pivot if forward else start(window) <= pivot:
                return window
    return None


def start(window: Window) -> datetime:
    """Where the time itself starts, without the tolerance around a clock time."""
    return window.point or window.since


def _day_end(window: Window) -> datetime:
    return add(start_of(start(window), "day"), 1, "day")


def _cycle(when: When) -> Unit:
    if when.unit:
        return when.unit
    if when.months:
        return "year"
    if when.day or when.nth:
        return "month"
    return "week" if when.weekdays else "day"


def _anchor(when: When, now: datetime) -> datetime:
    if when.unit is None or when.offset is None:
        return start_of(now, "year").replace(year=when.year or now.year)
    if when.loose:
        return add(start_of(now, "day"), when.offset, when.unit)
    tonight = (when.unit, when.offset) == ("day", 0) and when.hours and sum(when.hours) > 24
    offset = -1 if tonight and now.hour < _DAY_STARTS_AT else when.offset
    return add(start_of(now, when.unit), offset, when.unit)


def _within(when: When, period: datetime) -> Iterator[Window]:
    """The readings, earliest first, in the period that starts then."""
    days = _days(when, period)
    if days is None:
        return
    if when.clock:
        tolerance = timedelta(minutes=30 if when.clock.minute else 60)
        for hour in _hours(when.clock, when.hours):
            point = days.since + timedelta(hours=hour, minutes=when.clock.minute or 0)
            grain: Grain = "minute" if when.clock.minute else "hour"
            yield Window(since=point - tolerance, until=point + tolerance, grain=grain, point=point)
    elif when.hours:
        since = days.since + timedelta(hours=when.hours.first)
        last_day = days.until - timedelta(days=1)
        until = last_day + timedelta(hours=sum(when.hours))
        yield Window(since=since, until=until, grain="part_of_day")
    else:
        yield days


def _days(when: When, since: datetime) -> Window | None:
    unit: Unit = "year" if when.year else _cycle(when)
    if when.loose and unit != "day":
        half = (add(since, 1, unit) - since).days // 2
        return _window(add(since, -half, "day"), 2 * half + 1, "day", _grain(1, unit))
    count = 1
    if when.months:
        since, count, unit = since.replace(month=when.months.first), when.months.length, "month"
    length = monthrange(since.year, since.month)[1]
    if when.day:
        day = length if when.day == -1 else when.day
        if day > length:
            return None
        since = since.replace(day=day)
        fits = when.anchored or not when.weekdays or since.weekday() == when.weekdays.first
        return _window(since, 1, "day") if fits else None
    if when.nth:
        skipped = length - 7 if when.nth == -1 else 7 * (when.nth - 1)
        since, count, unit = add(since, skipped, "day"), 1, "week"
    if when.weekdays and unit != "day":
        since = add(since, (when.weekdays.first - since.weekday()) % 7, "day")
        count, unit = when.weekdays.length, "day"
    whole = _window(since, count, unit)
    return _edge(whole, when.edge) if when.edge else whole


def _window(since: datetime, count: int, unit: Unit, grain: Grain | None = None) -> Window:
    return Window(since=since, until=add(since, count, unit), grain=grain or _grain(count, unit))


def _grain(count: int, unit: Unit) -> Grain:
    return "range" if count > 1 or unit == "quarter" else unit


def _edge(whole: Window, edge: Edge) -> Window:
    days = (whole.until - whole.since).days
    unit: Unit
    if days < 7:
        return whole
    if days == 7:
        unit, bounds = "day", {"early": (0, 3), "middle": (1, 4), "late": (3, 7)}
    elif days <= 31:
        unit, bounds = "day", {"early": (0, 10), "middle": (10, 20), "late": (20, days)}
    else:
        months = round(days / 30.4)
        size = min(months // 3, MONTHS_IN["quarter"])
        middle = (months // 3, months - months // 3)
        unit = "month"
        bounds = {"early": (0, size), "middle": middle, "late": (months - size, months)}
    first, last = bounds[edge]
    return _window(add(whole.since, first, unit), last - first, unit, "range")


def _hours(clock: ClockTime, part: Run | None) -> list[int]:
    """The hours after the day's midnight that could be meant; 25 is one the next morning."""
    on_either_clock = not clock.exact and 1 <= clock.hour <= 12
    if part:
        step = 12 if on_either_clock else 24
        middle = part.first + part.length / 2
        readings = range(clock.hour % step, 24 + _DAY_STARTS_AT + 1, step)
        return [min(readings, key=lambda hour: abs(hour - middle))]
    if not on_either_clock or clock.hour == 12:
        return [clock.hour]
    return [clock.hour + 12] if clock.hour < _FIRST_WAKING_HOUR else [clock.hour, clock.hour + 12]
