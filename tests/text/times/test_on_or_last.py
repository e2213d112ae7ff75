"""The 上 of 日历上 is "on", and that of 上周三 is "last"."""

from datetime import datetime

import pytest

from mishu.text.times import find_times

NOW = datetime.fromisoformat("2026-06-08T10:00+08:00")


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("日历上周三的晚宴改个地方", "周三"),
        ("日程上周五排了什么", "周五"),
        ("邮件上周四的培训在哪", "周四"),
        ("表上周二的值班是谁", "周二"),
        ("日历上上周三有什么", "上周三"),
        ("查下日历上周三开了什么会", "上周三"),
        ("那封邮件上周三发的", "上周三"),
        ("这个表上周五改过", "上周五"),
        ("邮件上周三的都删了", "上周三"),
    ],
)
def test_the_words_around_say_which(text, time):
    assert [text[one.start : one.end] for one in find_times(text, NOW)] == [time]
