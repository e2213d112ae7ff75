"""Choose among the readings of a text."""

from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from mishu.text.folding import fold
from mishu.text.times.chart import Phrase, parse
from mishu.text.times.festival_rules import with_extent
from mishu.text.times.grammar import RULES
from mishu.text.times.lexer import lexer
from mishu.text.times.model import TimeSpan, Window
from mishu.text.times.patterns import is_filler
from mishu.text.times.resolve import resolve
from mishu.text.times.when import When, merge


class _Reading(NamedTuple):
    span: TimeSpan
    when: When | None


def find_times(text: str, now: datetime) -> list[TimeSpan]:
    """The times in a sentence, in order. `now` is aware, in the user's zone."""
    return [reading.span for reading in _readings(text, now, doubtful=False)]


def window_of(
    text: str, now: datetime, *, coming: bool = False, one_day: bool = False
) -> Window | None:
    """The window of a phrase known to be a time, even one with other words between its parts.

    "Monday" is the last one, or if `coming`, the next. 国庆 is its whole break, or if `one_day`,
    1 October.
    """
    readings = list(_readings(text, now, doubtful=True))
    if not readings:
        return None
    # In "最近，就是周三" the part that says something definite wins.
    first, *others = sorted(readings, key=_uncertainty)
    when, window = first.when, first.span.window
    for other in others:
        merged = merge(when, other.when) if when and other.when else None
        if merged and (narrower := _place(merged, now)):
            when, window = merged, narrower
    if one_day and when and when.holiday:
        when = with_extent(when, "day") or when
    if not when:
        return window
    return _place(when, now, coming and (when.lean or 0) >= 0)  # "last March" never lies ahead


def is_half_read(text: str, now: datetime) -> bool:
    """Whether a phrase known to be a time has words that could change it, and were not read."""
    rest, readings = list(fold(text)), list(_readings(text, now, doubtful=True))
    for reading in readings:
        start, end = reading.span.start, reading.span.end
        rest[start:end] = " " * (end - start)
    if lexer().qualifying.search("".join(rest)):
        return True
    # In 国庆3号 or 五一和端午, neither part may be dropped for the other.
    whens = [reading.when for reading in readings if reading.when]
    apart = any(merge(first, second) is None for first, second in pairwise(whens))
    return apart and any(when.holiday or when.lunar or when.edge for when in whens)


def names_a_topic(text: str, start: int) -> bool:
    """Whether a festival's name starts there and describes the next word, as in 五一路."""
    folded = fold(text)
    first = next((token for token in lexer().tokens(folded) if token.start == start), None)
    if not (first and lexer().topic_follows.match(folded, first.end)):
        return False
    alone = lexer().tokens(folded[start : first.end])
    return any(getattr(value, "holiday", None) for token in alone for _, value in token.meanings)


def starts_too_early(text: str, start: int) -> bool:
    """Whether the character there belongs to the word before, as the 上 of 日历上周三 does."""
    return lexer().is_of_another_word(fold(text), start)


def takes_working_out(text: str) -> bool:
    """Whether a reader would need a calendar to tell which days the words mean."""
    return any(
        kind in ("lunar", "lunar_day", "leap", "new_year", "further", "edge", "edge_after")
        or (kind == "shift" and value not in (-1, 0, 1))
        or (isinstance(value, When) and bool(value.holiday or value.lunar))
        for token in lexer().tokens(fold(text))
        for kind, value in token.meanings
    )


def is_only_a_time(text: str, now: datetime) -> bool:
    """With nothing after it that it could describe, a festival's name counts too."""
    readings = list(_readings(text, now, doubtful=True))
    if [(one.span.start, one.span.end) for one in readings] != [(0, len(text))]:
        return False
    when = readings[0].when
    return not when or not when.doubtful or bool(when.holiday)


def levels_of(text: str, now: datetime) -> set[int]:
    """The steps from year to clock that a phrase settles. None for one such as "in an hour"."""
    whens = [reading.when for reading in _readings(text, now, doubtful=True)]
    return {level for when in whens if when and all(whens) for level in when.levels}


def when_of(text: str, now: datetime) -> When | None:
    """A phrase as it was said. None unless all of it is one time, give or take linking words."""
    rest, readings = list(fold(text)), list(_readings(text, now, doubtful=True))
    whole: When | None = None
    for span, when in readings:
        rest[span.start : span.end] = " " * (span.end - span.start)
        if not (whole := when and (merge(whole, when) if whole else when)):
            return None
    return whole if is_filler("".join(rest)) else None


def _uncertainty(reading: _Reading) -> bool:
    return reading.span.window.vague or bool(reading.when and reading.when.doubtful)


def _readings(text: str, now: datetime, doubtful: bool) -> Iterator[_Reading]:
    """The longest time at each place, from the left."""
    tokens = lexer().tokens(fold(text))
    resume = 0  # a place in the text: the tokens of a word such as 年中 share theirs
    for at, phrases in enumerate(parse(tokens, RULES, now)):
        if tokens[at].start < resume:
            continue
        for phrase in sorted(phrases, key=_preference):
            when = phrase.value if isinstance(phrase.value, When) else None
            if when and when.doubtful and (not doubtful or when.nth == -1):
                continue
            window = _place(when, now) if when else phrase.value
            start, end = tokens[at].start, tokens[phrase.stop - 1].end
            if isinstance(window, Window):
                yield _Reading(TimeSpan(start=start, end=end, window=window), when)
            elif not when:
                continue
            resume = end  # also past 30 February, of which no part was meant alone
            break


def _preference(phrase: Phrase) -> tuple[int, bool]:
    return -phrase.stop, isinstance(phrase.value, When) and phrase.value.doubtful


def _place(when: When, now: datetime, forward: bool = False) -> Window | None:
    try:
        return resolve(when, now, forward=forward)
    except (ValueError, OverflowError):  # off the calendar
        return None
