import pytest

from mishu.text.lexicon import Lexicon
from mishu.text.passages import find_passage


def test_the_questions_own_words_come_before_their_synonyms():
    text = "协议已经签好。\n合同号 | 金额\nHT-2041 | 8万"
    assert find_passage("合同号", text, Lexicon()).value == "HT-2041"


def orders(count):
    rows = (f"PO{n:05} | 门店{n % 500} | {n * 7} | 已发货。待收款" for n in range(count))
    return "\n".join(["单号 | 门店 | 金额 | 备注", *rows])


def filler(count):
    return "\n".join(f"Both sides keep record {n} of the meter." for n in range(count))


@pytest.mark.parametrize("typed", ["PO08123", "po-08123"])
def test_a_row_far_down_is_found_by_its_identifier_and_shown_alone(typed):
    passage = find_passage(f"{typed}的金额是多少", orders(9000), Lexicon())
    assert passage.text == "单号 | 门店 | 金额 | 备注\nPO08123 | 门店123 | 56861 | 已发货。待收款"
    assert passage.value == "56861"


@pytest.mark.parametrize("typed", ["PO99999", "PO0812"])
def test_an_identifier_that_is_nowhere_is_not_answered_with_other_rows(typed):
    passage = find_passage(f"{typed}的金额", orders(900), Lexicon())
    assert (passage.text, passage.score, passage.missing) == ("", 0, (typed,))


def test_a_year_is_no_identifier():
    assert find_passage("FY2026 revenue", "Revenue in 2026 was 4m.", Lexicon()).score


def test_a_row_is_found_by_its_own_words_and_its_heading():
    rows = [f"员工{n} | 销售 | {5000 + n}" for n in range(700)]
    text = "\n".join(["姓名 | 部门 | 工资", *rows, "霍青 | 法务 | 9100"])
    assert find_passage("霍青的工资是多少", text, Lexicon()).value == "9100"
    assert find_passage("裴远的工资是多少", text, Lexicon()).score == 0


def test_rows_that_fit_and_are_not_shown_are_counted():
    passage = find_passage("门店77的金额", orders(9000), Lexicon())
    assert passage.text.count("门店77 ") == passage.text.count("\n") == 18 - passage.more


def test_a_row_comes_with_its_own_sheets_headings():
    text = f"{orders(40)}\n\n退货单 | 原因\nRT5501 | 破损"
    assert find_passage("RT5501", text, Lexicon()).text == "退货单 | 原因\nRT5501 | 破损"


@pytest.mark.parametrize("distance", [20, 2000])
@pytest.mark.parametrize(
    "change", ["The fee is raised to 5%.", "Clause 4.2 is replaced by 5%.", "Late payment fee: 5%."]
)
def test_a_later_change_is_shown_with_what_it_changes(change, distance):
    text = f"4.2 The late payment fee is 2%.\n{filler(distance)}\n{change}"
    passage = find_passage("what is the late payment fee", text, Lexicon())
    assert "2%" in passage.text and "5%" in passage.text


def test_a_passage_names_its_file_in_an_archive():
    text = f"=== a.txt ===\n{filler(20)}\n=== b.txt ===\n{filler(5)}\nThe deposit is 900."
    assert find_passage("deposit", text, Lexicon()).text.startswith("=== b.txt ===\n")


@pytest.mark.parametrize("above", ["制表 | 财务部", "订单 | ← | 结算 | ←"])
def test_a_rows_headings_are_found_below_a_note_or_wider_headings(above):
    passage = find_passage("PO00031的金额", f"{above}\n{orders(40)}", Lexicon())
    assert "单号 | 门店" in passage.text and passage.value == "217"


def test_an_empty_first_cell_does_not_shift_the_answer():
    text = "门店 | 单号 | 金额 | 运费\n | PO1001 | 70 | 5"
    assert find_passage("PO1001的金额", text, Lexicon()).value == "70"
