"""Put a meeting request into words, in the user's zone."""

from datetime import datetime

from mishu.agents.mail.model import Meeting, Repetition
from mishu.skills.wording import Wording


def meeting_lines(say: Wording, meeting: Meeting, *, for_others: bool = False) -> list[str]:
    fields = {
        "when": _when(say, meeting, for_others),
        "repeats": _repeats(say, meeting, meeting.repeats) if meeting.repeats else "",
        "place": meeting.place,
        "link": meeting.link,
        "organizer": meeting.organizer,
    }
    return [
        say(f"mail.meeting_{meeting.news}", title=meeting.title or say("mail.no_subject")),
        *(say(f"mail.meeting_{name}", value=value) for name, value in fields.items() if value),
        *([say("mail.meeting_others", count=meeting.others)] if meeting.others else []),
    ]


def _local(say: Wording, moment: datetime) -> datetime:
    try:
        return moment.astimezone(say.now.tzinfo) if moment.tzinfo else moment
    except OverflowError:  # the first or the last day of the calendar
        return moment


def _weekday(say: Wording, number: int) -> str:
    return say("mail.weekdays").split()[number % 7]


def _day(say: Wording, moment: datetime) -> str:
    return say("mail.meeting_day", at=moment, weekday=_weekday(say, moment.weekday()))


def _when(say: Wording, meeting: Meeting, for_others: bool) -> str:
    if not meeting.start:
        return ""
    start, end = _local(say, meeting.start), _local(say, meeting.end or meeting.start)
    last_day = "" if end.date() == start.date() else _day(say, end)
    if meeting.all_day:
        days = " – ".join(filter(None, [_day(say, start), last_day]))
        return say("mail.meeting_all_day", days=days)
    text = f"{_day(say, start)} {start:%H:%M}"
    if end != start:
        text += f" – {last_day} {end:%H:%M}" if last_day else f"–{end:%H:%M}"
    if meeting.unknown_zone:
        return say("mail.meeting_unknown_zone", when=text, zone=meeting.unknown_zone)
    if for_others and start.tzinfo:
        return f"{text} (UTC{start:%z})"
    is_converted = start.utcoffset() != meeting.start.utcoffset()
    return say("mail.meeting_your_zone", when=text) if is_converted else text


def _repeats(say: Wording, meeting: Meeting, rule: Repetition) -> str:
    if not (rule.unit and meeting.start):
        return say("mail.repeats_somehow")
    # Monday evening in New York is Tuesday morning in Shanghai.
    shift = (_local(say, meeting.start).date() - meeting.start.date()).days
    phrase = f"mail.repeats_{rule.unit}" + ("" if rule.interval == 1 else "_every")
    parts = [say(phrase, count=rule.interval)]
    if rule.weekdays:
        parts.append(say.listed(_weekday(say, day + shift) for day in rule.weekdays))
    if rule.count:
        parts.append(say("mail.repeats_times", count=rule.count))
    if rule.until:
        parts.append(say("mail.repeats_until", day=_day(say, _local(say, rule.until))))
    return " · ".join(parts)
