"""A time as it was said, before it is placed on the calendar."""

from typing import Literal, NamedTuple

from mishu.text.times.units import Unit

Edge = Literal[
    "early", "middle", "late", "early_to_middle", "middle_to_late", "first_half", "second_half"
]
Extent = Literal["day", "break"]

YEAR, MONTH, WEEK, DAY, PART, CLOCK = range(6)
_LEVELS = {"year": YEAR, "quarter": MONTH, "month": MONTH, "week": WEEK, "day": DAY}


class Run(NamedTuple):
    """Consecutive months of a year (from 1), days of a week (from 0) or hours of a day."""

    first: int
    length: int = 1


class ClockTime(NamedTuple):
    hour: int
    minute: int | None = None
    exact: bool = False  # whether the hour is known to be on the 24-hour clock


class Part(NamedTuple):
    """Days in or beside a holiday, counted from 1, and away from it. -1 is its last day."""

    side: Literal["before", "within", "after", "around"]
    first: int = 1
    length: int = 1
    working: bool = False  # only working days count


class Holiday(NamedTuple):
    name: str  # in festivals.yaml. Empty for whichever public holiday is nearest, as in 节后
    extent: Extent | None = None  # None: whichever the name means by itself
    part: Part | None = None


class When(NamedTuple):
    unit: Unit | None = None  # with `offset`, a period counted from now: last week is (week, -1)
    offset: int | None = None  # None with a unit: whichever fits, as in "the end of the month"
    year: int | None = None
    months: Run | None = None
    edge: Edge | None = None
    nth: int | None = None  # which week of the month, or which of its `weekdays`; -1 is the last
    day: int | None = None  # of the month; -1 is the last
    lunar: Literal["regular", "leap"] | None = None  # `months` and `day` are the Chinese calendar's
    holiday: Holiday | None = None
    weekdays: Run | None = None
    hours: Run | None = None
    clock: ClockTime | None = None
    lean: int | None = None  # how many before (-1) or after (1) the current one
    loose: bool = False  # "two weeks ago" is around that day, not a calendar week
    doubtful: bool = False  # often not a time at all when alone: may, 一点

    @property
    def anchored(self) -> bool:
        """Whether it happens once, rather than every day, week, month or year."""
        return self.offset is not None or self.year is not None

    @property
    def levels(self) -> set[int]:
        """Which steps from year down to clock it settles."""
        said = (self.year, self.months, self.nth, self.day or self.weekdays, self.hours, self.clock)
        levels = {level for level, value in enumerate(said) if value}
        if self.day:
            levels.add(WEEK)
        if self.holiday:
            levels.update((MONTH, WEEK, DAY))
        if self.unit:
            levels.update(range(_LEVELS[self.unit] + 1))
        return levels


def merge(first: When, second: When) -> When | None:
    """Both together, unless they say the same thing twice or leave a step out between them."""
    if any(a is not None and b is not None for a, b in zip(first[:-2], second[:-2], strict=True)):
        return None
    shared = first.levels & second.levels
    repeats_the_day = shared == {DAY} and (first.weekdays or second.weekdays)  # Monday the 5th
    if shared and (first.holiday or second.holiday or not repeats_the_day):
        return None
    levels = first.levels | second.levels
    if CLOCK in levels:
        levels.add(PART)
    if len(levels) <= max(levels) - min(levels):
        return None
    if (first.nth or second.nth) and MONTH not in levels:
        return None
    if any(part.edge and max(part.levels) < max(levels) for part in (first, second)):
        return None
    fields = first._asdict().items()
    said = {name: value for name, value in fields if value is not None}
    return second._replace(**said)._replace(loose=False, doubtful=False)
