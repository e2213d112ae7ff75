"""Festivals and lunar dates, from the words to the reply."""

import pytest

from tests.support.desk import NOW

HANMEI = "韩梅 <hanmei@qingtian.example>"


def hours_since(day):
    return (NOW.date() - NOW.fromisoformat(day).date()).days * 24


@pytest.mark.parametrize(
    ("words", "opening"),
    [
        ("去年国庆期间", "去年国庆期间（2025年10月1日至2025年10月8日）：1封"),
        ("去年农历八月十五", "去年农历八月十五（2025年10月6日）：1封"),
        ("去年国庆前", "去年国庆前（截至2025年9月30日）：0封"),
        ("去年", "去年：2封"),
    ],
)
async def test_a_list_opens_with_the_dates_that_took_working_out(desk, words, opening):
    desk.receive(HANMEI, "甲", hours=hours_since("2025-10-06"))
    desk.receive(HANMEI, "乙", hours=hours_since("2025-10-09"))
    assert (await desk.say(f"<mail.search>[{words}](time)的邮件")).text.startswith(opening)


async def test_a_lunar_date_that_does_not_exist_is_asked_about(desk):
    reply = await desk.say("<mail.search>[2025年农历二月三十](time)的邮件")
    assert reply.status == "needs_input" and "2025年农历二月三十" in reply.text
