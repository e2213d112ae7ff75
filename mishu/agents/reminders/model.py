"""A reminder, and when it next falls due."""

from datetime import datetime, timedelta, tzinfo
from typing import Self

from pydantic import AwareDatetime, BaseModel

from mishu.skills.errands import Origin
from mishu.skills.outcomes import Item
from mishu.text.times import Repeat, region_of

KIND = "reminder"
_AN_INSTANT = timedelta(microseconds=1)


class About(BaseModel, frozen=True):
    """The mail or event that a reminder is about, as it was when the reminder was set."""

    kind: str
    name: str
    who: str = ""
    at: datetime | None = None
    mail: Item | None = None  # for "reply to it", when the reminder has come


class Reminder(BaseModel, frozen=True):
    """With no `due` and no `rang_for`, it is a to-do with no time."""

    id: str
    origin: Origin
    made: datetime
    words: str = ""
    about: list[About] = []
    phone: str = ""  # it comes by text to this number, which the user said yes to
    due: AwareDatetime | None = None
    repeat: Repeat | None = None
    extra: AwareDatetime | None = None  # once more beside the repetition, as after a snooze
    pauses: list[tuple[AwareDatetime, AwareDatetime]] = []  # in which the repetition is left out
    rang_for: AwareDatetime | None = None  # the time that has come, and is not yet finished
    rang_at: AwareDatetime | None = None  # by the server's clock
    notice: str = ""  # the last one that it left
    restored: bool = False  # it came from a backup, so a text that is due may have gone already

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    @property
    def next_time(self) -> datetime | None:
        return min(filter(None, (self.due, self.extra)), default=None)

    @property
    def at(self) -> datetime | None:
        """The time that it is listed under."""
        return self.rang_for or self.next_time

    def after(self, moment: datetime, zone: tzinfo) -> datetime | None:
        """The repetition's next time."""
        found = self.repeat.after(moment, zone, region_of(zone)) if self.repeat else None
        paused = [until for since, until in self.pauses if found and since <= found < until]
        return self.after(max(paused) - _AN_INSTANT, zone) if paused else found

    def first_between(self, since: datetime, until: datetime, zone: tzinfo) -> datetime | None:
        times = (self.rang_for, self.due, self.extra, self.after(since - _AN_INSTANT, zone))
        return min((at for at in times if at and since <= at < until), default=None)

    def paused(self, since: datetime, until: datetime, zone: tzinfo) -> Self:
        """With nothing falling due in that time."""

        def outside(at: datetime | None) -> datetime | None:
            return None if at and since <= at < until else at

        pauses = [pause for pause in self.pauses if self.due and pause[1] > self.due]
        paused = self.but(pauses=[*pauses, (since, until)], extra=outside(self.extra))
        due = self.due and paused.after(self.due - _AN_INSTANT, zone)
        return paused.but(due=due, rang_for=outside(self.rang_for))

    def without_the_next(self, zone: tzinfo) -> Self:
        at = self.next_time
        return self.paused(at, at + timedelta(seconds=1), zone) if at else self
