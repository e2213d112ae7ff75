from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from mishu.extensions.values import typed

THURSDAY = datetime(2026, 3, 12, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
NUMBER, DATE = {"type": "number"}, {"type": "string", "format": "date"}
SEAT = {"oneOf": [{"const": 1, "title": "一等座"}, {"const": 2, "title": "二等座"}]}


@pytest.mark.parametrize(
    ("words", "schema", "value"),
    [
        ("20把", NUMBER, 20),
        ("１,２００.５", NUMBER, 1200.5),
        ("-3", NUMBER, -3),
        ("十二", NUMBER, 12),
        ("两百五", NUMBER, 250),
        ("一百零五", NUMBER, 105),
        ("1.5万", NUMBER, 15000),
        ("三万二千", NUMBER, 32000),
        ("two thousand three hundred twenty-five", NUMBER, 2325),
        ("3 or 4", NUMBER, "3 or 4"),
        ("两三个", NUMBER, "两三个"),
        ("one two", NUMBER, "one two"),
        ("明天", DATE, "2026-03-13"),
        ("周二", DATE, "2026-03-17"),
        ("3月2日", DATE, "2027-03-02"),
        ("上周二", DATE, "2026-03-03"),
        ("yesterday", DATE, "2026-03-11"),
        ("2025-01-02", DATE, "2025-01-02"),
        ("周二", DATE | {"x-when": "past"}, "2026-03-10"),
        ("next month", DATE, "next month"),
        ("明天下午三点", {"format": "date-time"}, "2026-03-13T15:00:00+08:00"),
        ("要二等座", SEAT, 2),
        ("一等座或二等座", SEAT, "一等座或二等座"),
        ("Desks", {"enum": ["desk", "lamp"]}, "desk"),
        ("12", {"enum": [1, 5]}, "12"),
        ("a clamp", {"enum": ["desk", "lamp"]}, "a clamp"),
    ],
)
def test_words_become_the_value_that_they_surely_mean(words, schema, value):
    assert typed(words, schema, THURSDAY) == value
