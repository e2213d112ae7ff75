"""The time and place of an event, as a mail's text gives them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from mishu.agents.calendar.periods import Period, readings
from mishu.agents.calendar.timing import likeliest, zone_named
from mishu.agents.calendar.words import pattern, says, table
from mishu.text.folding import fold
from mishu.text.times import TimeSpan, find_times

_SENTENCE = re.compile(r"(?:[^。；;!！?？\n.]|\.(?=\S))+")
_LONGEST = 4000  # characters of a mail that are read
_MOST_PARTS = 4  # of one time: a date, its weekday, a start and an end
_BESIDE = 20  # characters


@dataclass(frozen=True)
class Announced:
    period: Period
    sentence: str
    place: str
    zone: str = ""  # the words for it, if the mail has any


def announced(text: str, written: datetime, now: datetime, *, evening: bool) -> list[Announced]:
    """What is still to come, less deadlines. If any has an hour, only those that have one."""
    sentences, found = _SENTENCE.findall(text[:_LONGEST]), dict[datetime, Announced]()
    labelled = list(filter(None, (_place("labelled", one) for one in sentences)))
    day = None  # the last one named, for an hour that stands on a line of its own
    for sentence in sentences:
        place = _place("labelled", sentence) or _place("in_passing", sentence)
        is_late = evening or says("in_the_evening", sentence)
        for words, start, end in _times(sentence, written):
            lead, rest = sentence[max(start - _BESIDE, 0) : start], sentence[end : end + _BESIDE]
            if says("deadline_lead", lead) or says("deadline_rest", rest) or says("before", words):
                continue
            period = likeliest(readings(words, written, day=day), written, evening=is_late)
            if not (period.dated or day):
                continue
            day = period.since.date() if period.is_one_day else None
            if period.until > now and not says("superseded", rest):
                one = Announced(period, sentence.strip(), place, _zone(lead, rest))
                found.setdefault(period.since, one)
    timed = [one for one in found.values() if one.period.kind in ("clock", "hours")]
    events = timed or list(found.values())
    if len(events) == len(set(labelled)) == 1:
        return [replace(events[0], place=labelled[0])]
    return events


def _times(sentence: str, written: datetime) -> Iterator[tuple[str, int, int]]:
    """Each longest stretch that reads as one time, and where it is."""
    spans, at = find_times(sentence, written), 0
    while at < len(spans):
        ends = range(min(at + _MOST_PARTS, len(spans)), at, -1)
        whole = ((end, _words(sentence, spans[at], spans[end - 1])) for end in ends)
        end, words = next((pair for pair in whole if readings(pair[1], written)), (at + 1, ""))
        if words:
            yield words, spans[at].start, spans[end - 1].end
        at = end


def _words(sentence: str, first: TimeSpan, last: TimeSpan) -> str:
    return pattern("weekday_beside_a_date").sub(" ", fold(sentence[first.start : last.end]))


def _place(kind: str, sentence: str) -> str:
    """These patterns are for the text as written: a capital tells a name."""
    found = (one for words in table("places")[kind] for one in re.finditer(words, sentence))
    names = (one[1].strip(" ,，") for one in found)
    return next((one for one in names if not says("no_place", one)), "")


def _zone(lead: str, rest: str) -> str:
    before = pattern("zone_before").search(fold(lead))
    after = pattern("zone_after").search(fold(rest))
    said = [before[1][at:] for at in range(len(before[1]))] if before else []
    said += [after[1] or after[2]] if after else []
    return next(filter(zone_named, said), "")
