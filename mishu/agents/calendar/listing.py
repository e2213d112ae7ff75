"""The agenda, one event's details, and who attends."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Annotated

from mishu.agents.calendar import showing
from mishu.agents.calendar.clashes import overlapping
from mishu.agents.calendar.diary import Diary
from mishu.agents.calendar.finding import anywhere, as_said, in_view, is_bare, points_at_nothing
from mishu.agents.calendar.known import KIND, Known
from mishu.agents.calendar.matching import WHEN, Matcher, Matches, one_of_each_series
from mishu.agents.calendar.periods import DAY, Period, midnight
from mishu.agents.calendar.words import says
from mishu.skills.echo import echo
from mishu.skills.outcomes import Done, Missing, Outcome
from mishu.skills.selectors import TIME, Is, Selector
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Said, Selected, Whole

_MOST_LISTED = 100
_MOST_WITH_PEOPLE = 6
_USUAL_DAYS = 7


class Show(Args, frozen=True):
    which: Annotated[Selector, Selected(KIND)]
    attending: Annotated[bool, Said("attending")] = False
    words: Annotated[str, Whole()] = ""


async def show(diary: Diary, args: Show) -> Outcome:
    context, say = diary.context, diary.context.say
    selector, found = await _select(diary, args)
    events = found.events
    if not events and found.pointed and not selector.where:
        return points_at_nothing(context, selector)
    if not events and not diary.calendar:
        return diary.not_linked
    if selector.ref and is_bare(selector.but(ref="")) and not found.pointed:
        return Missing(text=say("calendar.which"), topic="mail")
    if says("remaining", args.words) and any(context.now in one for one in found.periods):
        events = [one for one in events if one.end > context.now]
        found.periods = [replace(one, since=max(one.since, context.now)) for one in found.periods]
    is_dated = bool(found.periods or selector.order or selector.count or found.pointed)
    if not is_dated and not selector.every:
        events = one_of_each_series(events, context.now)
    clashing = {one.key for pair in overlapping(events) for one in pair} if events[1:] else set()
    scope = "one" if is_dated or selector.values("upcoming") else ""
    items = [
        showing.item(context, one, scope=scope, clashes=one.key in clashing)
        for one in events[:_MOST_LISTED]
    ]
    lines = [_heading(context, selector, found, len(events))]
    notes = [*found.notes, *_notes(diary, found, events, args.words), *diary.gaps_in_reading()]
    unsaid = _unsaid(selector, found, events, args.words)
    notes += [say(f"calendar.no_{unsaid}")] if unsaid else []
    is_certain = diary.calendar and (events or not (diary.unreadable or found.strangers))
    result = Done(
        text=lines[0],
        items=items,
        listed=True,
        footer="\n".join(notes),
        amount=len(events) if is_certain else None,
        selector=_as_understood(selector),
        found=bool(events) and not unsaid,
    )
    is_one = len(events) == 1 and (
        args.attending or found.pointed or selector.order or selector.without(*WHEN).where
    )
    if is_one or (len(events) == 1 and found.periods and found.periods[0].kind == "clock"):
        event = await _with_answers(diary, events[0])
        lines = [*([] if found.pointed else lines), *showing.details(context, event)]
        lines += _count_of_people(context, event) if args.attending else []
        people = showing.people_items(context, event.others)
        shown = {"text": "\n".join(lines), "listed": False, "opened": items, "mentions": people}
        # The list that it was picked from stays in view.
        return result.model_copy(update=shown | ({"selector": None} if found.pointed else {}))
    if args.attending and 0 < len(events) <= _MOST_WITH_PEOPLE:
        for number, (one, item) in enumerate(zip(events, items, strict=True), 1):
            who = showing.attendees(context, one) or say("calendar.only_you")
            lines += [f"{number}. {item.label}", f"   {who}"]
        return result.model_copy(
            update={"text": "\n".join(lines), "listed": False, "numbered": True}
        )
    if args.attending and events:
        return result.model_copy(update={"footer": "\n".join([*notes, say("calendar.pick_one")])})
    return result


async def _select(diary: Diary, args: Show) -> tuple[Selector, Matches]:
    context, selector = diary.context, as_said(args.which, args.words)
    matcher, now = Matcher(diary, args.words, looks_back=True), context.now
    if args.attending or says("details", args.words):
        pointing = in_view(context, selector)
        if pointing != selector and (found := await matcher.select(pointing)).events:
            return pointing, found
    if says("invitations", args.words) and not args.attending:
        found = await matcher.select(selector, "invited")
        if not (found.pointed or selector.values(KIND)):
            found.events = [one for one in found.events if one.mail and one.end > now]
            diary.unreadable += (await diary.requests()).unreadable
        if found.events or not selector.values(KIND):
            return selector, found
    is_undescribed = is_bare(selector.wanted().but(ref="")) and not matcher.back
    if is_undescribed and diary.calendar:
        week = Period(now, midnight(now) + _USUAL_DAYS * DAY, "days")
        found = await matcher.select(selector, usual=week)
        found.periods = [] if found.pointed else [week]
        return selector, found
    return selector, await anywhere(matcher, diary, selector)


def _unsaid(selector: Selector, found: Matches, events: Sequence[Known], words: str) -> str:
    """What was asked, if these events do not say it. The answer may then be in mail."""
    if not events or found.pointed or not selector.values(KIND, "attendee"):
        return ""
    if says("which_hour", words) and all(one.all_day for one in events):
        return "hour"
    is_placed = any(one.place or one.description for one in events)
    return "place" if says("which_place", words) and not is_placed else ""


def _as_understood(selector: Selector) -> Selector:
    """So that a new time takes the place of the old one, whichever slot either came in."""
    where = [
        Is(field=WHEN[0], values=one.values) if isinstance(one, Is) and one.field == TIME else one
        for one in selector.where
    ]
    return selector.but(where=where)


def _heading(context: Context, selector: Selector, found: Matches, count: int) -> str:
    say = context.say
    dates = say.listed((showing.period(say, one) for one in _plainly(found.periods)), 4)
    parts = [dates, echo(say, selector.without(*WHEN) if dates else selector)]
    total = say("calendar.count" if count else "calendar.none", count=count)
    said = " · ".join(filter(None, parts))
    return say("skills.heading", echo=said, count=total) if said else total


def _plainly(periods: Sequence[Period]) -> Sequence[Period]:
    """A bare hour may be on any day, so its own words say it best."""
    return [] if any(one.kind == "clock" for one in periods) else periods


def _notes(diary: Diary, found: Matches, events: Sequence[Known], words: str) -> list[str]:
    say, notes = diary.context.say, []
    if found.strangers and not events:
        notes.append(say("calendar.stranger", who=say.listed(found.strangers, 3)))
    if found.near and not events:
        near = say.listed(showing.named(say, one) for one in found.near[:3])
        notes.append(say("calendar.nearest", which=near))
    if not diary.calendar:
        notes.append(say("calendar.only_mail"))
    elif any(one.mail for one in events):
        notes.append(say("calendar.from_mail"))
    if events[_MOST_LISTED:]:
        notes.append(say("skills.list_cut", most=_MOST_LISTED))
    if events[1:] and says("total_time", words):
        total = sum((one.end - one.start for one in events if not one.all_day), timedelta())
        notes.append(say("calendar.total_time", hours=round(total / timedelta(hours=1), 2)))
    return notes


def _count_of_people(context: Context, event: Known) -> list[str]:
    count = len(event.others)
    return [context.say("calendar.besides_you" if count else "calendar.only_you", count=count)]


async def _with_answers(diary: Diary, event: Known) -> Known:
    """Where the server does not schedule, the answers to the user's invitation are only in mail."""
    if not (event.is_mine and event.others):
        return event
    requests = await diary.requests_if_at_hand()
    others = [
        one.model_copy(update={"answer": requests.answer_of(event, one.email) or one.answer})
        for one in event.others
    ]
    return event.but(others=others)
