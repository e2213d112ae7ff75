"""Searches reach all of a mail or a file, or say what they did not reach."""

import asyncio
from email.message import EmailMessage

import pytest

from mishu.agents.mail import catalog_attachments
from mishu.documents import Reader
from mishu.documents.cache import TextCache
from tests.support.files import render
from tests.support.indexing import until

HAN = "韩梅 <hanmei@qingtian.example>"
GAO = "高远 <gaoyuan@qingtian.example>"
FILLER = "本段只是例行说明，没有别的内容。\n" * 2000
ORDERS = "\n".join(f"SO{row:06} | 客户{row % 7} | {row * 3}" for row in range(3000))


def about(topic):
    return f"<mail.search>找提到[{topic}](topic)的邮件"


def saying(words):
    return f"<drive.search>找提到[{words}](detail)的文件"


async def test_the_end_of_a_long_mail_is_found_and_quoted(desk):
    desk.receive(HAN, "年度说明", f"{FILLER}仓库迁往临港园区。\n{FILLER}")
    desk.receive(GAO, "另一份说明", FILLER)
    reply = await desk.say(about("临港园区"))
    assert "1封" in reply.text and "> 仓库迁往临港园区。" in reply.text
    assert "另一份说明" not in reply.text


async def test_a_mail_too_large_to_fetch_at_first_is_read_to_its_end(desk):
    desk.receive(HAN, "运行日志", FILLER * 12 + "故障码是 E7731")
    await desk.sync()
    assert "E7731" in (await desk.say(about("E7731"))).text.partition("运行日志")[2]


@pytest.mark.parametrize("name", ["订单.xlsx", "订单.docx", "订单.csv"])
async def test_a_hit_in_an_attachment_names_it_and_counts_its_mail_once(desk, name):
    files = {"封面.txt": "客户名单".encode(), name: render(name, ORDERS + "\nSO002950 | 重复")}
    desk.receive(HAN, "请查收", files=files)
    desk.receive(GAO, "别的", files={"别的.txt": b"SO1"})
    await desk.sync()
    reply = await desk.say(about("SO002950"))
    assert "1封" in reply.text and f"见附件 {name}" in reply.text and "别的" not in reply.text


async def test_words_of_the_subject_and_of_an_attachment_add_up(desk):
    desk.receive(HAN, "租赁合同", files={"a.txt": f"{FILLER}滞纳金按日计算".encode()})
    desk.receive(GAO, "采购清单", files={"a.txt": f"{FILLER}滞纳金按日计算".encode()})
    await desk.sync()
    reply = await desk.say(about("租赁合同 滞纳金"))
    assert "1封" in reply.text and "采购清单" not in reply.text


async def test_a_mail_attached_to_a_mail_is_searched_with_its_attachments(desk):
    inner = EmailMessage()
    inner["Subject"] = "原件"
    inner.set_content("正文")
    inner.add_attachment("提货码 739111", filename="码.txt")
    desk.receive(HAN, "转给你", files={"原件.eml": inner.as_bytes()})
    await desk.sync()
    assert "见附件 原件.eml/码.txt" in (await desk.say(about("739111"))).text


@pytest.mark.parametrize("between", ["", FILLER], ids=["short", "long"])
async def test_quoted_words_are_found_but_count_for_less(desk, between):
    history = "".join(f"> {line}\n" for line in f"{between}展位费八千元".splitlines())
    desk.receive(GAO, "Re: 好的", f"同意。\n\n在 6月1日，韩梅 写道：\n{history}", hours=1)
    reply = await desk.say(about("展位费"))
    assert "1封" in reply.text and "见引用" in reply.text
    desk.receive(HAN, "请示", "展位费八千元", hours=5)
    reply = await desk.say(about("展位费"))
    assert "另有1封只在引用" in reply.text and reply.text.index("请示") < reply.text.index("好的")
    assert "请示" in (await desk.say("<mail.delete>删掉提到[展位费](topic)的邮件")).text


@pytest.mark.parametrize(
    "markup",
    [
        "<mail.delete>删掉[韩梅](from)不是关于[滞纳金](!topic)的邮件",
        "<mail.delete>删掉[韩梅](from)的邮件，除了[滞纳金](except)的",
    ],
)
async def test_an_exception_spares_a_mail_by_its_attachment(desk, markup):
    desk.receive(HAN, "甲件", files={"a.txt": "滞纳金按日计算".encode()})
    desk.receive(HAN, "乙件", "滞纳金免了")
    desk.receive(HAN, "丙件")
    await desk.sync()
    reply = await desk.say(markup)
    assert "丙件" in reply.text and "甲件" not in reply.text and "乙件" not in reply.text


async def test_unread_attachments_are_named_only_where_they_could_matter(desk):
    desk.receive(HAN, "资料", files={"坏的.docx": b"not a zip", "图纸.dwg": b"x", "片头.mp4": b"x"})
    desk.receive(GAO, "问候")
    await desk.sync()
    text = (await desk.say(about("滞纳金"))).text
    assert "坏的.docx（已损坏）" in text and "图纸.dwg" in text and "片头" not in text
    assert "坏的.docx" in (await desk.say("<mail.read>打开提到[滞纳金](topic)的邮件")).text
    for markup in (
        "<mail.search>[韩梅](from)的邮件",
        "<mail.search>[高远](from)提到[滞纳金](topic)的邮件",
        about("资料"),
    ):
        assert "没搜全" not in (await desk.say(markup)).text
    report = await desk.assistant.index_progress(await desk.assistant.users.get("su"))
    assert {one.item: one.reason for one in report["mail"].skipped} == {
        "INBOX UID 1: 坏的.docx": "corrupt",
        "INBOX UID 1: 图纸.dwg": "unsupported",
        "INBOX UID 1: 片头.mp4": "unsupported",
    }


async def test_what_is_still_being_read_is_said_and_holds_up_no_other_search(desk, monkeypatch):
    may_read, extract = asyncio.Event(), Reader.extract

    async def held(*arguments):
        await may_read.wait()
        return await extract(*arguments)

    monkeypatch.setattr(Reader, "extract", held)
    monkeypatch.setattr(catalog_attachments, "_PATIENCE", 0)
    desk.receive(HAN, "请查收", files={"a.txt": "滞纳金".encode()})
    desk.keep("b.txt", "滞纳金")
    assert "1封邮件的附件正在读取" in (await desk.say(about("滞纳金"))).text
    assert "1个文件正在读取" in (await desk.say(saying("滞纳金"))).text
    for markup in ("<mail.search>[韩梅](from)的邮件", "<drive.search>找[b.txt](file)"):
        assert "正在读取" not in (await desk.say(markup)).text
    may_read.set()
    await desk.sync()
    text = (await desk.say(about("滞纳金"))).text
    assert "见附件 a.txt" in text and "正在读取" not in text


async def test_a_far_row_of_a_sheet_is_found_even_after_a_move(desk):
    desk.keep("订单.xlsx", ORDERS)
    desk.keep("归档/别的.txt", FILLER)
    await desk.sync()
    await desk.say("<drive.move>把[订单.xlsx](file)移到[归档](dest)")
    text = (await desk.say(saying("SO002950"))).text
    assert "归档/订单.xlsx" in text and "> SO002950 | 客户3 | 8850" in text and "别的" not in text


async def test_a_phrase_is_found_though_its_words_stand_apart_all_over_the_file(desk):
    noise = "We register cars. Each vehicle needs no registration.\n" * 900
    desk.keep("notes.txt", f"{noise}The vehicle registration for Tromso is late.\n{noise}")
    await desk.sync()
    assert "> The vehicle registration" in (await desk.say(saying("vehicle registration"))).text


async def test_a_question_goes_to_the_file_that_has_the_answer_far_down(desk):
    desk.keep("合同甲.txt", FILLER)
    desk.keep("合同乙.txt", f"{FILLER[:25_000]}\n滞纳金是每日千分之三。")
    await desk.sync()
    assert "千分之三" in (await desk.say("<drive.ask>[合同](file)里[滞纳金是多少](question)")).text


async def test_unread_files_are_named_only_where_they_could_matter(desk):
    desk.dav.put("法务/坏的.pdf", b"not a pdf")
    desk.keep("销售/报价.txt")
    await desk.sync()
    assert "法务/坏的.pdf（已损坏）" in (await desk.say(saying("滞纳金"))).text
    assert "坏的.pdf" in (await desk.say("<drive.delete>删掉[滞纳金](file)")).text
    for markup in (
        "<drive.search>[销售](folder)里提到[滞纳金](detail)的文件",
        "<drive.search>找[报价.txt](file)",
        "<drive.search>[法务](folder)里的文件",
    ):
        assert "没搜全" not in (await desk.say(markup)).text


async def test_clearing_the_memory_leaves_nothing_unread(desk, monkeypatch):
    may_read, get, asked = asyncio.Event(), TextCache.get, []

    async def held(*arguments):
        asked.append(arguments)
        await may_read.wait()
        return await get(*arguments)

    async def both_are_being_read():
        return len(asked) == 2

    monkeypatch.setattr(TextCache, "get", held)
    desk.receive(HAN, "请查收", files={"a.txt": b"a"})
    desk.keep("b.txt")
    user, syncing = await desk.assistant.users.get("su"), asyncio.create_task(desk.sync())
    await until(both_are_being_read)
    await desk.assistant.forget(user)
    may_read.set()
    await syncing
    assert [one.skipped for one in (await desk.assistant.index_progress(user)).values()] == [[], []]
