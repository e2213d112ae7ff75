"""Descriptions of mails and attachments that fit several, or fit only nearly."""

from datetime import timedelta

import pytest

from tests.support.desk import ME, NOW, attachments

HAN, NINA = "韩梅 <hanmei@qingtian.example>", "Nina Holt <nina@fjord.example>"
GAO = "高远 <gaoyuan@qingtian.example>"


def a_thread(desk, **last):
    """Each mail names only its parent."""
    first = desk.receive(HAN, "晚宴安排", hours=50, files=last.pop("first_files", None))
    mine = desk.receive(ME, "Re: 晚宴安排", hours=40, folder="Sent", To=HAN, In_Reply_To=first)
    return desk.receive(HAN, "Re: 晚宴安排", "换到大厅。", hours=30, In_Reply_To=mine, **last)


def invoices(desk):
    for at, name in enumerate(("云海宾馆", "顺达租车", "飞鸟快递")):
        files = {f"{name}发票.txt": name.encode()}
        desk.receive(f"{name} <bill@firm{at}.example>", "电子发票", files=files)


async def test_of_one_thread_a_reply_and_a_forward_take_the_latest(desk):
    latest = a_thread(desk)
    await desk.do("<mail.reply>回[韩梅](from)[晚宴](topic)那封：[十位](body)")
    assert desk.mails[0]["In-Reply-To"] == latest
    preview = await desk.say("<mail.forward>[韩梅](from)的[晚宴](topic)邮件转给[高远](to)")
    assert (preview.status, "最新的一封" in preview.text) == ("needs_confirmation", True)


async def test_a_forward_asks_if_only_an_earlier_mail_has_the_file(desk):
    a_thread(desk, first_files={"菜单.txt": b"fish"})
    reply = await desk.say("<mail.forward>[韩梅](from)的[晚宴](topic)邮件转给[高远](to)")
    assert reply.status == "needs_input"


async def test_two_threads_are_still_asked_about(desk):
    a_thread(desk)
    desk.receive(HAN, "客户晚宴安排的发票")
    reply = await desk.say("<mail.reply>回[韩梅](from)[晚宴](topic)那封：[十位](body)")
    assert reply.status == "needs_input"


async def test_two_names_are_each_looked_for_however_they_are_marked(desk):
    for first, second in (("from", "topic"), ("topic", "from"), ("from", "from")):
        desk.receive("某学院 <a@edu.example>", "口才训练营招生")
        desk.receive("礼品城 <b@gift.example>", "月饼团购")
        desk.receive(HAN, "考勤")
        await desk.do(f"<mail.delete>[训练营]({first})和[月饼团购]({second})那两封删了")
    assert (desk.count("INBOX"), desk.count("Trash")) == (3, 6)


async def test_a_contact_and_a_name_that_is_nobodys_are_both_found(desk):
    desk.receive(NINA, "Prices")
    desk.receive("x@events.example", "Webinar next week")
    desk.receive(HAN, "考勤")
    await desk.do("<mail.delete>delete the [Nina](from) and [webinar](from) ones")
    assert desk.count("Trash") == 2


async def test_a_topic_that_is_a_contacts_alias_is_a_sender(desk):
    sent = desk.receive(HAN, "考勤")
    desk.receive(GAO, "周报")
    await desk.do("<mail.reply>回一下[梅姐](topic)那封，[收到](body)")
    assert desk.mails[0]["In-Reply-To"] == sent


async def test_a_described_sender_is_found_by_the_mails_words(desk):
    sent = desk.receive("Ugo <u@lyon.example>", "Hello", "We are in Lyon, and hope to meet Nina.")
    desk.receive(GAO, "周报")
    said = "<mail.search>[Someone from Lyon](from) wrote to meet [Nina](sent_to), who was that?"
    assert "Ugo" in (await desk.say(said)).text
    await desk.do("<mail.reply>reply that [July suits us](body)")
    assert desk.mails[0]["In-Reply-To"] == sent


async def test_a_single_near_match_is_read_with_what_differs_and_never_acted_on(desk):
    desk.receive(GAO, "Vessel delay", "The vessel now sails on 14 June.")
    desk.receive(NINA, "Prices")
    reply = await desk.say("<mail.read>open [Nina](from)'s mail on the [vessel delay](topic)")
    assert (reply.status, "14 June" in reply.text) == ("done", True)
    assert "from Nina" in reply.text.splitlines()[0]
    reply = await desk.say("<mail.delete>delete [Nina](from)'s mail on the [vessel delay](topic)")
    assert reply.status == "needs_input"


async def test_her_with_nobody_mentioned_is_not_everyone(desk):
    desk.receive(HAN, "考勤")
    reply = await desk.say("<mail.delete>把[她](from)的邮件[都](every)删了")
    assert reply.status == "needs_input"


async def test_senders_bind_the_attachments(desk):
    invoices(desk)
    for said in (
        "邮箱里[云海宾馆](from)和[顺达租车](from)那[两张](count)[发票](file)一起发给[高远](to)",
        "[云海宾馆](from)和[顺达租车](from)的[两张](count)[发票](attachment)发给[高远](to)",
        "send [高远](to) the [two](count) [发票](file) from [云海宾馆](from) and [顺达租车](from)",
    ):
        await desk.do(f"<mail.send>{said}")
        assert sorted(attachments(desk.mails[-1])) == ["云海宾馆发票.txt", "顺达租车发票.txt"]


async def test_a_count_that_is_not_so_stops_the_send(desk):
    invoices(desk)
    desk.receive(HAN, "发票", files={"发票1.txt": b"1", "发票2.txt": b"2"})
    desk.receive(NINA, "Prices", files={"prices.txt": b"p"})
    await desk.sync()
    for said in (
        "那[两张](count)[发票](file)",
        "[云海宾馆](from)和[顺达租车](from)那[三张](count)[发票](file)",
        "[韩梅](from)和[Nina](from)那[两张](count)[发票](file)",
    ):
        assert (await desk.say(f"<mail.send>{said}发给[高远](to)")).status == "needs_input", said
        await desk.say("取消")
    await desk.do("<mail.send>[韩梅](from)那[两张](count)[发票](file)发给[高远](to)")
    assert attachments(desk.mails[0]) == ["发票1.txt", "发票2.txt"]


async def test_each_thing_has_its_own_sender_and_time(desk):
    desk.receive(HAN, "快报", hours=60, files={"快报.txt": b"old"})
    desk.receive(HAN, "更正", hours=1, files={"快报-更正.txt": b"new"})
    desk.receive(NINA, "Volumes", hours=60, files={"volumes.txt": b"v"})
    desk.keep("证照/执照.txt")
    for said, names in {
        "[韩梅](from)[今早](time)发的[快报](attachment)，还有[Nina](from)的[volumes](attachment)": [
            "快报-更正.txt",
            "volumes.txt",
        ],
        "[韩梅](from)[今早](time)发的[快报](file)和云盘里的[执照](file)": [
            "快报-更正.txt",
            "执照.txt",
        ],
        "the [执照](file) and the [快报](file) from [韩梅](from) [today](time) ": [
            "执照.txt",
            "快报-更正.txt",
        ],
    }.items():
        await desk.do(f"<mail.send>{said}发给[高远](to)")
        assert attachments(desk.mails[-1]) == names, said


async def test_the_mail_of_a_rules_notice_is_in_view(desk):
    desk.time = NOW
    desk.receive(NINA, "Old plan", hours=50)
    await desk.do("<rule.notify>tell me [when](whenever) [Nina](from) writes")
    sent = desk.receive(NINA, "Departure", hours=0, seen=False)
    await desk.sync()
    await desk.do("<mail.reply>reply to [her](from) that [the car leaves at 4](body)")
    assert (desk.mails[0]["In-Reply-To"], desk.mails[0]["Auto-Submitted"]) == (sent, None)


async def test_a_notice_that_displaces_a_mail_makes_a_change_wait_for_a_yes(desk):
    desk.time = NOW
    desk.receive(HAN, "考勤")
    await desk.do("<rule.notify>tell me [when](whenever) [Nina](from) writes")
    await desk.say("<mail.read>打开[韩梅](from)的邮件")
    desk.receive(NINA, "Departure", hours=0, seen=False)
    await desk.sync()
    reply = await desk.say("<mail.move>[归档](archive)[它](ref)")
    assert (reply.status, "Departure" in reply.text) == ("needs_confirmation", True)


async def test_the_mail_of_a_reminder_is_in_view_when_it_comes(desk):
    desk.time, sent = NOW, desk.receive(HAN, "考勤")
    desk.receive(GAO, "周报")
    await desk.say("<reminder.add>[下午三点](start)提醒我[韩梅](from)那封邮件")
    await desk.say("<mail.read>打开[高远](from)的邮件")
    desk.time = NOW + timedelta(hours=5)
    _, start_due = desk.assistant.jobs._chores["reminders"]
    await start_due()
    await start_due.__self__.finish()
    await desk.do("<mail.reply>回复[她](from)，[没问题](body)")
    assert desk.mails[0]["In-Reply-To"] == sent


async def test_a_bare_file_is_asked_about_unless_one_is_in_view(desk):
    desk.keep("简介/Company profile.txt")
    desk.keep("证照/执照.txt")
    desk.receive(NINA, "Please send your company profile")
    desk.receive(HAN, "考勤")
    for said in ("send [Nina](to) the file", "把文件发给[Nina](to)"):
        reply = await desk.say(f"<mail.send>{said}", session_id=said)
        assert reply.status == "needs_input"
        assert "考勤" not in reply.text
        await desk.say("<dialog.amend>the [company](choice) profile", session_id=said)
        await desk.say("确认", session_id=said)
        assert attachments(desk.mails[-1]) == ["Company profile.txt"]
    await desk.say("<drive.search>在云盘找[执照](file)")
    await desk.do("<mail.send>send [Nina](to) the file")
    assert attachments(desk.mails[-1]) == ["执照.txt"]


async def test_a_file_named_in_place_of_the_words_is_attached(desk):
    desk.keep("简介/Company profile.txt")
    await desk.say("<mail.send>email [Nina](to)")
    await desk.do("<dialog.amend>the [company](choice) profile")
    assert attachments(desk.mails[0]) == ["Company profile.txt"]


@pytest.mark.parametrize(
    "said",
    ["send my [visa page](file) to [Nina](to)", "send [Nina](to) [visa](file), [page](file)"],
)
async def test_a_file_that_is_missing_is_not_the_mail_that_asked_for_it(desk, said):
    desk.receive(NINA, "Please send your visa page")
    assert (await desk.say(f"<mail.send>{said}")).status == "needs_input"


async def test_it_in_capitals_is_a_sender(desk):
    desk.receive("IT服务台 <help@qingtian.example>", "邮箱扩容")
    desk.receive(HAN, "考勤")
    reply = await desk.say("<mail.search>[IT](from)发来的邮件")
    assert "邮箱扩容" in reply.text
    assert "考勤" not in reply.text
