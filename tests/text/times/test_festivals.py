from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from mishu.text.times import find_times, is_half_read, is_only_a_time, moment_of, moved, window_of
from mishu.text.times.festivals import festivals

ZONE = ZoneInfo("Asia/Shanghai")
NOW = datetime(2026, 3, 12, 10, 30, tzinfo=ZONE)
CASES = yaml.safe_load(Path(__file__).with_name("festivals.yaml").read_text("utf-8"))


def cases(section):
    return [(one, str(meant)) for meant, phrases in CASES[section].items() for one in phrases]


def days(window):
    ends = (window.since, window.until - timedelta(days=1))
    return "..".join(dict.fromkeys(f"{end:%Y-%m-%d}" for end in ends))


@pytest.mark.parametrize(("phrase", "meant"), cases("back"))
def test_a_search_gets_the_days_that_were_meant(phrase, meant):
    assert days(window_of(phrase, NOW)) == meant
    assert not is_half_read(phrase, NOW)


@pytest.mark.parametrize(("phrase", "meant"), cases("ahead"))
def test_a_send_gets_the_next_such_moment(phrase, meant):
    assert f"{moment_of(phrase, NOW):%Y-%m-%d %H:%M}" == meant
    assert not is_half_read(phrase, NOW)


@pytest.mark.parametrize("phrase", CASES["no_moment"])
def test_a_span_a_past_day_or_an_unannounced_day_is_no_moment_to_send(phrase):
    assert window_of(phrase, NOW)
    assert moment_of(phrase, NOW) is None


@pytest.mark.parametrize("phrase", CASES["unclear"])
def test_a_date_that_does_not_exist_or_is_incomplete_is_not_guessed(phrase):
    assert is_half_read(phrase, NOW)


@pytest.mark.parametrize(("sentence", "times"), CASES["sentences"].items())
def test_a_festivals_name_is_a_time_only_where_it_says_when(sentence, times):
    assert [sentence[span.start : span.end] for span in find_times(sentence, NOW)] == times


@pytest.mark.parametrize(
    ("today", "phrase", "meant"),
    [
        ("2022-12-31", "元旦假期", "2022-12-31..2023-01-02"),
        ("2022-12-31", "腊八", "2022-12-30"),
        ("2026-02-12", "今年腊月廿三", "2026-02-10"),
        ("2024-03-01", "腊月三十", "2024-02-09"),
    ],
)
def test_the_turn_of_the_year_does_not_shift_a_date_by_a_year(today, phrase, meant):
    assert days(window_of(phrase, datetime.fromisoformat(f"{today}T12:00+08:00"))) == meant


@pytest.mark.parametrize(
    ("words", "is_one"),
    [("元宵节", True), ("明早9点", True), ("元宵节快乐", False), ("may", False)],
)
def test_a_bare_festival_can_be_the_new_time_of_a_send(words, is_one):
    assert is_only_a_time(words, NOW) == is_one


def test_a_send_that_is_moved_to_a_festival_keeps_its_hour():
    assert moved(NOW.replace(day=20, hour=15), "国庆节", NOW) == "2026-10-01 15:30"


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_name_is_of_a_festival_that_can_be_placed(language):
    source = Path(__file__).parents[3] / f"mishu/text/times/{language}.yaml"
    names = yaml.safe_load(source.read_text("utf-8"))["festivals"]
    assert names.keys() - {"any"} <= festivals().keys()
    for word in (word for words in names.values() for word in words):
        assert window_of(word, NOW) and not is_half_read(word, NOW), word


PIECES = (
    "春节|除夕|清明|十一|节后|假期|期间|农历|闰|正月|腊月|大年|初|八|廿|三十|月|前|后|第|最后一|天|周"
    "|工作日|到|上上|大|去年|9999年|1900年|2099年|0|点|晚上|中下旬| christmas | before | the | day "
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=7).map("".join))
def test_any_jumble_gives_ordered_spans_and_a_moment_ahead(text):
    spans = find_times(text, NOW)
    bounds = [offset for span in spans for offset in (span.start, span.end)]
    assert bounds == sorted(bounds)
    assert all(span.window.since < span.window.until for span in spans)
    moment = moment_of(text, NOW)
    assert moment is None or moment > NOW
