"""What the parser hands out."""

from datetime import datetime
from typing import Literal

from pydantic import AwareDatetime, BaseModel

Grain = Literal["minute", "hour", "part_of_day", "day", "week", "month", "year", "range"]


class Window(BaseModel, frozen=True):
    """From `since` up to, but not including, `until`."""

    since: AwareDatetime
    until: AwareDatetime
    grain: Grain
    point: AwareDatetime | None = None  # the exact moment, when a clock time was said
    vague: bool = False  # the bounds are our guess, as for "recently"

    @property
    def is_open(self) -> bool:
        """Whether it reaches back without limit, as "before March" does."""
        return self.since.year <= 1970

    def __contains__(self, moment: datetime) -> bool:
        return self.since <= moment < self.until


class TimeSpan(BaseModel, frozen=True):
    start: int
    end: int
    window: Window
