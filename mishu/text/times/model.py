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

    def __contains__(self, moment: datetime) -> bool:
        return self.since <= moment < self.until


class TimeSpan(BaseModel, frozen=True):
    start: int
    end: int
    window: Window
