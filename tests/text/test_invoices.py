from datetime import date
from decimal import Decimal

import pytest

from mishu.text.invoices import invoices_in

SPECIAL = """电子发票（增值税专用发票）
发票号码：26332000000012345678
开票日期：2026年05月08日
购 名称：青田科技有限公司  销 名称：松涛酒店有限公司
项目名称 单价 数量 金 额 税率/征收率 税 额
*住宿服务*房费 250 2 500.00 6% 30.00
合  计 ¥500.00 ¥30.00
价税合计（大写） 伍佰叁拾圆整 （小写）¥530.00"""


def test_a_chinese_invoice_gives_its_total_with_tax_and_its_seller():
    [one] = invoices_in("a.pdf", SPECIAL)
    assert (one.total, one.tax, one.currency) == (530, 30, "CNY")
    assert (one.number, one.day) == ("26332000000012345678", date(2026, 5, 8))
    assert (one.seller, one.goods) == ("松涛酒店有限公司", "住宿服务")


@pytest.mark.parametrize(
    ("text", "total", "currency"),
    [
        ("Invoice\nSubtotal $1,000.00\nTotal tax $80.00\nTotal $1,080.00", "1080", "USD"),
        ("INVOICE\nTotal excl. VAT 100.00\nVAT 20.00\nTotal incl. VAT 120.00 EUR", "120", "EUR"),
        ("Tax invoice\nAll amounts in AUD\nTotal\n$55.00\nAmount due $0.00", "55", "AUD"),
        ("Receipt\nTotal 3 items\nTotal: £12.40\nCash £20.00\nChange £7.60", "12.4", "GBP"),
        ("Invoice\nItem | Qty | Total\nDesk | 2 | 300\nTotal |  | 300", "300", ""),
        ("Credit note\nTotal €40,00", "-40", "EUR"),
        ("铁路电子客票\n票价：￥146.00\n2026年05月08日 08:30开", "146", "CNY"),
        ("出租车发票 45元", "45", "CNY"),
    ],
)
def test_the_total_is_neither_the_net_nor_the_tax(text, total, currency):
    [one] = invoices_in("a.pdf", text)
    assert (one.total, one.currency) == (Decimal(total), currency)


@pytest.mark.parametrize(
    "text", ["发票\n合计 ¥500.00 ¥30.00", "发票\n金额 500.00\n税额 30.00", "发票请登录下载"]
)
def test_a_net_amount_is_not_taken_for_the_total(text):
    assert [one.total for one in invoices_in("a.pdf", text)] == [None]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("发票管理办法.docx", "发票管理办法\n单张金额5000元的须审批"),
        ("报价单.pdf", "报价单\n合计 9000元"),
        ("六月.xlsx", "日期 | 销售方 | 发票号码 | 金额\n合计 |  |  | 701.50"),
        ("a.pdf", "Pro forma invoice\nTotal $90"),
    ],
)
def test_other_papers_are_no_invoices(name, text):
    assert invoices_in(name, text) == []


def test_a_file_may_hold_several():
    other = SPECIAL.replace("5678", "9999").replace("530.00", "531.00")
    assert [one.total for one in invoices_in("a.pdf", f"{SPECIAL}\n\n{other}")] == [530, 531]
