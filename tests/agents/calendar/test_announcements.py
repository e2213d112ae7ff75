import pytest

from mishu.agents.calendar.announcements import announced
from tests.support.desk import NOW


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("年会定于6月24日（周三）下午2点在国贸三层举行。", "24 14:00-24 14:00 国贸三层"),
        ("日期：6月18日\n时间：9:30-11:00\n地点：A座501", "18 09:30-18 11:00 A座501"),
        ("复核定在6月23日09:00，请6月20日17:00前交材料。", "23 09:00-23 09:00"),
        ("原定6月15日10点的评审改到6月16日15点，地点在小会议室。", "16 15:00-16 15:00 小会议室"),
        ("明晚7点在老码头见", "11 19:00-11 19:00 老码头"),
        ("新厂6月28日10:18开业，地址桃源路99号，请赏光。", "28 10:18-28 10:18 桃源路99号"),
        ("6月1日开过了，下次是6月19日下午三点。", "19 15:00-19 15:00"),
        ("The fair runs 14-16 July in Lyon. Register by 19 June.", "14 00:00-17 00:00 Lyon"),
        ("When: Tuesday, 16 June, 3pm to 4:30pm\nWhere: Room 12", "16 15:00-16 16:30 Room 12"),
        ("Let's talk on June 18 at 10am CET.", "18 10:00-18 10:00 cet"),
        ("Dinner is on Friday at 7 at the Blue Door.", "12 19:00-12 19:00 Blue Door"),
        ("Please pay by Friday. Thanks for last week.", ""),
    ],
)
def test_a_text_gives_what_is_to_come_and_where(text, expected):
    found = [
        f"{one.period.since:%d %H:%M}-{one.period.until:%d %H:%M} {one.place}{one.zone}".strip()
        for one in announced(text, NOW, NOW, evening=False)
    ]
    assert " | ".join(found) == expected
