"""Take what the user left unsaid of a new event from the mail under discussion."""

import asyncio
from typing import Annotated, Any

from mishu.agents.calendar import showing
from mishu.agents.calendar.announcements import Announced, announced
from mishu.agents.calendar.diary import Diary
from mishu.agents.calendar.periods import DAY, Period, readings
from mishu.agents.calendar.planning import Planned
from mishu.agents.calendar.words import pattern, says
from mishu.skills.outcomes import Ambiguous, Item
from mishu.skills.skill import Context
from mishu.skills.sources import Items, People, Said
from mishu.skills.wording import shorten
from mishu.text.description import Subject, describe
from mishu.text.folding import fold

_MAIL = "mail"
_MOST_OFFERED = 8


class New(Planned, frozen=True):
    title: Annotated[str, Said("event")] = ""
    name: Annotated[str, Said("name", "subject")] = ""  # a title that was given as one
    venue: Annotated[str, Said("venue")] = ""
    to: Annotated[list[Item], People("to", "email")] = []
    pointer: Annotated[str, Said("ref")] = ""
    mails: Annotated[list[Item], Items(_MAIL, "read")] = []
    chosen: str = ""  # one of the times in that mail
    source: str = ""  # the label of the mail that has been drawn on


async def drawn(diary: Diary, args: New) -> dict[str, Any] | Ambiguous:
    """The arguments that the mail supplies. Guests never come from it."""
    context = diary.context
    if args.source or args.kept or args.day or not (mail := _discussed(context, args)):
        return {}
    is_meant = _is_pointed_at(args) or not (args.title or args.name)
    subject, text = await diary.post.text_of(context, mail)
    wanted = describe(args.name or args.title, context.lexicon, types=False)
    if not (is_meant or (wanted.needs and wanted.fit(Subject.of(subject, "", text)).full)):
        return {}
    title = args.title or _title(subject)
    if request := await diary.in_mail(mail):
        start, end = (one.astimezone(context.user.zone) for one in (request.start, request.end))
        period = Period(start, end, "days" if request.all_day else "hours")
        events, title = [Announced(period, "", request.place)], args.title or request.title
    else:
        written = (mail.at or context.now).astimezone(context.user.zone)
        is_late = says("in_the_evening", title)
        events = await asyncio.to_thread(announced, text, written, context.now, evening=is_late)
        events = events or announced(subject, written, context.now, evening=is_late)
    named = [one for one in events if wanted.needs and wanted.fit(Subject.of(one.sentence)).full]
    events = [one for one in events if _as_words(one.period) == args.chosen] or named or events
    said = readings(args.start or args.within, context.now)
    if said and (args.start or said[0].until > context.now):  # else it is when the mail came
        days = [one for one in said if one.kind in ("days", "part")]
        then = [one for one in events if any(one.period.since in day for day in days)]
        if not then:  # the user's own time stands
            place = events[0].place if len(events) == 1 else ""
            return {"title": title, "venue": args.venue or place, "source": mail.label}
        events = then
    if events[1:]:
        question = context.say("calendar.which_time", mail=mail.label)
        choices = [_choice(context, one) for one in events[:_MOST_OFFERED]]
        return Ambiguous(text=question, candidates=choices, argument="chosen")
    taken = {"title": title, "source": mail.label}
    for one in events:
        taken |= {"start": _as_words(one.period), "within": ""}
        taken |= {"venue": args.venue or one.place, "zone": args.zone or one.zone}
    return taken


def _is_pointed_at(args: New) -> bool:
    return bool(args.mails or args.pointer or says("as_in_the_mail", args.words))


def _discussed(context: Context, args: New) -> Item | None:
    """The one that is described or pointed at, or the last thing mentioned if no time is said."""
    if args.mails:
        return args.mails[0]
    mails = [one for group in context.focus.recent[:1] for one in group if one.kind == _MAIL]
    if says("as_in_the_mail", args.words):
        mails = context.focus.latest(_MAIL)
    is_planned = args.start or args.within or args.first_free or args.repeat
    is_a_meeting = args.to and not (args.title or args.name)
    is_its_own = (is_planned or is_a_meeting) and not _is_pointed_at(args)
    return mails[0] if len(mails) == 1 and not is_its_own else None


def _title(subject: str) -> str:
    """Less the "Invitation:" before it and the 通知 after it."""
    ends = [found.span() for found in pattern("around_a_title").finditer(fold(subject))]
    for start, end in reversed(ends):
        subject = (subject[:start] + subject[end:]).strip() or subject
    return subject


def _as_words(period: Period) -> str:
    """As the user might have said it, so that the same rules and questions apply."""
    since, until = period.since, period.until
    if period.kind == "clock":
        return f"{since:%Y-%m-%d %I:%M%p}"
    if period.kind == "hours":
        return f"{since:%Y-%m-%d %I:%M%p} to {until:%Y-%m-%d %I:%M%p}"
    return f"{since:%Y-%m-%d}" + ("" if period.is_one_day else f" to {until - DAY:%Y-%m-%d}")


def _choice(context: Context, one: Announced) -> Item:
    when, sentence = showing.period(context.say, one.period), shorten(one.sentence, 60)
    label = f"{when} · {sentence}"
    return Item(kind="text", key=_as_words(one.period), label=label, at=one.period.since)
