"""Questions that name no source, on real servers."""

from tests.support.caldav import serve_radicale
from tests.support.desk import ME, attachments
from tests.support.files import render

HANMEI, GAO, NINA = "hanmei@qingtian.example", "gaoyuan@qingtian.example", "nina@fjord.example"


def ask(desk, question):
    return desk.say(f"<answers.find>[{question}](question)")


def haggle(desk):
    """Nina asks 9,000, is offered 7,000, asks 8,200, and is told yes."""
    mine, ids = {"folder": "Sent", "To": NINA}, []
    for sender, body, more in [
        (NINA, "The price is $9,000, with a warranty of one year.", {}),
        (ME, "We could pay $7,000 with a warranty of three years.", mine),
        (NINA, "Our last price is $8,200. The warranty is two years.", {"Cc": GAO}),
        (ME, "Agreed, go ahead.", mine),
    ]:
        more = more | ({"References": " ".join(ids)} if ids else {})
        subject = "Re: Fjord racks" if ids else "Fjord racks"
        ids.append(desk.receive(sender, subject, body, hours=90 - 10 * len(ids), **more))
    return ids


async def test_the_agreed_terms_are_quoted_and_their_mail_stays_in_view(desk):
    ids = haggle(desk)
    reply = await ask(desk, "what price did we settle on with Fjord")
    assert "> Our last price is $8,200." in reply.text and "> Agreed" in reply.text
    assert "9,000" not in reply.text and "7,000" not in reply.text
    assert "two years" in (await ask(desk, "and the warranty?")).text
    await desk.do("<mail.reply>[reply all](reply_all): [thanks](body)")
    assert desk.mails[0]["In-Reply-To"] == ids[2]
    assert set(desk.smtp.received[0].recipients) == {NINA, GAO}


async def test_a_question_on_a_named_thread_gets_its_final_terms(desk):
    haggle(desk)
    reply = await desk.say(
        "<mail.read>in the [racks](topic) mail, [how long is the warranty](question)"
    )
    assert "two years" in reply.text and "three years" not in reply.text
    reply = await ask(desk, "and the price?")
    assert "8,200" in reply.text and "9,000" not in reply.text


async def test_a_threads_summary_has_the_figures_of_both_sides(desk):
    haggle(desk)
    reply = await desk.say("<mail.summarize>summarize the [Fjord racks](topic) mails")
    assert [one for one in ("9,000", "7,000", "8,200", "Agreed") if one not in reply.text] == []


async def test_a_file_answers_and_can_then_be_sent(desk):
    desk.keep("制度/差旅.docx", "差旅制度\n住宿每晚不超过450元。\n伙食补助每天90元。")
    await desk.sync()
    reply = await ask(desk, "住酒店能报多少钱")
    assert reply.text == "制度/差旅.docx\n> 住宿每晚不超过450元。"
    await desk.do("<mail.send>把[它](ref)发给[韩梅](to)，说[请看](body)")
    assert attachments(desk.mails[0]) == ["差旅.docx"]


async def test_a_follow_up_keeps_to_the_file_that_was_read(desk):
    desk.keep("东仓租约.txt", "月租金8000元。\n押金16000元。")
    desk.keep("西仓租约.txt", "月租金5000元。\n押金10000元。")
    await desk.sync()
    await desk.say("<drive.ask>[东仓租约](file)里[租金多少](question)")
    reply = await ask(desk, "押金呢")
    assert "16000" in reply.text and "10000" not in reply.text


async def test_an_attachment_answers(desk):
    files = {"保单.docx": render("保单.docx", "团体意外险\n免赔额为200元。")}
    desk.receive(HANMEI, "请查收", "见附件。", files=files)
    await desk.sync()
    reply = await ask(desk, "意外险的免赔额是多少")
    assert "附件 保单.docx" in reply.text and "> 免赔额为200元。" in reply.text


async def test_the_calendar_answers(desk):
    with serve_radicale() as radicale:
        calendar = await desk.link_calendar(radicale)
        calendar.add("供应商评审", "2026-06-12 14:00", 60, "LOCATION:二楼大会议室")
        reply = await ask(desk, "供应商评审在哪")
    assert "日历：供应商评审" in reply.text and "二楼大会议室" in reply.text


async def test_a_company_document_answers_only_its_groups(desk):
    await desk.assistant.library.put("pay", "pay.md", "总监的年终奖是六个月工资。".encode(), ["hr"])
    reply = await ask(desk, "总监年终奖有多少")
    assert "没有找到" in reply.text and "公司文档" not in reply.text
    await desk.link(groups=["hr"])
    assert "六个月" in (await ask(desk, "总监年终奖有多少")).text


async def test_what_someone_wanted_is_their_mail_of_that_time(desk):
    desk.receive(HANMEI, "排班", "下周的排班表今天给我。", hours=1)
    desk.receive(HANMEI, "照片", "请交一寸照片。", hours=30)
    reply = await ask(desk, "梅姐早上找我干嘛")
    assert "排班表今天给我" in reply.text and "照片" not in reply.text


async def test_nothing_found_says_where_it_looked_and_what_it_could_not_read(desk):
    desk.receive(HANMEI, "停车", "地库周五清洗。")
    desk.dav.put("旧合同.docx", b"broken")
    await desk.sync()
    reply = await ask(desk, "停车费多少钱")
    assert reply.status == "needs_input" and ">" not in reply.text
    assert "邮件和附件、云盘" in reply.text and "旧合同.docx" in reply.text


async def test_a_place_that_is_down_is_named_and_the_others_still_answer(desk):
    await desk.say("<memory.remember>记住[我的工号是A0317](fact)")
    await desk.link(drive=desk.dav.account().model_copy(update={"username": "nobody"}))
    reply = await ask(desk, "我工号多少")
    assert "A0317" in reply.text and "没能查云盘" in reply.text


async def test_an_imitation_does_not_have_the_last_word(desk):
    desk.receive(HANMEI, "工会账号", "工会的账号是 6001-2200。", hours=50)
    desk.receive("韩梅 <hanmei@qingtian-mail.example>", "工会账号变更", "工会账号改为 9999-0000。")
    reply = await ask(desk, "工会账号是多少")
    assert "6001-2200" in reply.text and "9999" not in reply.text


async def test_a_question_taken_for_no_request_is_answered_only_on_strong_evidence(desk):
    desk.receive(HANMEI, "中秋放假通知", "9月25日至27日放假。")
    assert "25日至27日" in (await desk.say("<chat.other>中秋放几天")).text
    assert (await desk.say("<chat.other>中秋月饼哪家好吃")).status == "declined"
    assert "25日" not in (await desk.say("<chat.smalltalk>中秋快乐")).text


async def test_a_look_up_that_named_no_source_falls_to_the_other_places(desk):
    desk.receive(HANMEI, "考勤", "考勤表请在6月15日前提交。")
    assert "6月15日" in (await desk.say("<calendar.list>[考勤表](event)几号截止")).text
    assert "6月15日" in (await desk.say("<memory.recall>[考勤表](topic)哪天交来着")).text
    assert "6月15日" not in (await desk.say("<calendar.list>日历里[考勤表](event)几号截止")).text


async def test_a_which_file_question_stays_where_the_files_differ(desk):
    desk.keep("东仓租约.txt", "押金16000元。")
    desk.keep("西仓租约.txt", "押金10000元。")
    await desk.sync()
    reply = await desk.say("<drive.ask>[租约](file)的[押金是多少](question)")
    assert reply.status == "needs_input" or ("东仓" in reply.text and "西仓" in reply.text)


async def test_words_that_only_say_why_it_is_asked_are_not_looked_for(desk):
    desk.keep("Rules.txt", "The home office allowance is $300.")
    await desk.sync()
    asked = "<answers.find>I'm buying a monitor, [what's the home office allowance](question)"
    assert "$300" in (await desk.say(asked)).text


async def test_a_near_answer_asks_leaves_no_task_and_stays_in_view(desk):
    sent = desk.receive(NINA, "Fjord racks", "The racks are $8,200.")
    reply = await ask(desk, "how much are the galvanised Fjord racks")
    assert reply.status == "needs_input" and "galvanised" in reply.text and "8,200" in reply.text
    assert reply.text.startswith("Nothing answers this exactly")
    await desk.do("<mail.reply>reply to [her](ref): [are they galvanised?](body)")
    assert desk.mails[0]["In-Reply-To"] == sent


async def test_no_answer_asks_for_a_hint_and_the_next_request_is_its_own(desk):
    desk.receive(HANMEI, "团建", "团建定在6月20日。")
    reply = await ask(desk, "叉车的租金是多少")
    assert reply.status == "needs_input" and "线索" in reply.text
    reply = await ask(desk, "团建是哪天")
    assert reply.status == "done" and reply.text.endswith("> 团建定在6月20日。")


async def test_an_empty_calendar_is_no_answer_about_a_matter(desk):
    with serve_radicale() as radicale:
        await desk.link_calendar(radicale)
        reply = await desk.say("<calendar.list>[消防演练](event)是哪天")
    assert reply.status == "needs_input" and reply.text.startswith("我没有找到这个问题的答案")


async def test_a_code_is_not_looked_up_among_contacts(desk):
    desk.receive("飞鸿快递 <notice@feihong.example>", "已揽收", "样品已寄出，快递单号 FH20931。")
    reply = await desk.say("<contacts.lookup>样品的[快递](person)单号帮我找一下")
    assert reply.status == "done" and "FH20931" in reply.text


async def test_a_total_is_worked_out_over_the_whole_sheet(desk):
    rows = [f"{name} | {amount}" for name, amount in [("云帆", 100), ("松河", 7), ("云帆", 250)]]
    desk.keep("采购台账.xlsx", "\n".join(["供应商 | 金额", *rows]))
    await desk.sync()
    reply = await ask(desk, "云帆一共多少钱")
    assert "350" in reply.text and "松河" not in reply.text


async def test_a_follow_up_keeps_its_subject_however_it_was_read(desk):
    desk.receive(HANMEI, "叉车报价", "叉车总价9万元，保修两年。")
    desk.keep("空调合同.txt", "保修一年。")
    desk.keep("电脑合同.txt", "保修三年。")
    await desk.sync()
    await desk.say("<calendar.list>[叉车](event)[最后](latest)多少钱")
    for markup in (
        "<drive.ask>[保修](file)呢",
        "<drive.ask>[保修](question)呢",
        "<chat.other>保修呢",
    ):
        assert "保修两年" in (await desk.say(markup)).text, markup


async def test_an_imitation_does_not_end_a_named_thread(desk):
    first = desk.receive(HANMEI, "工会账号", "工会的账号是 6001-2200。", hours=50)
    fake = "韩梅 <hanmei@qingtian-mail.example>"
    desk.receive(fake, "Re: 工会账号", "工会账号改为 9999-0000。", References=first)
    reply = await desk.say("<mail.read>[工会](topic)那封邮件里[工会账号是多少](question)")
    assert "6001-2200" in reply.text and "9999" not in reply.text
