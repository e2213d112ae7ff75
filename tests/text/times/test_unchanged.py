from datetime import datetime

import pytest

from mishu.text.times import last_change

NOW = datetime.fromisoformat("2026-06-10T10:00+08:00")


@pytest.mark.parametrize(
    ("words", "until"),
    [
        ("三个月没动过", "2026-03-10"),
        ("一年多没碰过", "2025-06-10"),
        ("今年没改过", "2026-01-01"),
        ("3月以后没改过", "2026-03-01"),
        ("not changed since January", "2026-01-01"),
        ("haven't touched in a year", "2025-06-10"),
        ("not modified in the last 30 days", "2026-05-11"),
    ],
)
def test_unchanged_for_a_time_is_everything_before_it(words, until):
    window = last_change(words, NOW)
    assert (window.since.year, window.until.date().isoformat()) == (1970, until)


def test_a_long_time_is_no_time():
    assert last_change("很久没动过", NOW) is None
