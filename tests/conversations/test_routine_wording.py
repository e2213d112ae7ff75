"""Drafts from templates, with no LLM."""

import pytest

from tests.support.desk import ME, words

HANMEI, NINA = "hanmei@qingtian.example", "nina@fjord.example"
THANK = "<mail.send>给[韩梅](to)写封邮件[感谢她昨天的接待](gist)"


def shown(reply):
    assert reply.status == "needs_confirmation", reply.text
    return reply.cards[-1].words


async def test_a_new_mail_has_a_greeting_the_detail_a_name_and_a_subject(desk):
    preview = await desk.say(THANK)
    await desk.say("确认")
    assert "我建议的" in preview.text and desk.mails[0]["Subject"] == "感谢您昨天的接待"
    assert (
        words(desk.mails[0]).strip() == "韩梅，您好：\n\n非常感谢您昨天的接待，谨致谢意。\n\n苏念"
    )


async def test_a_reply_is_in_the_language_of_the_mail_answered(desk):
    desk.receive(NINA, "Dinner", "Would you join us for dinner on Friday?")
    body = shown(await desk.say("<mail.reply>回复[Nina](from)，[感谢她的邀请](gist)"))
    assert body.startswith("Hi Nina,\n\nThank you very much for your invitation.")
    assert body.endswith("Best regards,\nSu Nian")


async def test_a_text_is_short_and_in_the_language_of_the_recipients_mail(desk):
    desk.receive(HANMEI, "排班", "下周你能值班吗？")
    reply = await desk.say("<sms.send>text [韩梅](to) to [apologise](gist)")
    assert shown(reply) == "韩梅，实在抱歉，还请谅解。——苏念" and "my suggestion" in reply.text


async def test_a_detail_that_cannot_be_translated_is_not_dropped(desk):
    desk.receive(NINA, "Parcel", "I took your parcel in.")
    reply = await desk.say("<mail.reply>回复[Nina](from)，[谢谢她帮忙收快递](gist)")
    assert reply.status == "needs_input" and "英文" in reply.text


async def test_the_users_signature_stands_in_place_of_their_name(desk):
    await desk.say("<memory.remember>记住我的签名：[苏念 晴天科技](signature)")
    assert shown(await desk.say(THANK)).endswith("谨致谢意。\n\n苏念 晴天科技")


@pytest.mark.parametrize(
    "said",
    [
        "<mail.send>给[韩梅](to)写个[道歉](gist)信，原因参考高远的邮件，语气诚恳点",
        "<mail.send>给[韩梅](to)写邮件[道歉并答应补发](gist)",
        "<mail.send>发邮件请[韩梅](to)[批准](gist)",
    ],
)
async def test_more_than_a_template_can_say_is_asked_for(desk, said):
    assert (await desk.say(said)).status == "needs_input"
    assert shown(await desk.say("<dialog.amend>[对不起](body)")) == "对不起"


async def test_a_reason_beside_the_gist_goes_into_a_request_for_leave(desk):
    reply = await desk.say("<sms.send>孩子发烧了，给[韩梅](to)发短信[请明天一天事假](gist)")
    assert "孩子发烧了，明天想请一天事假" in shown(reply)


async def test_words_are_added_above_the_name_and_the_greeting_follows_the_recipient(desk):
    await desk.say(THANK)
    await desk.say("<dialog.amend>最后加一句[下次我请客](append)")
    body = shown(await desk.say("<dialog.amend>改发给[高远](to)"))
    assert body == "高远，您好：\n\n非常感谢您昨天的接待，谨致谢意。下次我请客\n\n苏念"


async def test_the_name_can_be_left_off_and_the_greeting_replaced(desk):
    await desk.say(THANK)
    await desk.say("<dialog.amend>[不要签名](unsigned)")
    body = shown(await desk.say("<dialog.amend>开头加上[韩经理](prepend)"))
    assert body == "韩经理：\n非常感谢您昨天的接待，谨致谢意。"


async def test_the_users_own_words_take_the_place_of_all_of_it(desk):
    await desk.say(THANK)
    reply = await desk.say("<dialog.amend>改成[周五见](body)")
    assert shown(reply) == "周五见" and "建议" not in reply.text and "感谢" not in reply.text


async def test_a_switch_to_a_text_shortens_it(desk):
    await desk.say(THANK)
    reply = await desk.say("<dialog.amend>改发[短信](as_sms)")
    assert shown(reply) == "韩梅，非常感谢您昨天的接待！——苏念"


async def test_a_template_never_takes_the_place_of_dictated_words(desk):
    await desk.say("<sms.send>短信给[韩梅](to)：[样品周五到](body)")
    assert (await desk.say("<dialog.amend>[道个歉](gist)")).status == "needs_input"


async def test_dictated_words_follow_the_routine_ones_only_if_they_are_to_be_added(desk):
    added = await desk.say("<sms.send>短信[婉拒](gist)[韩梅](to)，结尾写[保持联系](body)")
    alone = await desk.say("<sms.send>短信[催一下](gist)[韩梅](to)，就说[今天截止](body)")
    assert "还请理解。保持联系" in shown(added) and shown(alone) == "今天截止"


async def test_words_merely_beside_a_gist_do_not_go_out_without_it(desk):
    leave = await desk.say("<sms.send>给[韩梅](to)发短信[请假](gist)，[明天去医院](body)")
    sorry = await desk.say("<sms.send>短信给[韩梅](to)[道个歉](gist)，[昨天迟到了](body)")
    assert "明天去医院，想请假" in shown(leave) and "还请谅解。昨天迟到了" in shown(sorry)


async def test_separate_sends_each_greet_their_own_recipient(desk):
    await desk.do("<mail.send>给[韩梅](to)和[高远](to)[分别](each)发邮件[道个谢](gist)")
    assert sorted(words(mail)[:5] for mail in desk.mails) == ["韩梅，非常", "高远，非常"]


async def test_a_saved_draft_and_a_repeated_send_are_marked_as_suggested(desk):
    saved = await desk.say("<mail.send>给[韩梅](to)写封[请假](gist)邮件，[先别发](draft)")
    assert all(one in saved.text for one in ("想请假", "我建议的", "还没有写日期"))
    monthly = await desk.say("<sms.send>[每月25号](repeat)发短信给[韩梅](to)[催房租](gist)")
    assert monthly.status == "needs_confirmation"
    assert "房租的事" in monthly.text and "我建议的" in monthly.text


async def test_an_operators_templates_serve_mails_and_chases(new_desk):
    welcome = {"say": ["欢迎({them}|)"], "zh": {"subject": "欢迎", "mail": "欢迎加入晴天！"}}
    templates = {"welcome": welcome, "chase": {"zh": {"mail": "盼复。"}}}
    desk = await new_desk(wording={"templates": templates})
    assert "欢迎加入晴天！" in shown(await desk.say("<mail.send>发邮件[欢迎](gist)[高远](to)"))
    desk.receive(ME, "报名", "请回复。", hours=50, folder="Sent", To=HANMEI)
    assert "盼复。" in shown(await desk.say("<followup.chase>[报名](topic)那封催一下"))
