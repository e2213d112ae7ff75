import pytest

from mishu.agents.drive.totals import columns


def amounts(text):
    [column] = [one for one in columns(text) if one.heading == "金额"]
    return sum(column.values), len(column.unread)


@pytest.mark.parametrize(
    ("rows", "total", "unread"),
    [
        (["甲 | 1,200.50", "乙 | (200)", "丙 | -0.5"], 1000, 0),
        (["甲 | 1.25E+03", "乙 | 50-"], 1200, 0),
        (["甲 | 1.2万", "乙 | 800元", "丙 | ¥200"], 13000, 0),
        (["甲 | 5", "小计 | 5", "乙 | 7", "Total: | 12"], 12, 0),
        (["甲 | 5", "事由 | 金额", "乙 | 7", "丙"], 12, 0),
        (["甲 | 5", "乙 | 7", "丙 | 1.234,56"], 12, 1),
        (["甲 | 5", "乙 | 7", "丙 | 3 | 9"], 12, 1),
    ],
)
def test_each_row_is_added_once_or_is_named(rows, total, unread):
    assert amounts("\n".join(["六月报销", "事由 | 金额", *rows])) == (total, unread)


def test_dates_are_no_column_of_numbers():
    assert [one.heading for one in columns("日期 | 金额\n2026-06-01 | 5")] == ["金额"]
