"""Short answers, people as they are typed, switching channel, and what a refusal offers."""

import pytest

from tests.support.desk import CONTACTS, attachments, words

HAN, GAO = "hanmei@qingtian.example", "gaoyuan@qingtian.example"
TEXT = "<sms.send>短信告诉[韩梅](to)[到了](body)"
FJORD = [
    {"name": "罗强", "emails": ["luo@fjord.example"], "organization": "峡湾航运"},
    {"name": "彭涛", "emails": ["peng@fjord.example"], "organization": "峡湾航运"},
]


def recipients(mail, header="To"):
    return {one.addr_spec for one in mail[header].addresses}


async def test_a_short_word_or_the_previewed_verb_is_a_yes(desk):
    yeses = ["嗯", "嗯嗯", "行吧", "好的，发吧", "OK!", "发", "👍", "send it"]
    for count, word in enumerate(yeses, 1):
        await desk.say(TEXT)
        assert (await desk.say(f"<chat.smalltalk>{word}")).status == "done"
        assert len(desk.texts) == count, word
    desk.keep("旧表.txt")
    await desk.say("<drive.delete>删除[旧表](file)")
    await desk.say("<drive.delete>删")
    assert "旧表.txt" not in desk.files()


async def test_a_doubt_or_the_verb_of_another_action_is_no_yes(desk):
    for word in ["<dialog.yes>删", "<dialog.yes>嗯？", "<chat.smalltalk>嗯...", "<dialog.no>不行"]:
        await desk.say(TEXT)
        await desk.say(word)
    desk.keep("旧表.txt")
    await desk.say("<drive.delete>删除[旧表](file)")
    await desk.say("<dialog.yes>发吧")
    assert not desk.texts and "旧表.txt" in desk.files()


@pytest.mark.parametrize(
    "names",
    [
        "[韩梅高远法务罗强](to)",
        "[韩](to)[梅高远](to)[法务](to)[罗强](to)",
        "[梅姐](to)高远[法务部罗强三个人](to)",
        "[韩总 老高 罗强法务部](to)",
    ],
)
async def test_names_that_run_together_are_split_by_the_contacts(desk, names):
    await desk.do(f"<mail.send>发邮件给{names}：[周五交表](body)")
    assert recipients(desk.mails[0]) == {HAN, GAO, "luo.law@qingtian.example"}


async def test_a_run_of_names_is_asked_about_where_it_is_not_certain(desk):
    reply = await desk.say("<mail.send>发邮件给[韩梅高远邵兵](to)：[周五交表](body)")
    assert reply.status == "needs_input" and "“邵兵”" in reply.text
    more = [
        {"name": name, "emails": [f"{n}@x.example"]} for n, name in enumerate(["韩梅芳", "芳高远"])
    ]
    await desk.link(contacts=[*CONTACTS, *more])
    assert (await desk.say("<mail.send>发给[韩梅芳高远](to)：[好](body)")).status == "needs_input"


async def test_their_namesake_works_with_the_other_person(desk):
    await desk.link(contacts=[*CONTACTS, *FJORD])
    await desk.do("<mail.send>发邮件给[彭总](to)，抄送[他们](cc)[罗强](cc)：[已发货](body)")
    await desk.say("<mail.send>mail [彭涛](to) [shipped](body)")
    await desk.do("<dialog.amend>cc [their 罗强](cc)")
    assert [recipients(one, "Cc") for one in desk.mails] == [{"luo@fjord.example"}] * 2


async def test_the_users_own_name_is_the_user(desk):
    await desk.do("<mail.send>给[苏念](to)发邮件：[备忘](body)")
    assert recipients(desk.mails[0]) == {"sunian@qingtian.example"}


async def test_him_is_the_person_whose_file_it_is(desk):
    desk.keep("考核表_韩梅.txt", "甲"), desk.keep("考核表_高远.txt", "乙")
    await desk.do("<mail.send>把[韩梅的考核表](file)发给[本人](to)")
    await desk.do("<mail.send>把[高远的考核表](file)发给[他](to)")
    sent = [(recipients(one), attachments(one)) for one in desk.mails]
    assert sent == [({HAN}, ["考核表_韩梅.txt"]), ({GAO}, ["考核表_高远.txt"])]


@pytest.mark.parametrize(
    "answer",
    [
        "<mail.send>那就发邮件吧",
        "<dialog.amend>改发[邮件](as_mail)",
        "<mail.send>我也不知道号码，给[高远](to)写邮件得了",
        "<chat.smalltalk>好",
    ],
)
async def test_a_text_with_no_number_can_go_by_mail(desk, answer):
    asked = await desk.say("<sms.send>短信告诉[高远](to)[会议改到三点](body)")
    assert asked.status == "needs_input" and GAO in asked.text
    await desk.do(answer)
    assert recipients(desk.mails[0]) == {GAO} and "会议改到三点" in words(desk.mails[0])


async def test_did_it_go_through_is_about_the_last_send_by_any_channel(desk):
    await desk.do(TEXT)
    assert "韩梅" in (await desk.say("<dialog.yes>did it go through?")).text
    await desk.say("<mail.send>发邮件给[高远](to)：[周五交表](body)")
    assert "还没有发" in (await desk.say("<dialog.yes>发出去了吗")).text and not desk.mails
    await desk.do("<dialog.resume>继续")
    reply = await desk.say("<sms.status>刚才那个顺利不")
    assert GAO in reply.text and "韩梅" not in reply.text
    assert "韩梅" in (await desk.say("<sms.status>短信发出去了吗")).text
    await desk.say(TEXT), await desk.say("取消")
    assert "没有发" in (await desk.say("<chat.other>发了没")).text


async def test_a_reply_goes_to_the_newest_of_a_short_list_from_one_sender(desk):
    desk.receive("nina@fjord.example", "Rates", hours=30)
    newest = desk.receive("nina@fjord.example", "Berths", hours=3)
    desk.receive(HAN, "考勤", hours=1)
    await desk.say("<mail.search>anything from [Nina](from)?")
    await desk.say("<contacts.lookup>number of [韩梅](person)")
    await desk.do("<mail.reply>reply [agreed](body)")
    assert desk.mails[0]["In-Reply-To"] == newest
    await desk.say("<mail.search>list [all](every) my mail")
    reply = await desk.say("<mail.reply>reply [agreed](body)")
    assert reply.status == "needs_input" and "Berths" in reply.text


async def test_background_is_no_second_task(desk):
    reply = await desk.say(f"<chat.other>客户那边等着呢，{TEXT}")
    assert reply.status == "needs_confirmation" and "客户那边等着呢" in reply.text
    desk.keep("passport.txt")
    await desk.do(
        "<mail.send>[Nina](to) needs my [passport](file). <mail.send>Mail [it](ref) to [her](to)"
    )
    assert list(map(attachments, desk.mails)) == [["passport.txt"]]
    assert (await desk.say(f"<chat.other>我要去机场帮我叫车，{TEXT}")).status == "needs_input"


async def test_a_question_quotes_whole_words(desk):
    reply = await desk.say("<mail.send>mail the [quart](file)erly to [Nina](to)")
    assert "“quarterly”" in reply.text
    reply = await desk.say("<drive.mkdir>建文件夹[甲](name)，弄[漂](unmet)亮些")
    assert "“漂亮”" in reply.text
    desk.keep("一.pdf", "甲"), desk.keep("二.pdf", "乙")
    reply = await desk.say("<mail.send>把[今年](time)改的[那个](file)发给[韩梅](to)")
    assert reply.status == "needs_input" and "“”" not in reply.text


async def test_a_refusal_says_what_can_be_done_about_that_matter(desk):
    offers = {
        "<chat.other>把合同打印两份": "链接",
        "<chat.help>你能打电话吗": "号码",
        "<chat.other>book me a flight to Oslo": "calendar",
        "<dialog.amend>刚才那封撤回": "更正",
        "<chat.other>夸夸韩梅": "给韩梅发邮件",
        "<chat.smalltalk>帮我变个魔术": "帮助",
        "<dialog.amend>换成[蓝色的](new)": "什么都没做",
    }
    for number, (said, offer) in enumerate(offers.items()):
        reply = await desk.say(said, session_id=str(number))
        assert reply.status == "declined" and offer in reply.text and len(reply.text) < 200


async def test_a_greeting_gets_an_introduction_and_help_keeps_to_its_subject(desk):
    assert "Mishu" in (await desk.say("<chat.help>你好")).text
    assert "Mishu" not in (await desk.say("<chat.smalltalk>谢谢")).text
    assert "云盘" not in (await desk.say("<chat.help>提醒怎么设")).text
    assert "云盘" in (await desk.say("<chat.help>帮助")).text


async def test_a_mail_that_an_answer_cites_does_not_take_the_reply(desk):
    desk.receive(GAO, "请假申请", "周五请假一天。")
    desk.receive(HAN, "年会通知", "年会定在6月26日，地点在湖畔酒店。")
    await desk.sync()
    await desk.say("<mail.read>读[高远](from)的邮件")
    assert "6月26日" in (await desk.say("<answers.find>[年会是哪天](question)")).text
    reply = await desk.say("<mail.reply>回复：[同意](body)")
    assert reply.status == "needs_input" and "请假申请" in reply.text and "年会通知" in reply.text
