"""Who owes whom a reply, and chasing them."""

from datetime import timedelta

import pytest

from tests.support.desk import ME, NOW, words

HANMEI, GAO, NINA = "hanmei@qingtian.example", "gaoyuan@qingtian.example", "nina@fjord.example"
ALL = f"{HANMEI}, {GAO}, {NINA}"
WEEK = 7 * 24


def sent(desk, to, subject, body="请回复。", hours=50, **headers):
    return desk.receive(ME, subject, body, hours=hours, folder="Sent", To=to, **headers)


def listed(reply):
    return "\n".join(
        line for line in reply.text.splitlines() if line[:1].isdigit() and ". " in line
    )


def recipients(desk):
    return [sorted(one.recipients) for one in desk.smtp.received]


@pytest.fixture
def asked(desk):
    """Only Nina has replied."""
    id = sent(desk, ALL, "年会报名")
    desk.receive(NINA, "Re: 年会报名", "Count me in.", hours=40, References=id)
    return id


async def test_what_needs_no_answer_is_left_out_and_counted(desk):
    desk.receive(HANMEI, "排班", "下周你能值班吗？")
    desk.receive("stranger@new.example", "Enquiry", "Do you ship to Oslo?")
    desk.receive("news@list.example", "周刊", List_Id="<w.list.example>")
    desk.receive("fapiao@taxi.example", "电子发票", "您的电子发票已开具。")
    desk.receive(NINA, "Automatic reply: hello", "Back on Monday.")
    desk.receive(GAO, "Re: 名单", "苏念，收到，谢谢！", References="<a@x.example>")
    reply = await desk.say("<mail.search>我[没回](!answered)的")
    assert reply.text.splitlines()[0].endswith("2封") and "另有4封" in reply.text
    assert "排班" in listed(reply) and "Enquiry" in listed(reply)


async def test_neither_a_forward_nor_an_automatic_reply_is_my_answer(desk):
    id = desk.receive(NINA, "Quote", "Can you quote?", hours=9)
    sent(desk, GAO, "Fwd: Quote", hours=8, References=id)
    sent(desk, NINA, "Re: Quote", "Away.", hours=8, References=id, Auto_Submitted="auto-replied")
    assert "Quote" in listed(await desk.say("<mail.search>我[没回](!answered)的"))


async def test_bounces_and_automatic_replies_are_no_replies_and_are_named(desk):
    id = sent(desk, NINA, "Quote")
    desk.receive(NINA, "自动回复：Quote", "Away.", hours=49, References=id)
    sent(desk, "old@gone.example", "对账", hours=30)
    desk.receive("MAILER-DAEMON@x.example", "failure notice", "<old@gone.example>: 550", hours=30)
    sent(desk, GAO, "Re: 名单", "高远，收到，谢谢", References="<a@x.example>")
    sent(desk, HANMEI, "Re: 排班", "收到，报价太高", References="<b@x.example>")
    reply = await desk.say("<mail.search>[没回音](!replied)的")
    assert reply.text.splitlines()[0].endswith("3封") and "名单" not in reply.text
    assert "被退回，对方没收到：发给 old@gone.example 的《对账》" in reply.text
    assert "只收到自动回复：发给 nina@fjord.example" in reply.text


async def test_a_mail_on_the_same_matter_counts_and_is_said_to(desk):
    sent(desk, ALL, "请提交2027年销售计划")
    desk.receive(HANMEI, "我的明年计划", "目标450万。")
    desk.receive(GAO, "休假计划", "我下周休假。")
    reply = await desk.say("<mail.search>[销售计划](topic)[谁没回](silent)")
    assert "高远" in listed(reply) and "Nina" in listed(reply) and "韩梅" not in reply.text
    assert "《我的明年计划》" in reply.text


async def test_a_promise_is_a_reply_and_hands_nothing_in(desk):
    id = sent(desk, f"{HANMEI}, {GAO}", "请交自评表")
    desk.receive(HANMEI, "Re: 请交自评表", "明天交。", References=id)
    desk.receive(GAO, "Re: 请交自评表", "收到", References=id, files={"自评.txt": b"ok"})
    assert not listed(await desk.say("<mail.search>[自评表](topic)[谁没回](silent)"))
    reply = await desk.say("<mail.search>[自评表](topic)[谁没交](silent)")
    assert "韩梅" in listed(reply) and "高远" not in reply.text


async def test_a_group_address_is_not_taken_for_a_person(desk):
    sent(desk, f"all@qingtian.example, {NINA}", "体检")
    reply = await desk.say("<mail.search>[体检](topic)[谁没回](silent)")
    assert "all@" not in listed(reply) and "all@qingtian.example 是群组地址" in reply.text


async def test_customers_are_those_outside_the_company(desk):
    sent(desk, NINA, "Quote")
    sent(desk, GAO, "名单")
    for said in ("(sent_to)[没回](!replied)", "(sent_to)[没回](silent)", "(topic)[没回](silent)"):
        reply = await desk.say(f"<mail.search>哪些[客户]{said}")
        assert "Nina" in listed(reply) and "高远" not in reply.text and "公司外部" in reply.text


async def test_whether_one_recipient_has_replied_is_about_them_alone(desk, asked):
    no = await desk.say("<mail.search>[高远](sent_to)[回](replied)[报名](topic)了吗")
    yes = await desk.say("<mail.search>[Nina](sent_to)[回](replied)[报名](topic)了吗")
    assert "还没有回复" in no.text and "Count me in" in yes.text
    assert "报名" in listed(await desk.say("<mail.search>[高远](sent_to)[没回](!replied)的"))


async def test_him_is_the_recipient_who_was_asked_about(desk, asked):
    await desk.say("<mail.search>[高远](sent_to)[回](replied)[报名](topic)了吗")
    await desk.do("<followup.chase>催[他](sent_to)")
    assert recipients(desk) == [[GAO]]


async def test_a_mail_in_view_that_is_not_mine_does_not_hide_who_is_silent(desk, asked):
    desk.receive(GAO, "搬家")
    await desk.say("<mail.read>打开[搬家](topic)那封")
    assert "韩梅" in listed(await desk.say("<mail.search>[谁还没回我](silent)"))


@pytest.mark.parametrize("whom", ["[他](sent_to)", "[那些](ref)[都](every)"])
async def test_a_pointer_at_nothing_chases_nobody(desk, asked, whom):
    assert (await desk.say(f"<followup.chase>{whom}催一下")).status == "needs_input"


async def test_a_condition_on_a_person_is_about_my_latest_mail(desk, asked):
    sent(desk, NINA, "Invoice", hours=5)
    reply = await desk.say(
        "<mail.search>[如果](if)[Nina](sent_to)[回了](replied)，<sms.send>告诉[韩梅](to)[好了](body)"
    )
    assert reply.status == "done" and "Invoice" in reply.text


def reports(desk):
    """On three Fridays, and Gao missed the last. Nina sent one long ago."""
    for weeks in range(3):
        for who in (HANMEI, GAO)[: 2 if weeks else 1]:
            desk.receive(who, f"周报 第{23 - weeks}周", hours=113 + weeks * WEEK)
    desk.receive(NINA, "周报", hours=113 + 20 * WEEK)
    sent(desk, "boss@qingtian.example", "苏念周报", "本周顺利。", hours=110)


@pytest.mark.parametrize("when", ["", "[上周五](time)的", "[上周](time)的"])
async def test_a_regular_report_is_missed_with_no_mail_that_asked(desk, when):
    reports(desk)
    reply = await desk.say(f"<mail.search>{when}[周报](topic)[谁没交](silent)")
    assert listed(reply) == f"1. 高远 {GAO}" and "依据" in reply.text and "6月5日" in reply.text


async def test_a_named_group_is_the_roster(desk):
    reports(desk)
    said = "<mail.search>[韩梅](sent_to)和[Nina](sent_to)[谁没交](silent)[周报](topic)"
    assert listed(await desk.say(said)) == f"1. Nina Holt {NINA}"


async def test_those_who_missed_a_report_are_chased_by_a_new_mail(desk):
    reports(desk)
    await desk.say("<mail.search>[周报](topic)[谁没交](silent)")
    await desk.do("<followup.chase>催催[没交的](silent)")
    assert recipients(desk) == [[GAO]] and "周报" in words(desk.mails[0])


async def test_a_chase_goes_on_the_thread_to_the_silent_with_suggested_words(desk, asked):
    preview = await desk.say("<followup.chase>[报名](topic)那封催一下")
    assert "我建议的" in preview.text and NINA not in preview.text
    await desk.say("确认")
    assert recipients(desk) == [[GAO, HANMEI]] and desk.mails[0]["In-Reply-To"] == asked


async def test_each_is_chased_alone_but_for_the_one_spared(desk):
    sent(desk, ALL, "年会报名")
    await desk.do(
        "<followup.chase>[报名](topic)[没回的](silent)[分别](each)催：[今天截止](body)，[高远](!to)不用"
    )
    assert sorted(recipients(desk)) == [[HANMEI], [NINA]]
    assert all(words(mail).startswith("今天截止") for mail in desk.mails)


async def test_a_pronoun_chases_the_mail_just_asked_about_in_its_language(desk):
    sent(desk, NINA, "Lunch", "Are you free?", hours=10)
    id = sent(desk, NINA, "Overdue invoice", "When will you pay?")
    await desk.say("<mail.search>[Nina](sent_to)[回](replied)[invoice](topic)了吗")
    await desk.do("<followup.chase>催一下[她](sent_to)")
    assert desk.mails[0]["In-Reply-To"] == id and "Just following" in words(desk.mails[0])


async def test_with_several_open_mails_it_asks_which_unless_all_are_meant(desk):
    sent(desk, NINA, "Lunch", hours=10)
    id = sent(desk, NINA, "Invoice")
    assert (await desk.say("<followup.chase>催一下[Nina](sent_to)")).status == "needs_input"
    await desk.say("2")
    await desk.say("确认")
    assert [mail["In-Reply-To"] for mail in desk.mails] == [id]
    await desk.do("<followup.chase>[没回音的](!replied)[都](every)催一下")
    assert len(desk.mails) == 3


async def test_someone_who_has_replied_is_chased_only_after_a_question(desk, asked):
    reply = await desk.say("<followup.chase>[报名](topic)催一下[Nina](sent_to)")
    assert reply.status == "needs_input" and "已经回复" in reply.text
    await desk.say("确认")
    await desk.say("确认")
    assert recipients(desk) == [[NINA]]


async def test_a_preview_can_lose_a_person_and_take_other_words(desk, asked):
    await desk.say("<followup.chase>[报名](topic)那封催一下")
    await desk.say("<dialog.amend>去掉[高远](drop)")
    await desk.do("<dialog.amend>改成[快回](body)")
    assert recipients(desk) == [[HANMEI]] and words(desk.mails[0]).startswith("快回")


async def test_a_gist_that_the_suggestion_would_not_say_is_asked_for(desk, asked):
    polite = await desk.say("<followup.chase>[报名](topic)催一下，[语气客气点](gist)")
    other = await desk.say("<followup.chase>[报名](topic)催一下，[说明名额有限](gist)")
    assert (polite.status, other.status) == ("needs_confirmation", "needs_input")


async def test_blind_copies_are_chased_apart(desk):
    sent(desk, ME, "询价", Bcc=f"{NINA}, {GAO}")
    await desk.do("<followup.chase>[询价](topic)那封催一下")
    assert sorted(recipients(desk)) == [[GAO], [NINA]]
    assert GAO not in words(next(m for m in desk.mails if NINA in m["To"]))


async def test_a_later_chase_spares_whoever_replies_meanwhile(desk, asked):
    desk.time = NOW
    await desk.do("<followup.chase>[明早九点](send_at)催[报名](topic)[没回的](silent)")
    desk.receive(GAO, "Re: 年会报名", "我来。", hours=-3, References=asked)
    await desk.sync()
    desk.time = NOW + timedelta(days=1)
    await desk.assistant.dispatcher.start_due()
    await desk.assistant.dispatcher.finish()
    assert recipients(desk) == [[HANMEI]]
