"""Add an event, and invite people to it."""

from typing import Annotated
from uuid import uuid4

from mishu.agents.calendar import repeating, showing
from mishu.agents.calendar.acts import Act, Acts, attendees_in, propose
from mishu.agents.calendar.diary import Diary
from mishu.agents.calendar.from_mail import New, drawn
from mishu.agents.calendar.known import Known
from mishu.agents.calendar.model import Attendee, Details
from mishu.agents.calendar.performing import perform
from mishu.agents.calendar.planning import Planner
from mishu.agents.calendar.timing import Ask, oddities, zone_of
from mishu.skills.outcomes import Missing, Outcome, Proposal
from mishu.skills.repeats import repeat_in_words, working_days_note
from mishu.skills.skill import Context
from mishu.skills.sources import Said
from mishu.skills.wording import shorten


class Add(New, frozen=True):
    body: Annotated[str, Said("body")] = ""


async def add(diary: Diary, args: Add) -> Outcome:
    if not diary.calendar:
        return diary.not_linked
    if not isinstance(taken := await drawn(diary, args), dict):
        return taken
    try:
        outcome = await _add(diary, args.model_copy(update=taken))
    except Ask as asking:
        outcome = asking.question
    if isinstance(outcome, Missing | Proposal):  # an answer or an edit builds on what was taken
        return outcome.model_copy(update={"keep": taken | outcome.keep})
    return outcome


async def _add(diary: Diary, args: Add) -> Outcome:
    context, say = diary.context, diary.context.say
    zone, guests = zone_of(context, args.zone), attendees_in(args.to, diary.mine)
    planner = Planner(diary, args, zone, args.name or args.title, has_guests=bool(guests))
    timing, repeat = await planner.timing()
    series = repeating.series(context, repeat, timing, zone) if repeat else None
    timing = series.timing if series else timing
    timing = timing.on_the_clocks_of(context.user.zone) if timing.all_day else timing
    details = Details(
        title=shorten(args.name or args.title, 200) or _usual_title(context, guests),
        **dict(timing),
        zone=zone.key if args.zone else None,
        place=shorten(args.venue, 300) or None,
        description=args.body or None,
        rule=series and series.rule,
        skip=series.skip if series else [],
        extra=series.extra if series else [],
        invite=guests,
    )
    event = Known(uid="", title=details.title or "", place=details.place or "", **dict(timing))
    event = event.but(others=guests, rule=details.rule or "")
    starts = series.soon if series else [timing.start]
    clashes = await diary.clashes([event.but(**dict(timing.at(one))) for one in starts])
    notes = [*planner.notes, *showing.clash_notes(say, clashes), *(one.note for one in args.to)]
    notes += oddities(context, [timing])
    notes += [say("calendar.taken_from", mail=args.source)] if args.source else []
    act = Act(what="add", event=event, details=details, to=guests)
    if not (guests or series or args.zone or any(notes) or context.preview_all or args.kept):
        return await perform(diary, uuid4().hex, Acts(acts=[act]))
    fields = [("title", event.title), ("when", showing.when(say, event)), ("place", event.place)]
    if args.zone and not timing.all_day:
        fields.insert(2, ("there", f"{showing.hours(timing.start, timing.end)} {zone.key}"))
    if series:
        fields.append(("repeat", repeat_in_words(series.repeat, say, clock=False)))
        notes.append(working_days_note(series.repeat, say))
        notes += [] if series.rule else [say("calendar.as_dates", count=len(series.extra) + 1)]
    return await propose(
        diary,
        [act],
        title=say("calendar.preview_add"),
        fields=[(say(f"calendar.field_{name}"), value) for name, value in fields if value],
        notes=notes,
        words=args.body,
        keep=args.settled(timing),
    )


def _usual_title(context: Context, guests: list[Attendee]) -> str:
    """Guests read it too, so it names the user as well."""
    names = [context.user.name, *(showing.person(context, one).name for one in guests)]
    if not guests:
        return context.say("calendar.usual_title")
    return context.say("calendar.meeting_of", who=context.say.listed(names, 4))
