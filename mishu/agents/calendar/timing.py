"""When an event is to be, from the user's words and from when it was."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AwareDatetime, BaseModel

from mishu.agents.calendar.periods import DAY, YEAR, Period, midnight, readings, says_nothing
from mishu.agents.calendar.words import pattern, says, table
from mishu.skills.outcomes import Missing
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Said, Whole
from mishu.skills.wording import shorten
from mishu.text.folding import fold
from mishu.text.times import duration_of, shift_of

HOUR = timedelta(hours=1)
_EVENING = 18
_HALF_A_WORKING_DAY = timedelta(hours=3)
_WIDEST_OFFSET = 12


class Timing(BaseModel, frozen=True):
    start: AwareDatetime
    end: AwareDatetime
    all_day: bool = False

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    def at(self, start: datetime) -> Self:
        return self.model_copy(update={"start": start, "end": start + self.length})

    def on_the_clocks_of(self, zone: ZoneInfo) -> Self:
        start, end = (one.replace(tzinfo=zone) for one in (self.start, self.end))
        return self.model_copy(update={"start": start, "end": end})


class Timed(Args, frozen=True):
    """Words about an event's time. A preview keeps what they came to, for an edit to build on."""

    start: Annotated[str, Said("start", "send_at")] = ""
    shift: Annotated[str, Said("shift")] = ""
    duration: Annotated[str, Said("duration")] = ""
    zone: Annotated[str, Said("zone")] = ""
    words: Annotated[str, Whole()] = ""
    kept: dict[str, Timing] = {}  # by event


class Ask(Exception):
    def __init__(self, question: Missing) -> None:
        self.question = question


def keeping(timings: dict[str, Timing]) -> dict[str, Any]:
    kept = {key: one.model_dump(mode="json") for key, one in timings.items()}
    return {"start": "", "shift": "", "duration": "", "kept": kept}


def ask_time(text: str, argument: str = "start", **keep: Any) -> Ask:
    return Ask(Missing(text=text, topic="time", argument=argument, keep=keep))


def unclear(context: Context, argument: str, words: str) -> Ask:
    text = context.say(f"calendar.unclear_{argument}", words=shorten(words, 60))
    return Ask(
        Missing(text=text, topic="name" if argument == "zone" else "time", argument=argument)
    )


@cache
def _zones() -> dict[str, str]:
    places = (name for name in sorted(available_timezones()) if not name.startswith(("Etc", "US")))
    known = {
        said.replace("_", " ").lower(): name
        for name in places
        if "/" in name
        for said in (name, name.rpartition("/")[2])
    }
    return known | {word: name for name, words in table("zones").items() for word in words}


def zone_of(context: Context, words: str) -> ZoneInfo:
    """The user's own, if there are no words. Raises Ask."""
    if not words:
        return context.user.zone
    if not (zone := zone_named(words)):
        raise unclear(context, "zone", words)
    return zone


def zone_named(words: str) -> ZoneInfo | None:
    said = " ".join(pattern("beside_a_zone").sub(" ", fold(words)).replace("_", " ").split())
    if (found := pattern("offset").search(said)) and int(found[2]) <= _WIDEST_OFFSET:
        return ZoneInfo(f"Etc/GMT{'-' if found[1] == '+' else '+'}{int(found[2])}")  # POSIX's sign
    return ZoneInfo(_zones()[said]) if said in _zones() else None


def length_of(context: Context, words: str) -> timedelta:
    """Raises Ask."""
    length = DAY if says("all_day", words) else duration_of(words) or duration_of(f"1 {words}")
    length = _HALF_A_WORKING_DAY if says("half_day", words) else length
    if not length or length > YEAR:
        raise unclear(context, "duration", words)
    return length


def likeliest(found: Sequence[Period], now: datetime, *, evening: bool = False) -> Period:
    """The first that lies ahead. Dinner at 7 is in the evening."""
    first = found[0]
    twins = [one for one in found if one.since.date() == first.since.date()]
    if evening and twins[-1].since >= now:
        return twins[-1]
    is_ahead = (one for one in found if (one.since if one.kind == "hours" else one.until) >= now)
    return next(is_ahead, first)


def exactly(period: Period, length: timedelta) -> Timing:
    end = period.since + length if period.kind == "clock" else period.until
    return Timing(start=period.since, end=end, all_day=period.kind == "days")


def retimed(context: Context, key: str, old: Timing, args: Timed, now: datetime) -> Timing:
    """What the words leave unsaid stays as it was. Raises Ask."""
    idle = (name for name in ("start", "shift", "duration") if says_nothing(getattr(args, name)))
    new, args = old, args.model_copy(update=dict.fromkeys(idle, ""))
    if args.start:
        new = _restarted(context, key, old, args, now)
    is_a_length = says("longer", args.words) or says("shorter", args.words)
    if args.shift and (args.duration or not is_a_length):
        if not (length := duration_of(args.shift)) or (new.all_day and length % DAY):
            raise unclear(context, "shift", args.shift)
        usual = -length if says("earlier", args.words) else length
        new = new.at(new.start + (shift_of(args.shift, args.words) or usual))
    if words := args.duration or (args.shift if is_a_length else ""):
        new = lasting(context, new, _length(context, new, words, args.words))
    if new.end <= new.start and old.end > old.start:
        raise unclear(context, "duration", args.duration or args.shift or args.start)
    return new


def is_a_guess(args: Timed) -> bool:
    """Whether it says by how much to move, and not which way."""
    return bool(args.shift) and not shift_of(args.shift, args.words)


def lasting(context: Context, timing: Timing, length: timedelta) -> Timing:
    if not length % DAY:
        start = midnight(timing.start)
        return Timing(start=start, end=start + length, all_day=True)
    if timing.all_day:
        raise ask_time(context.say("calendar.ask_clock_bare"))
    return Timing(start=timing.start, end=timing.start + length)


def _length(context: Context, timing: Timing, words: str, around: str) -> timedelta:
    """延长半小时 adds to it, and 延长到两小时 replaces it."""
    length, lead = length_of(context, words), fold(around).partition(fold(words))[0]
    if says("all_day", words) or pattern("resulting").search(lead):
        return length
    if says("shorter", around):
        return timing.length - length
    return timing.length + length if says("longer", around) else length


def _restarted(context: Context, key: str, old: Timing, args: Timed, now: datetime) -> Timing:
    if not (
        found := readings(
            pattern("up_to").sub("", fold(args.start)),
            now,
            day=old.start.date(),
            week=old.start.date(),
        )
    ):
        raise unclear(context, "start", args.start)
    period = likeliest(found, now, evening=old.start.hour >= _EVENING)
    clock = old.start - midnight(old.start)
    if period.kind == "clock" and says("ending", args.words) and not old.all_day:
        end = next((one.since for one in found if one.since > old.start), period.since)
        return Timing(start=old.start, end=end)
    if period.kind in ("clock", "hours"):
        return exactly(period, HOUR if old.all_day else old.length)
    if period.kind == "part":
        same = midnight(period.since) + clock
        if not old.all_day and period.since <= same < period.until and same != old.start:
            return old.at(same)
        text = context.say("calendar.ask_clock", day=shorten(args.start, 40))
        raise ask_time(text, **keeping({key: old.at(period.since)}) | {"duration": args.duration})
    if period.is_one_day:
        return old.at(period.since + clock)
    if period.until - period.since == 7 * DAY and not period.since.weekday():  # "next week"
        return old.at(period.since + old.start.weekday() * DAY + clock)
    if not old.all_day:
        raise ask_time(context.say("calendar.ask_day"))
    return exactly(period, DAY)


def oddities(context: Context, timings: Iterable[Timing]) -> list[str]:
    """A day that has just gone by is read as next year's, which may be a slip."""
    say, now = context.say, context.now
    return [
        say("calendar.in_the_past" if one.end <= now else "calendar.far_off")
        for one in timings
        if one.end <= now or one.start - now > YEAR / 2
    ]
