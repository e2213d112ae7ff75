"""Opening a mail shows all of it, sooner or later, and a thread has both its sides."""

from email.message import EmailMessage

import pytest

from mishu.app.wiring import open_assistant
from tests.support.desk import ME
from tests.support.files import render

HAN = "韩梅 <hanmei@qingtian.example>"
OPEN = "<mail.read>打开[韩梅](from)的邮件"
SUM_UP = "<mail.summarize>总结一下[韩梅](from)的邮件"
HISTORY = "\n\n发件人: 苏念\n发送时间: 2026年6月8日 9:10\n主题: 场地\n\n租金每天900元，押金3000元。"


def deliver(desk, body, kind="html", subject="通知", **parts):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = HAN, ME, subject
    mail["Message-ID"] = "<one@qingtian.example>"
    mail.set_content(body, kind)
    for subtype, text in parts.items():
        mail.add_alternative(text, subtype)
    with desk.imap.client(desk.login) as client:
        client.append("INBOX", mail.as_bytes())


async def pages(desk, request):
    texts = [(await desk.say(request)).text]
    while "说“更多”" in texts[-1]:
        texts.append((await desk.say("更多")).text)
    assert all(len(text) <= 2000 for text in texts)
    return texts


def quoted(texts):
    lines = (line for text in texts for line in text.splitlines() if line.startswith(">"))
    return "".join("".join(lines).replace(">", "").split())


@pytest.mark.parametrize("between", ["\n", "。", ""])
async def test_a_long_mail_comes_page_by_page_with_nothing_lost_or_repeated(desk, between):
    body = between.join(f"第{number}条规定" for number in range(700))
    desk.receive(HAN, "员工手册", body)
    texts = await pages(desk, OPEN)
    assert len(texts) > 3
    assert quoted(texts) == "".join(body.split())
    assert "没有更多" in (await desk.say("更多")).text
    assert desk.count("INBOX", "ANSWERED") == 0


async def test_the_next_page_survives_a_side_question_and_a_restart(desk):
    desk.receive(HAN, "员工手册", "甲。\n" * 400 + "最后一句")
    await desk.say(OPEN)
    await desk.say("<contacts.lookup>[高远](person)的邮箱是什么")
    await desk.start()
    assert "最后一句" in (await desk.say("更多")).text


async def test_after_a_new_list_more_is_about_that_list(desk):
    desk.receive(HAN, "员工手册", "甲。\n" * 400 + "最后一句")
    await desk.say(OPEN)
    await desk.say("<mail.search>找[高远](from)的邮件")
    assert "最后一句" not in (await desk.say("更多")).text


async def test_history_and_signature_are_folded_and_can_be_unfolded(desk):
    desk.receive(HAN, "答复: 场地", "改到二楼。\n\n祝好\n韩梅\n手机：139 0000 0001" + HISTORY)
    first, second = await pages(desk, OPEN)
    assert "改到二楼" in first
    assert "已折叠：签名、引用的往来邮件" in first
    assert not any(words in first for words in ("押金", "139"))
    assert all(words in second for words in ("押金3000元", "139 0000 0001"))


async def test_an_answer_from_quoted_history_is_called_so_and_follows_the_new_text(desk):
    desk.receive(HAN, "答复: 场地", "这次不租了。" + HISTORY)
    text = (await desk.say("<mail.read>[韩梅](from)的邮件里[押金是多少](question)")).text
    assert text.index("不租了") < text.index("它引用的更早的邮件") < text.index("3000")


async def test_forwarded_text_is_shown_and_summed_up(desk):
    desk.receive(HAN, "转发: 场地", "请看。" + HISTORY)
    assert "转发的内容：" in (text := (await desk.say(OPEN)).text)
    assert "押金3000元" in text
    assert "押金3000元" in (await desk.say(SUM_UP)).text


async def test_struck_out_text_is_called_so_sentence_by_sentence(desk):
    struck = '<span style="text-decoration:line-through">周一交货。<b>运费自理。</b></span>'
    deliver(desk, f"<p>{struck}周三交货。</p>")
    assert "（已划掉：周一交货）（已划掉：运费自理）周三交货" in (await desk.say(OPEN)).text


async def test_many_long_links_are_folded_and_one_is_not(desk):
    links = [f"https://t.example/{number}" + "x" * 300 for number in range(5)]
    deliver(desk, "".join(f'<p><a href="{link}">详情</a>' for link in links))
    first, *rest = await pages(desk, OPEN)
    assert "详情 (链接5：t.example)" in first
    assert all(link in "".join(rest) for link in links)


async def test_a_meeting_request_is_shown_in_the_users_zone(desk):
    event = [
        *("BEGIN:VCALENDAR", "METHOD:REQUEST", "BEGIN:VEVENT", "SUMMARY:周例会", "LOCATION:Zoom"),
        *("DTSTART;TZID=America/New_York:20260615T210000", "DURATION:PT45M"),
        *("RRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=4", "END:VEVENT", "END:VCALENDAR"),
    ]
    deliver(desk, "请参加。", "plain", calendar="\n".join(event))
    for request in OPEN, SUM_UP, "<mail.read>[韩梅](from)的邮件里[会议几点开始](question)":
        text = (await desk.say(request)).text
        assert "2026年6月16日 周二 09:00–09:45（已换算成你的时区）" in text
        assert "每周 · 周二 · 共4次" in text
        assert "DTSTART" not in text


async def test_an_attachment_is_paged_and_one_that_cannot_be_read_is_named(desk):
    files = {"条款.txt": render("a.txt", "甲乙。\n" * 400 + "末条"), "图纸.dwg": b"?"}
    desk.receive(HAN, "合同", files=files)
    texts = await pages(desk, "<mail.read>打开[韩梅](from)邮件里的[条款](attachment)")
    assert quoted(texts) == "甲乙。" * 400 + "末条"
    text = (await desk.say("<mail.read>[韩梅](from)的邮件里[层高是多少](question)")).text
    assert "图纸.dwg" in text.splitlines()[-1] and not text.splitlines()[-1].startswith("附件")


def negotiate(desk, linked):
    """`linked` is how many of its ancestors each mail names."""
    ids = []
    said = ["报价每台5200元。", "太贵了，4600元可以吗？", "最低4900元。", "好，就按4800元签。"]
    for at, body in enumerate(said):
        sides = {"sender": ME, "To": HAN, "folder": "Sent"} if at % 2 else {"sender": HAN}
        parents = {"References": " ".join(ids[-linked:])} if ids and linked else {}
        subject = "回复：" * bool(at) + "打印机报价"
        ids.append(desk.receive(subject=subject, body=body, hours=40 - at, **sides, **parents))
    desk.receive("gaoyuan@qingtian.example", "打印机报价", "别家报3000元。", hours=30)


@pytest.mark.parametrize("linked", [0, 1, 9])
async def test_a_summary_has_both_sides_of_a_thread_in_order(desk, linked):
    negotiate(desk, linked)
    text = (await desk.say(SUM_UP)).text
    places = [text.index(price) for price in ("5200", "4600", "4900", "4800")]
    assert places == sorted(places)
    assert "3000" not in text
    text = (await desk.say(OPEN, session_id="another")).text
    assert all(words in text for words in ("4900", "后来还有1封", "往来共4封"))


async def test_an_answer_that_a_later_mail_may_have_changed_comes_with_that_mail(desk):
    negotiate(desk, 9)
    text = (await desk.say("<mail.read>[韩梅](from)的邮件里[报价是多少](question)")).text
    assert "这组往来后来还有" in text
    assert "就按4800元签" in text


async def test_reports_under_one_subject_are_no_thread(desk):
    desk.receive(HAN, "周报", "上周完成甲。", hours=170)
    desk.receive(HAN, "周报", "本周完成乙。")
    text = (await desk.say("<mail.summarize>总结[韩梅](from)[今天](time)的邮件")).text
    assert ("完成乙" in text, "完成甲" in text) == (True, False)


async def test_a_long_threads_summary_has_its_end_first_and_the_rest_on_request(desk):
    ids = []
    for at in range(11):
        parents = {"References": " ".join(ids)} if ids else {}
        ids.append(desk.receive(HAN, "Re: 排期", f"改为{at + 10}号。", hours=40 - at, **parents))
    first, second = await pages(desk, SUM_UP)
    assert all(f"{day}号" in first for day in range(13, 21))
    assert all(f"{day}号" in second for day in range(10, 13))


async def test_a_row_deep_in_an_attachment_is_found_and_a_missing_one_is_said_to_be(desk):
    rows = "\n".join(["单号,金额", *(f"SO{at:06},{at + 7}" for at in range(9000))])
    desk.receive(HAN, "订单", files={"订单.csv": rows.encode()})
    ask = "<mail.read>[韩梅](from)的邮件里[{}的金额是多少](question)"
    assert "8507" in (await desk.say(ask.format("SO008500"))).text
    assert "没有 SO777777" in (await desk.say(ask.format("SO777777"))).text


async def test_the_shipped_parser_reads_on_opens_threads_and_tells_festivals_apart(desk, brain):
    await desk.stack.aclose()
    opening = open_assistant(desk.settings, lambda: desk.time, brain)
    desk.assistant = await desk.stack.enter_async_context(opening)
    negotiate(desk, 1)
    desk.receive("Nina Holt <nina@fjord.example>", "Handbook", "A rule.\n" * 200 + "The end.")
    desk.receive("wuye@dasha.example", "往来单位名录", "共12家。")
    desk.receive("wuye@dasha.example", "五一路停水", "周六停水。")
    desk.receive("wuye@dasha.example", "电梯检修", "已完成。", hours=24 * 39)
    for number, (messages, wanted, unwanted) in enumerate(
        [
            (["open the mail from Nina Holt", "go on"], "The end", "nothing"),
            (["打开Nina Holt的邮件", "后面还写了什么"], "The end", "说“更多”"),
            (["看看我和韩梅的邮件往来"], "4600", "3000"),
            (["打开韩梅最新的邮件", "打开往来邮件"], "5200", "3000"),
            (["show me the whole thread with 韩梅"], "4800", "3000"),
            (["看看往来单位名录的邮件"], "名录", "4800"),
            (["五一的邮件"], "电梯检修", "停水"),
            (["五一路的邮件"], "停水", "电梯检修"),
        ]
    ):
        replies = [await desk.say(text, session_id=str(number)) for text in messages]
        assert wanted in replies[-1].text, messages
        assert unwanted not in replies[-1].text, messages


async def test_an_opened_mail_has_a_card_to_tap(desk):
    desk.receive(HAN, "通知")
    assert [card.subject for card in (await desk.say(OPEN)).cards] == ["通知"]


async def test_a_mail_forwarded_as_an_attachment_is_shown_and_its_files_answer(desk):
    inner = EmailMessage()
    inner["From"], inner["Subject"] = "depot@post.example", "取件"
    inner.set_content("包裹已到北门。")
    inner.add_attachment("柜号：B17".encode(), "text", "plain", filename="单据.txt")
    desk.receive(HAN, "你的包裹", "见附件。", files={"取件.eml": inner.as_bytes()})
    for request in OPEN, SUM_UP:
        assert "包裹已到北门" in (await desk.say(request)).text
    assert "B17" in (await desk.say("<mail.read>[韩梅](from)的邮件里[柜号是多少](question)")).text
