"""Move, lengthen, rename or relocate events, and change who is invited."""

from typing import Annotated, Any
from uuid import uuid4

from mishu.agents.calendar import showing
from mishu.agents.calendar.acts import (
    Act,
    Acts,
    ask_scope,
    attendees_in,
    propose,
    reachable,
    scope_of,
    too_many_events,
)
from mishu.agents.calendar.diary import Diary
from mishu.agents.calendar.known import KIND, ONWARD, Known
from mishu.agents.calendar.model import Attendee, Details, Scope
from mishu.agents.calendar.performing import perform
from mishu.agents.calendar.periods import periods, readings
from mishu.agents.calendar.timing import (
    Ask,
    Timed,
    Timing,
    is_a_guess,
    keeping,
    oddities,
    retimed,
    zone_of,
)
from mishu.agents.calendar.words import pattern, says
from mishu.skills.outcomes import Done, Failed, Item, Missing, Outcome
from mishu.skills.picking import narrow
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, People, Said
from mishu.skills.wording import shorten
from mishu.text.folding import fold


class Scoped(Args, frozen=True):
    """For an event that repeats. A preview keeps `scope`, so that an edit's cue can overrule it."""

    once: Annotated[bool, Said("once")] = False
    series: Annotated[bool, Said("series")] = False
    scope: str = ""

    @property
    def said_scope(self) -> str:
        """In "just this one, not the series" both are named."""
        return "one" if self.once else "series" if self.series else self.scope

    @property
    def kept_scope(self) -> dict[str, Any]:
        return {"once": False, "series": False, "scope": self.said_scope}


class Change(Timed, Scoped, frozen=True):
    events: Annotated[list[Item], Items(KIND)]
    venue: Annotated[str, Said("venue")] = ""
    name: Annotated[str, Said("name", "subject")] = ""
    to: Annotated[list[Item], People("also_to", "email")] = []
    leave_out: Annotated[list[str], Said("drop")] = []
    without: list[str] = []  # addresses that an edit took out
    previewed: bool = False

    @property
    def changes_more(self) -> bool:
        """Than its start."""
        return any((self.shift, self.duration, self.venue, self.name, self.to, self.leave_out))


async def chosen(diary: Diary, items: list[Item], said: str) -> list[tuple[Known, Scope]] | Outcome:
    """Each as it is now, and how much of it is meant. A series is there only once."""
    context, found = diary.context, dict[str, tuple[Known, Scope]]()
    if refusal := too_many_events(context, len(items)):
        return refusal
    for item in items:
        if not (event := await diary.current(item)):
            return Failed(text=context.say("calendar.gone", event=item.label), declined=True)
        if not (scope := "series" if event.mail and not said else scope_of(item, event, said)):
            return ask_scope(context, event)
        found.setdefault(event.key if scope == "one" else event.uid, (event, scope))
    return list(found.values())


def refusal(diary: Diary, event: Known) -> Failed | None:
    say = diary.context.say
    text = say(
        "calendar.read_only", event=showing.named(say, event), calendar=shorten(event.calendar, 40)
    )
    return Failed(text=text, declined=True) if event.read_only else None


async def change(diary: Diary, args: Change) -> Outcome:
    context, say = diary.context, diary.context.say
    if not diary.calendar:
        return diary.not_linked
    theirs = [one for one in map(Known.in_item, args.events) if not one.is_mine]
    items = [one for one in args.events if Known.in_item(one).is_mine]
    if not items:
        return Failed(text=_not_theirs_to_change(context, theirs), declined=True)
    args = _as_meant(context, args, list(map(Known.in_item, items)))
    if question := _what_to_change(context, args):
        return question
    if not isinstance(events := await chosen(diary, items, args.said_scope), list):
        return events
    if stop := next(filter(None, (refusal(diary, one) for one, _ in events)), None):
        return stop
    onward = [Known.in_item(one) for one in items if one.data["scope"] == ONWARD]
    if not args.scope and (series := next((one for one in onward if one.repeats), None)):
        return ask_scope(context, series)  # it cannot be changed from a day on
    timings = {event.key: _timing(context, event, args) for event, _ in events}
    acts = [_act(diary, event, scope, timings[event.key], args) for event, scope in events]
    if not (acts := [one for one in acts if one.details != Details() or one.to]):
        which = say.listed((showing.named(say, one) for one, _ in events), 3)
        return Done(text=say("calendar.already_so", which=which), items=items, undo=[])
    new_times = {one.event.key: timings[one.event.key] for one in acts if one.details.start}
    moved = [one.after for one in acts if one.after and one.details.start]
    notes = [one.note for one in (*args.events, *args.to)]
    notes += [_not_theirs_to_change(context, theirs)] if theirs else []
    notes += showing.clash_notes(say, await diary.clashes(moved))
    notes += oddities(context, new_times.values())
    is_plain = not (acts[1:] or acts[0].told or any(notes) or args.zone or is_a_guess(args))
    is_whole_series = acts[0].event.repeats and acts[0].scope == "series"
    if is_plain and not (is_whole_series or context.preview_all or args.kept or args.previewed):
        return await perform(diary, uuid4().hex, Acts(acts=acts))
    return await propose(
        diary,
        acts,
        title=say("calendar.preview_change", count=len(acts)),
        fields=[] if acts[1:] else _fields(context, acts[0]),
        items=[_changed_item(context, one) for one in acts] if acts[1:] else [],
        notes=notes,
        keep=keeping(new_times) | args.kept_scope | {"previewed": True},
    )


def _not_theirs_to_change(context: Context, events: list[Known]) -> str:
    say = context.say
    hosts = (showing.addressed(context, one.organizer) for one in events if one.organizer)
    which = say.listed((showing.named(say, one) for one in events), 3)
    return say("calendar.not_organiser", which=which, who=say.listed(dict.fromkeys(hosts), 3))


def _as_meant(context: Context, args: Change, events: list[Known]) -> Change:
    """Beside another change, the afternoon that it is in already is no new time.

    With no change at all, the time is that of "she asked to push it to 11. Fine, move it".
    """
    if args.kept:
        return args
    if args.start and args.changes_more:
        said = [one for one in periods(args.start, context.now) if one.kind == "part"]
        is_so = all(any(event.start in one for one in said) for event in events)
        return args.model_copy(update={"start": ""}) if is_so else args
    if args.start or args.changes_more or args.zone:
        return args
    asked = (found[1] for found in pattern("asked_for").finditer(fold(args.words)))
    times = {words.strip() for words in asked if readings(words, context.now)}
    return (
        args
        if len(times) != 1
        else args.model_copy(update={"start": min(times), "previewed": True})
    )


def _what_to_change(context: Context, args: Change) -> Missing | None:
    if args.start or args.zone or args.kept or args.changes_more:
        return None
    for name, argument in (("place", "venue"), ("title", "name")):
        if says(name, args.words):
            return Missing(
                text=context.say(f"calendar.ask_{name}"), topic="name", argument=argument
            )
    return Missing(text=context.say("calendar.ask_change"), topic="time", argument="start")


def _timing(context: Context, event: Known, args: Change) -> Timing:
    """Raises Ask."""
    zone = context.user.zone if event.all_day else zone_of(context, args.zone)
    start, end = event.start, event.end
    if args.start or not args.zone:  # "it is Berlin time" keeps what the clock reads
        start, end = start.astimezone(zone), end.astimezone(zone)
    old = args.kept.get(event.key) or Timing(start=start, end=end, all_day=event.all_day)
    now = context.now.replace(tzinfo=zone)
    return retimed(context, event.key, old.on_the_clocks_of(zone), args, now)


def _act(diary: Diary, event: Known, scope: Scope, timing: Timing, args: Change) -> Act:
    context, there = diary.context, {one.email for one in event.others}
    out = {
        *args.without,
        *(one for words in args.leave_out for one in _meant(context, words, event)),
    }
    named = [one for one in attendees_in(args.to, diary.mine) if one.email not in out]
    is_moved = (timing.start, timing.end, timing.all_day) != (event.start, event.end, event.all_day)
    texts = {"title": shorten(args.name, 200), "place": shorten(args.venue, 300)}
    changes: dict[str, Any] = {k: v for k, v in texts.items() if v and v != getattr(event, k)}
    changes |= dict(timing) if is_moved else {}
    details = Details(
        **changes,
        zone=zone_of(context, args.zone).key if args.zone and is_moved else None,
        invite=[one for one in named if one.email not in there],
        uninvite=sorted(out & there),
    )
    staying = [*(one for one in event.others if one.email not in out), *details.invite]
    return Act(
        what="change",
        event=event,
        after=event.but(**changes, others=staying),
        details=details,
        scope=scope,
        # To invite someone who is invited already is to send them the invitation again.
        to=reachable(staying) if details != Details() else named,
        dropped=[one for one in event.others if one.email in out],
    )


def _meant(context: Context, words: str, event: Known) -> list[str]:
    """Raises Ask."""
    match, people = context.who(words), reachable(event.others)
    known = {one.lower() for who in match.people for one in who.emails if match.meant != "near"}
    meant = [one.email for one in people if one.email in known]
    if not known:
        meant = [one.key for one in narrow(context, words, showing.people_items(context, people))]
    if not meant or (meant[1:] and match.meant == "one" and not match.by_role):
        who = showing.attendees(context, event) or context.say("calendar.only_you")
        text = context.say("calendar.which_to_drop", words=shorten(words, 40), who=who)
        raise Ask(Missing(text=text, topic="person", argument="leave_out"))
    return meant


def _differences(context: Context, act: Act) -> list[tuple[str, str]]:
    say, details, old, new = context.say, act.details, act.event, act.after or act.event

    def names(people: list[Attendee]) -> str:
        return say.listed(showing.person(context, one).name for one in people)

    rows = {
        "new_when": showing.when(say, new) if details.start else "",
        "there": f"{showing.hours(new.start, new.end)} {details.zone}" if details.zone else "",
        "new_title": details.title or "",
        "new_place": details.place or "",
        "invited": names(details.invite),
        "uninvited": names(act.dropped),
        "scope": say(f"calendar.for_{act.scope}") if old.repeats else "",
    }
    return [(say(f"calendar.field_{name}"), value) for name, value in rows.items() if value]


def _fields(context: Context, act: Act) -> list[tuple[str, str]]:
    say = context.say
    return [
        (say("calendar.field_event"), showing.named(say, act.event)),
        *_differences(context, act),
    ]


def _changed_item(context: Context, act: Act) -> Item:
    item = showing.item(context, act.event, scope=act.scope)
    news = " · ".join(value for _, value in _differences(context, act))
    return item.model_copy(update={"label": f"{showing.named(context.say, act.event)} → {news}"})
