from datetime import datetime
from types import SimpleNamespace

import pytest

from mishu.skills.outcomes import Ambiguous
from mishu.skills.rows import answer_from_rows
from mishu.skills.wording import Wording
from mishu.text.folding import has_han
from mishu.text.lexicon import Lexicon
from mishu.text.tables import Asked

NOW, LEXICON = datetime.fromisoformat("2026-06-10T10:00+08:00"), Lexicon()
SALES = """单位：万元
序号|日期|业务员|区域|客户|合同额|状态|是否开票
1|2026-03-04|韩梅|华东|青禾农场|65|已回款|是
2|2026-03-20|高远|华南|远帆物流|42|未回款|否
3|2026-04-02|韩梅|华南|北辰电子|30|逾期|是
4|2026-05-11|罗强|华北|青禾农场|88|已回款|否
5|2026-05-19|韩梅华|华东|松涛酒店|25|已取消|
合计|||||250"""
CLAIMS = """Date|Employee|Category|Description|Amount|Currency|Paid
03/04/2026|Nina Holt|Travel|Taxi to airport|45.50|USD|Yes
15/04/2026|Omar Reyes|Meals|Client dinner|210|USD|No
02/05/2026|Nina Holt|Travel|Hotel Leeds|380|GBP|No
21/05/2026|Omar Reyes|Travel|Cab home|30|USD|"""
STOCK = """品名|数量|单位|单价|金额|库存|安全库存
A4纸|20|箱|120|2400|5|10
签字笔|100|支|2|200|80|50
硒鼓|3|个|400|1200|1|2"""
TICKETS = """Ticket|Opened|Assignee|Priority|Status|Hours
OPS-101|2026-04-02|Priya|P1|Open|12
OPS-102|2026-06-06|Marcus|P1|Closed|3.5
OPS-103|2026-06-19|Priya|P2|Open|6"""
PAY = """工号|姓名|部门|社保|个税
1|韩梅|人事部|900|120
2|高远|研发部|1600|800
3|罗强|研发部|1300|400"""


def ask(table, question="", **more):
    language = "zh" if has_han(table) else "en"
    context = SimpleNamespace(say=Wording(language, NOW), lexicon=LEXICON, now=NOW)
    found = answer_from_rows(context, "a.xlsx", table.replace("|", " | "), Asked(question, **more))
    return found[0] if isinstance(found, list) and found else found


def numbers(answer):
    return "".join(row[2] for row in answer.rows)


@pytest.mark.parametrize(
    ("question", "rows", "value"),
    [
        ("已回款的加起来多少", "14", "153万元"),
        ("华南区还没回款的有多少钱", "23", "72万元"),
        ("韩梅和高远一共签了多少", "123", "137万元"),
        ("高远那单多少钱", "2", "42万元"),
        ("除了青禾农场和远帆一共多少", "35", "55万元"),
        ("青禾的不算，总共多少", "235", "97万元"),
        ("上个月一共多少", "45", "113万元"),
        ("超过50万的有几单", "14", "2"),
        ("合同额低于40的有几单", "35", "2"),
        ("没开票的有几单", "245", "3"),
        ("有几个客户", "12345", "4"),
        ("平均每单多少", "12345", "50万元"),
    ],
)
def test_only_the_rows_that_are_meant_count(question, rows, value):
    answer = ask(SALES, question)
    assert (numbers(answer), answer.value) == (rows, value)


@pytest.mark.parametrize(
    ("table", "question", "value"),
    [
        (CLAIMS, "how much did Nina spend", "USD 45.50, GBP 380"),
        (CLAIMS, "total of unpaid travel", "GBP 380, USD 30"),
        (CLAIMS, "how much on taxis in May", "USD 30"),
        (CLAIMS, "how many claims did Omar make", "2"),
        (STOCK, "一共多少钱", "3800"),
        (STOCK, "硒鼓单价多少", "400"),
        (STOCK, "A4纸买了多少箱", "20箱"),
        (STOCK, "库存低于安全库存的有几种", "2"),
        (SALES, "哪个区域卖得最多", "华东：90万元（2行）"),
        (SALES, "哪个月卖得最多", "2026-05：113万元（2行）"),
        (TICKETS, "how many P1 tickets are still open", "1"),
        (TICKETS, "who has the most tickets", "Priya: 2 rows"),
        (TICKETS, "how many were opened after 1 June", "2"),
        (PAY, "研发部有几个人", "2"),
        (PAY, "高远的社保和个税一共多少", "2400"),
        (SALES, "谁的单子最多", "韩梅：2行"),
    ],
)
def test_the_column_and_its_unit_come_from_the_table(table, question, value):
    assert ask(table, question).value == value


def test_the_largest_is_one_row_and_the_first_three_are_in_order():
    assert numbers(ask(SALES, "最大的一单是哪个客户")) == "4"
    assert numbers(ask(SALES, "前三名")) == "412"
    assert "硒鼓" in ask(STOCK, "最贵的是什么").value


@pytest.mark.parametrize("rows", ["西北区的", "王五的", "华东区的大客户", "韩梅丽的"])
def test_a_word_that_the_table_lacks_brings_a_question(rows):
    question = ask(SALES, rows=rows, adds=True)
    assert isinstance(question, Ambiguous) and question.argument == "instead"


def test_a_name_inside_a_longer_one_is_left_out_and_that_is_said():
    answer = ask(SALES, rows="韩梅的", adds=True)
    assert numbers(answer) == "13" and "另有1行" in answer.notes[0]


def test_a_question_of_yes_or_no_shows_the_row_either_way():
    answer = ask(SALES, "北辰回款了吗")
    assert numbers(answer) == "3" and not answer.is_exact


def test_two_likely_columns_bring_a_question():
    table = "科目|预算|已用\n外包|35|39\n云资源|18|16"
    assert ask(table, "合计多少").argument == "heading"
    assert ask(table, "一共花了多少").value == "55"


@pytest.mark.parametrize(
    ("rows", "total", "note"),
    [
        (["甲|1,200.50", "乙|(200)", "丙|-0.5"], 1000, ""),
        (["甲|1.25E+03", "乙|50-"], 1200, ""),
        (["甲|1.2万", "乙|800元", "丙|¥200"], 13000, ""),
        (["甲|5", "乙|1.000", "丙|1.234,50"], 2239.5, ""),
        (["甲|5", "事由|金额", "乙|~~9~~7", "丙", "制表：韩梅"], 12, ""),
        (["甲|5", "华东小计|5", "乙|7", "Total:|12"], 12, "2行合计"),
        (["甲|5", "乙|7", "|12"], 12, "1行合计"),
        (["甲|5", "乙|7", "合  计|13"], 12, "合计是 13"),
        (["甲|5", "乙|7", "丙|另计"], 12, "另计"),
        (["甲|5", "乙|7", "丙|3|9"], 12, "丙 | 3 | 9"),
    ],
)
def test_each_row_is_added_once_or_is_named(rows, total, note):
    answer = ask("\n".join(["六月报销", "事由|金额", *rows]), adds=True)
    assert answer.amount == total
    assert note in " ".join(answer.notes) and bool(note) == bool(answer.notes)


def test_sheets_of_one_layout_are_added_together_unless_one_is_named():
    book = "一店\n事由|金额\n甲|5\n\n二店\n事由|金额\n乙|7\n丙|1"
    assert ask(book, adds=True).amount == 13
    assert ask(book, rows="二店", adds=True).amount == 8


def test_a_table_among_paragraphs_answers_a_sum_and_leaves_the_rest_to_a_passage():
    prose = "本合同由双方在平等自愿的基础上订立，共同遵守。\n" * 3
    text = (
        f"{prose}项目|金额\n许可|80\n实施|38\n三、付款\n实施费在验收后支付。\n期次|比例\n首付|30%"
    )
    assert ask(text, "许可和实施加起来多少").amount == 118
    assert ask(text, "实施费什么时候付") == []
