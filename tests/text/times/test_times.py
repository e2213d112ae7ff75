from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from mishu.text.times import find_times, moment_of, window_of

ZONE = ZoneInfo("Asia/Shanghai")
NOW = datetime(2026, 3, 12, 10, 30, tzinfo=ZONE)  # a Thursday
CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text("utf-8"))


def short(moment):
    text = f"{moment:%Y-%m-%d %H:%M}".removeprefix("2026-").removesuffix(" 00:00")
    return "ever" if moment.year == 1970 else text


def describe(window):
    return short(window.point) if window.point else f"{short(window.since)}..{short(window.until)}"


@pytest.mark.parametrize(
    ("phrase", "meant"),
    [(phrase, meant) for meant, phrases in CASES["windows"].items() for phrase in phrases],
)
def test_a_phrase_is_read_whole_and_placed(phrase, meant):
    found = [(phrase[s.start : s.end], describe(s.window)) for s in find_times(phrase, NOW)]
    assert found == [(phrase, meant)]


@pytest.mark.parametrize(("sentence", "times"), CASES["sentences"].items())
def test_only_the_times_in_a_sentence_are_found(sentence, times):
    assert [sentence[span.start : span.end] for span in find_times(sentence, NOW)] == times


@pytest.mark.parametrize("phrase", ["昨晚8点", "last night at 8"])
def test_a_clock_time_has_an_hour_of_tolerance(phrase):
    window = window_of(phrase, NOW)
    assert (short(window.since), short(window.until)) == ("03-11 19:00", "03-11 21:00")
    assert (window.grain, window.vague) == ("hour", False)


@pytest.mark.parametrize("phrase", ["最近", "前两天", "刚才", "the other day", "a few days ago"])
def test_vague_words_are_marked_and_reach_the_present(phrase):
    window = window_of(phrase, NOW)
    assert window.vague
    assert NOW in window


@pytest.mark.parametrize(
    ("phrase", "meant"),
    [
        ("昨天收到的，下午那封", "03-11 12:00..03-11 19:00"),
        ("最近，好像是周二", "03-10..03-11"),
        ("May", "2025-05-01..2025-06-01"),
        ("2024", "2024-01-01..2025-01-01"),
        ("the 3rd", "03-03..03-04"),
        ("last Wednesday", "03-04..03-05"),
    ],
)
def test_a_known_time_may_be_scattered_or_doubtful(phrase, meant):
    assert describe(window_of(phrase, NOW)) == meant


@pytest.mark.parametrize("phrase", ["", "何嘉", "2月30日", "February 30", "9999年前"])
def test_what_is_not_on_the_calendar_has_no_window(phrase):
    assert window_of(phrase, NOW) is None


def test_after_midnight_tonight_is_the_night_still_running():
    assert short(window_of("今晚11点", NOW.replace(hour=1)).point) == "03-11 23:00"


def test_a_bare_hour_is_the_evening_once_that_has_come():
    assert short(window_of("今天8点", NOW.replace(hour=21)).point) == "03-12 20:00"


def test_days_follow_the_wall_clock_and_hours_elapse_when_the_clocks_change():
    now = datetime(2026, 3, 8, 4, tzinfo=ZoneInfo("America/New_York"))
    today = window_of("today", now)
    assert today.until.astimezone(UTC) - today.since.astimezone(UTC) == timedelta(hours=23)
    assert window_of("the past 3 hours", now).since.hour == 0


PIECES = (
    "上|下|个|周|月|年|号|点|半|到|前|的|底|第|十|两|昨晚|周末|以来|0|3|31|2024|9999|-|/|.|:"
    "| last | may | to | of | pm | ago | the | week | friday | before | end | first | night "
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=10).map("".join))
def test_any_jumble_gives_ordered_spans_and_windows(text):
    spans = find_times(text, NOW)
    bounds = [offset for span in spans for offset in (span.start, span.end)]
    assert bounds == sorted(bounds)
    windows = filter(None, [window_of(text, NOW), *(span.window for span in spans)])
    assert all(window.since < window.until for window in windows)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("明早9点", "06-11 09:00"),
        ("8点", "06-10 20:00"),
        ("今天8点", "06-10 20:00"),
        ("周一", "06-15 09:00"),
        ("周五下午", "06-12 14:00"),
        ("今晚", "06-10 20:00"),
        ("半小时后", "06-10 10:30"),
        ("tomorrow morning", "06-11 09:00"),
        ("Monday at 8", "06-15 08:00"),
        ("in two hours", "06-10 12:00"),
        ("3pm", "06-10 15:00"),
        ("next week", None),
        ("今天早上8点", None),
        ("过几天", None),
    ],
)
def test_a_time_to_do_something_is_one_coming_moment(text, expected):
    moment = moment_of(text, datetime.fromisoformat("2026-06-10T10:00+08:00"))
    assert (moment and f"{moment:%m-%d %H:%M}") == expected
