"""Windows made from a duration, or from one or two other times."""

from datetime import datetime

from mishu.text.times.model import Window
from mishu.text.times.resolve import resolve, start
from mishu.text.times.units import Duration, add, start_of
from mishu.text.times.when import DAY, When

_LEAST_TOLERANCE = {"minute": 10, "hour": 1}


def past(now: datetime, length: Duration) -> Window:
    since = add(now, -length.amount, length.unit)
    if length.unit not in _LEAST_TOLERANCE:
        since = start_of(since, "day")
    return _range(since, _tomorrow(now), length.vague)


def coming(now: datetime, length: Duration) -> Window:
    return _range(now, _tomorrow(add(now, length.amount, length.unit)), length.vague)


def older_than(now: datetime, length: Duration) -> Window:
    until = add(now, -length.amount, length.unit)
    return _range(_long_before(until), until, length.vague)


def away(now: datetime, length: Duration, sign: int) -> When | Window:
    """That long ago (-1) or from now (1). Whole days stay a `When`, so an hour can follow."""
    amount, unit, vague = length
    moment = add(now, sign * amount, unit)
    if vague:
        return past(now, length) if sign < 0 else coming(now, length)
    if unit in _LEAST_TOLERANCE:
        tolerance = max(amount / 4, _LEAST_TOLERANCE[unit] * min(amount, 1))
        since, until = add(moment, -tolerance, unit), add(moment, tolerance, unit)
        return Window(since=since, until=until, grain="hour" if unit == "hour" else "minute")
    if amount == int(amount):
        return When(unit, sign * int(amount), loose=True)
    return _range(add(moment, -0.25, unit), add(moment, 0.25, unit))


def since(now: datetime, window: Window) -> Window:
    return _onwards(now, start(window), window.vague)


def after(now: datetime, window: Window) -> Window:
    return _onwards(now, window.point or window.until, window.vague)


def before(window: Window) -> Window:
    return _up_to(start(window), window)


def until(window: Window) -> Window:
    return _up_to(window.point or window.until, window)


def between(now: datetime, first: When, last: When) -> Window | None:
    """The end that says more is placed first, and the other falls next to it."""
    if _reach(last) < _reach(first):
        closing = resolve(last, now)
        opening = closing and resolve(first, now, start(closing))
    else:
        opening = resolve(first, now)
        closing = opening and resolve(last, now, start(opening), forward=True)
    if not opening or not closing:
        return None
    end = closing.point or closing.until
    return _range(start(opening), end) if start(opening) < end else None


def neighbours(now: datetime, first: When, last: When) -> Window | None:
    """Two times as one window, if nothing lies between them: yesterday and today."""
    windows = sorted(filter(None, (resolve(first, now), resolve(last, now))), key=start)
    touching = len(windows) == 2 and windows[0].until == windows[1].since
    return _range(windows[0].since, windows[1].until) if touching else None


def _reach(when: When) -> int:
    """Lower for a time that depends less on its neighbour."""
    if when.anchored:
        return -1
    # 月底 names no month, so it says no more than a day of one does.
    return max(when.levels) + 1 if when.unit else min(when.levels, default=DAY)


def _onwards(now: datetime, moment: datetime, vague: bool) -> Window:
    return _range(moment, _tomorrow(now) if moment <= now else add(moment, 1, "year"), vague)


def _up_to(moment: datetime, window: Window) -> Window:
    """Before an hour means earlier that day; before a day or more means any time earlier."""
    midnight = start_of(start(window), "day")
    within_a_day = window.grain in ("minute", "hour", "part_of_day") and midnight < moment
    return _range(midnight if within_a_day else _long_before(moment), moment, window.vague)


def _long_before(moment: datetime) -> datetime:
    # The day after the epoch, so that its timestamp is positive in every zone.
    return min(datetime(1970, 1, 2, tzinfo=moment.tzinfo), add(moment, -1, "year"))


def _tomorrow(now: datetime) -> datetime:
    return add(start_of(now, "day"), 1, "day")


def _range(since: datetime, until: datetime, vague: bool = False) -> Window:
    return Window(since=since, until=until, grain="range", vague=vague)
