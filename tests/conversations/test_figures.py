"""Totals over a sheet's rows and over invoices, expense sheets, and what changed in a version."""

import pytest
from openpyxl import load_workbook

from mishu.skills.outcomes import Failed, Item
from mishu.supervisor import gathering
from tests.support.files import render

SALES = (
    "业务员 | 客户 | 金额(万) | 状态\n韩梅 | 青禾 | 65 | 已回款\n"
    "高远 | 远帆 | 42 | 未回款\n罗强 | 北辰 | 30 | 已回款"
)


def invoice(number, seller, net, tax):
    return (
        f"电子发票（普通发票）\n发票号码：{number}\n开票日期：2026年06月0{number % 9 + 1}日\n"
        f"销售方名称：{seller}\n合计 ¥{net:.2f} ¥{tax:.2f}\n价税合计（小写）¥{net + tax:.2f}"
    )


@pytest.fixture
async def office(desk):
    ride = render("a.pdf", invoice(70010001, "快马出行", 100, 3))
    hotel = invoice(70010002, "松涛酒店", 500, 30)
    desk.receive("快马 <fp@kuaima.example>", "电子发票", "金额103.00元", files={"快马.pdf": ride})
    desk.receive("书店 <fp@books.example>", "您的发票已开具", "发票金额：58.50元，请登录下载。")
    desk.receive("云盒 <fp@box.example>", "发票已开具", "请登录下载。")
    desk.receive("韩梅 <hanmei@qingtian.example>", "年会安排", "发票请交给我。")
    desk.dav.put("票夹/打车发票.pdf", ride)
    desk.keep("票夹/酒店发票.pdf", hotel)
    await desk.sync()
    return desk


@pytest.mark.parametrize(
    "markup",
    [
        "<drive.total>[台账](file)里[已回款的](rows)加起来多少",
        "<drive.total>[台账](file)里已回款的加起来多少",
        "<drive.total>[台账](file)里[已回款的金额](column)加起来多少",
        "<drive.ask>[台账](file)里[已回款的一共多少](question)",
    ],
)
async def test_a_total_shows_the_rows_that_counted_and_no_others(desk, markup):
    desk.keep("台账.xlsx", SALES)
    reply = await desk.say(markup)
    assert "合计 95万" in reply.text and "北辰" in reply.text and "远帆" not in reply.text


async def test_an_attached_sheet_is_answered_from_its_rows(desk):
    desk.receive(
        "高远 <gaoyuan@qingtian.example>", "月报", files={"台账.xlsx": render("a.xlsx", SALES)}
    )
    reply = await desk.say("<mail.read>[高远](from)发的[台账](attachment)里[哪单最大](question)")
    assert "青禾" in reply.text and "远帆" not in reply.text


async def test_a_word_that_the_sheet_lacks_is_asked_about(desk):
    desk.keep("台账.xlsx", SALES)
    reply = await desk.say("<drive.total>[台账](file)里[韩美的](rows)一共多少")
    assert reply.status == "needs_input" and "韩美" in reply.text
    assert "合计 65万" in (await desk.say("<dialog.amend>[韩梅](choice)")).text


async def test_a_follow_up_keeps_the_rows_and_more_shows_the_rest(desk):
    rows = [f"{'北仓' if n % 2 else '南仓'},零件{n:03},{n},2" for n in range(200)]
    desk.keep("盘点.csv", "\n".join(["仓库,品名,数量,运费", *rows]))
    reply = await desk.say("<drive.total>[盘点](file)里[北仓](rows)的[数量](column)合计")
    assert "合计 10000" in reply.text and "零件199" not in reply.text
    assert "零件199" in (await desk.say("<dialog.more>更多")).text
    assert "合计 200（100行）" in (await desk.say("<drive.total>那[运费](column)呢")).text


async def test_invoices_are_gathered_from_mail_and_drive_and_counted_once(office):
    text = (await office.say("<drive.total>[发票](file)一共多少钱")).text
    assert "3张发票，合计 691.50元" in text and "530.00元 · 松涛酒店" in text
    lines = {line.partition("：")[0]: line for line in text.splitlines()}
    assert "云盒" in lines["读不出金额，没有计入"] and "年会安排" in lines["不是发票，没有计入"]
    assert "与上面的重复，只算了一次" in lines


@pytest.mark.parametrize(
    ("markup", "total"),
    [
        ("<drive.total>[这些](ref)发票加起来多少", "合计 161.50元"),
        ("<drive.total>这些[发票](file)加起来多少", "合计 161.50元"),
        ("<drive.total>[这几封](ref)邮件里的[发票](topic)一共多少", "合计 161.50元"),
        ("<drive.total>一共多少钱", "合计 161.50元"),
        ("<drive.total>[这些](ref)加一下，[书店那张](except)不算", "合计 103.00元"),
        ("<drive.total>[这些](ref)里[超过一百的](rows)多少", "合计 103.00元"),
        ("<drive.total>[这些](ref)的[税额](column)合计", "税额合计 3.00元"),
        ("<drive.total>[快马](from)的[发票](topic)邮件一共多少", "合计 103.00元"),
        ("<drive.total>[票夹](folder)里的[发票](file)一共多少", "合计 633.00元"),
    ],
)
async def test_these_are_the_list_just_shown(office, markup, total):
    await office.say("<mail.search>邮箱里的[发票](topic)邮件")
    assert total in (await office.say(markup)).text


async def test_a_period_in_the_description_leaves_out_other_months(office):
    office.receive("书店 <fp@books.example>", "发票已开具", "金额：7.00元", hours=24 * 20)
    office.keep("票夹/补扫的发票.txt", invoice(70010009, "文具店", 2, 0).replace("06月", "05月"))
    await office.sync()
    assert (
        "2张发票，合计 9.00元" in (await office.say("<drive.total>[上个月的发票](file)多少钱")).text
    )


async def test_currencies_are_kept_apart(desk):
    desk.keep("Trip/taxi receipt.txt", "Receipt\nSubtotal £20.00\nVAT 20% £4.00\nTotal £24.00")
    desk.keep("Trip/hotel receipt.txt", "Receipt no. 5521\nTotal: 1.210,50 EUR")
    reply = await desk.say("<drive.total>add up my [receipts](file)")
    assert "GBP 24.00" in reply.text and "EUR 1210.50" in reply.text and "apart" in reply.text


async def test_an_expense_sheet_is_saved_beside_one_of_its_name_and_can_be_undone(office):
    office.keep("票夹/=1+1发票.txt", invoice(70010003, "=HYPERLINK(A1)", 10, 0))
    office.keep("票夹/六月.xlsx", "旧的")
    await office.sync()
    before = office.files()
    await office.say("<drive.total>[发票](file)一共多少钱")
    reply = await office.do("<drive.expenses>做成报销表，叫[六月](name)，放[票夹](dest)")
    assert office.files() - before == {"票夹/六月 (2).xlsx"} and "701.50元" in reply.text
    sheet = load_workbook(office.dav.root / "票夹/六月 (2).xlsx").active
    assert sorted(cell.value for cell in sheet["E"][1:]) == [10, 58.5, 103, 530, 701.5]
    assert "=HYPERLINK(A1)" in [cell.value for cell in sheet["B"]]
    assert all(cell.data_type != "f" for row in sheet.rows for cell in row)
    await office.say("<history.undo>撤销")
    assert "票夹/六月 (2).xlsx" not in office.files()


@pytest.fixture
async def drafts(desk):
    for number, days in ((1, 15), (2, 30), (3, 45)):
        extra = "\n第三条 争议由仲裁解决。" if number == 3 else ""
        text = f"第一条 双方应当保密。\n第二条 验收后{days}天内付款。{extra}"
        desk.keep(f"合同/代理协议_v{number}.docx", text)
    await desk.sync()
    return desk


@pytest.mark.parametrize(
    ("markup", "old"),
    [
        ("<drive.compare>[代理协议](file)改了什么", 30),
        ("<drive.compare>[两版代理协议](file)比一比", 30),
        ("<drive.compare>[代理协议v3](file)跟[上一版](file)比改了什么", 30),
        ("<drive.compare>[代理协议v3](file)和[v1](file)有什么不同", 15),
        ("<drive.compare>[代理协议v1和v3](file)有什么不同", 15),
    ],
)
async def test_versions_are_compared_from_old_to_new(drafts, markup, old):
    text = (await drafts.say(markup)).text
    assert f"原：验收后{old}天内付款" in text and "现：验收后45天内付款" in text
    assert "新增 第三条" in text and "保密" not in text


async def test_a_sheet_is_compared_with_an_attachment_cell_by_cell(desk):
    desk.keep("报价单.xlsx", "品名 | 单价\n纸箱 | 12\n胶带 | 3")
    files = {"报价单_修改.xlsx": render("a.xlsx", "品名 | 单价\n胶带 | 3\n纸箱 | 14")}
    desk.receive("高远 <gaoyuan@qingtian.example>", "新报价", files=files)
    for markup in (
        "<drive.compare>[高远](from)邮件的[附件](attachment)和云盘里的[报价单](file)有什么不同",
        "<drive.compare>[高远](from)发的[报价单](attachment)改了什么",
    ):
        text = (await desk.say(markup)).text
        assert "修改 纸箱" in text and "单价 12 → 14" in text and "胶带" not in text


async def test_versions_may_be_attached_to_two_mails(desk):
    for hours, width in ((50, 10), (5, 20)):
        files = {"spec.txt": f"The width is {width} mm.".encode()}
        desk.receive("Nina Holt <nina@fjord.example>", f"Round {width}", files=files, hours=hours)
    await desk.sync()
    text = (await desk.say("<drive.compare>what changed in the [spec](file)")).text
    assert "Was: The width is 10 mm" in text and "Now: The width is 20 mm" in text


async def test_a_file_with_no_other_version_brings_a_question(desk):
    desk.keep("章程.txt", "董事三人。")
    desk.keep("备忘.txt", "董事五人。")
    assert (await desk.say("<drive.compare>[章程](file)改了什么")).status == "needs_input"
    assert "董事五人" in (await desk.say("<dialog.amend>[备忘](file)")).text


@pytest.mark.parametrize(
    ("markup", "lead"),
    [
        ("<drive.total>[发票](file)里[最大的](rows)多少", "3张中最大的 · 1张发票，合计 530.00元"),
        ("<drive.total>[发票](file)平均多少钱", "平均每张 230.50元"),
        ("<drive.total>the [smallest](column) of my [发票](file)", "58.50"),
        ("<drive.total>do my [发票](file) come to at least 500", "691.50"),
    ],
)
async def test_invoices_are_ranked_or_averaged_only_when_asked(office, markup, lead):
    assert lead in (await office.say(markup)).text.splitlines()[0]


@pytest.mark.parametrize(("second", "is_sure"), [("30.00", True), ("24.00", False)])
async def test_a_possible_double_settles_no_condition(desk, second, is_sure):
    desk.keep("taxi receipt.txt", "Receipt\nTaxi\nTotal £24.00")
    desk.keep("cab receipt.txt", f"Receipt\nCab\nTotal £{second}")
    reply = await desk.say(
        "<drive.total>[if](if) my [receipts](file) are [over 40](amount), "
        "<sms.send>text [Nina](to) [too much](body)"
    )
    assert (reply.status == "needs_confirmation") == is_sure
    assert ("cannot be sure" in reply.text) != is_sure


async def test_a_filtered_total_fails_with_the_search_of_one_place(office, monkeypatch):
    await office.say("<drive.total>[发票](file)一共多少钱")
    search = gathering._search

    async def without_mail(look, selector, kind, among=None):
        return (
            Failed(text="邮箱连不上")
            if kind == "mail"
            else await search(look, selector, kind, among)
        )

    monkeypatch.setattr(gathering, "_search", without_mail)
    text = (await office.say("<drive.total>[这些](ref)里的[酒店发票](file)一共多少")).text
    assert "邮箱连不上" in text and "合计" not in text


async def test_a_filtered_total_names_an_upload_that_it_could_not_test(office, monkeypatch):
    await office.say("<drive.total>[发票](file)一共多少钱")
    in_view, upload = gathering._in_view, Item(kind="upload", key="u", label="扫描.pdf")
    monkeypatch.setattr(gathering, "_in_view", lambda *given: [*in_view(*given), upload])
    text = (await office.say("<drive.total>[这些](ref)里的[酒店发票](file)一共多少")).text
    assert "合计 530.00元" in text and "没有计入：扫描.pdf" in text
