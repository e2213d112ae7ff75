"""Calendar arithmetic. Weeks start on Monday."""

from calendar import monthrange
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

Unit = Literal["minute", "hour", "day", "week", "month", "quarter", "year"]

MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}


class Duration(NamedTuple):
    amount: float
    unit: Unit
    vague: bool = False  # "a few": the amount is the most that could be meant


def add(moment: datetime, amount: float, unit: Unit) -> datetime:
    if unit in ("minute", "hour"):  # elapsed time, whatever the clocks did meanwhile
        elapsed = timedelta(minutes=amount * (60 if unit == "hour" else 1))
        return (moment.astimezone(UTC) + elapsed).astimezone(moment.tzinfo)
    if unit in ("day", "week"):
        return moment + timedelta(days=amount * (7 if unit == "week" else 1))
    months = amount * MONTHS_IN[unit]
    year, month = divmod(moment.year * 12 + moment.month - 1 + int(months), 12)
    day = min(moment.day, monthrange(year, month + 1)[1])
    return moment.replace(year, month + 1, day) + timedelta(days=30 * (months - int(months)))


def start_of(moment: datetime, unit: Unit) -> datetime:
    """The start of the day, week, month, quarter or year that holds the moment."""
    day = moment.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    if unit in MONTHS_IN:
        return day.replace(month=day.month - (day.month - 1) % MONTHS_IN[unit], day=1)
    return day - timedelta(days=day.weekday()) if unit == "week" else day
