import pytest

from mishu.text.differences import MOST_LINES, TooLong, differences


def told(old, new, **options):
    found = differences(old, new, **options)
    return [
        (one.kind, one.place, *(one.cells or filter(None, (one.old, one.new)))) for one in found
    ]


def test_a_new_clause_does_not_make_changes_of_those_that_it_renumbers():
    old = "1. Fees are due in 30 days. Tax is extra.\n2. It may be ended."
    new = "1. Scope is fixed.\n2. Fees are due in 45 days. Tax is extra.\n3. It may be ended."
    assert told(old, new) == [
        ("added", "1", "Scope is fixed."),
        ("changed", "2", "Fees are due in 30 days.", "Fees are due in 45 days."),
    ]


def test_rows_are_matched_by_what_they_are_of_whatever_their_place():
    old = "序号 | 品名 | 单价\n1 | 纸箱 | 12\n2 | 胶带 | 1,200.00\n3 | 木托 | 80"
    new = "序号 | 品名 | 单价\n1 | 胶带 | 1200\n2 | 纸箱 | 14"
    assert sorted(told(old, new)) == [
        ("changed", "纸箱", ("单价", "12", "14")),
        ("removed", "木托", "3 | 木托 | 80"),
    ]


def test_a_page_that_wraps_elsewhere_says_the_same():
    assert told("验收后三十天\n内付款。", "验收后三十天内付款。", unwrap=True) == []


def test_a_change_deep_in_a_long_sentence_is_quoted():
    old = "，".join(f"第{n}批货物按时交付" for n in range(100))
    [(_, _, _, new)] = told(old, old.replace("第90批货物按时", "第90批货物延期"))
    assert "延期" in new and len(new) < 280


def test_too_long_a_text_is_refused():
    with pytest.raises(TooLong):
        differences("好。\n" * (MOST_LINES + 1), "好。")
