import asyncio
from contextlib import suppress
from datetime import timedelta

import pytest

from mishu.operations.loaded_versions import LoadedVersion
from tests.support.desk import attachments

TEXT = "<sms.send>短信[韩梅](to)：[到了](body)"
MAIL = "<mail.send>邮件[韩梅](to)：[到了](body)"
SENT = [("+8613900000001", "到了")]


async def test_no_sends_nothing_and_a_later_yes_does_not_revive_it(desk):
    await desk.say(TEXT)
    assert (await desk.say("取消")).status == "cancelled"
    assert (await desk.say("确认")).status == "done"
    assert desk.texts == []


async def test_a_redelivered_or_doubled_yes_sends_once(desk):
    await desk.say(TEXT)
    first, again, _ = await asyncio.gather(
        desk.say("确认", message_id="y"), desk.say("确认", message_id="y"), desk.say("确认")
    )
    assert (first, desk.texts) == (again, SENT)


async def test_a_yes_after_a_side_question_shows_the_preview_again(desk):
    await desk.say(TEXT)
    aside = await desk.say("<contacts.lookup>[高远](person)的邮箱")
    assert aside.status == "done"
    assert "gaoyuan@qingtian.example" in aside.text and "还没完成" in aside.text
    assert ((await desk.say("确认")).status, desk.texts) == ("needs_confirmation", [])
    await desk.say("确认")
    assert desk.texts == SENT


@pytest.mark.parametrize(
    ("answer", "confidence"), [("<dialog.yes>凑合吧", 0.6), ("<dialog.yes>好，不过等等", 1)]
)
async def test_an_unsure_or_hedged_yes_is_not_consent(desk, answer, confidence):
    await desk.say(TEXT)
    assert ((await desk.say(answer, confidence)).status, desk.texts) == ("needs_input", [])


async def test_a_button_of_an_earlier_preview_does_nothing(desk):
    old = (await desk.say(TEXT)).cards[-1].id
    await desk.say("<dialog.amend>改成[走了](body)")
    assert ((await desk.say("确认", preview_id=old)).status, desk.texts) == ("declined", [])


async def test_a_yes_in_another_session_confirms_nothing(desk):
    await desk.say(TEXT)
    await desk.say("确认", session_id="other")
    assert desk.texts == []


async def test_an_expired_preview_is_shown_again(desk):
    await desk.say(TEXT)
    desk.time += timedelta(hours=1)
    assert ((await desk.say("确认")).status, desk.texts) == ("needs_confirmation", [])


async def test_an_attachment_that_changed_is_previewed_again(desk):
    desk.keep("报价.txt", "一万")
    await desk.say("<mail.send>把[报价](file)发给[韩梅](to)")
    desk.keep("报价.txt", "两万元")
    assert ((await desk.say("确认")).status, desk.mails) == ("needs_confirmation", [])
    await desk.say("确认")
    assert attachments(desk.mails[0]) == ["报价.txt"]


async def test_a_preview_survives_a_restart(desk):
    await desk.say(TEXT)
    await desk.start()
    await desk.say("确认")
    assert desk.texts == SENT


async def test_a_send_whose_turn_broke_off_is_reported_and_not_repeated(desk, monkeypatch):
    await desk.say(TEXT)
    with monkeypatch.context() as patch:
        patch.setattr(desk.assistant.checkpoints, "aput", None)
        assert (await desk.say("确认")).status == "failed"
    reply = await desk.say("<dialog.resume>继续")
    assert (reply.status, desk.texts) == ("done", SENT)
    assert "已发给" in reply.text


async def test_an_unknown_outcome_is_reported_and_never_retried(desk):
    desk.smtp.data_reply = None
    reply = await desk.do(MAIL)
    assert reply.status == "failed" and "结果不明" in reply.text
    await desk.say("确认")
    assert len(desk.mails) == 1


async def test_each_recipient_gets_a_result(desk):
    desk.smtp.refuse["gaoyuan@qingtian.example"] = "550 no such user"
    reply = await desk.do("<mail.send>邮件[韩梅](to)和[高远](to)：[到了](body)")
    assert "已发给 hanmei@qingtian.example" in reply.text
    assert "gaoyuan@qingtian.example 被拒收" in reply.text


async def test_a_wrong_password_is_named_and_the_task_is_kept(desk):
    account = desk.profile().mail.model_dump()
    account["smtp"]["password"] = "wrong"
    await desk.link(mail=account)
    failure = await desk.do(MAIL)
    assert failure.status == "failed" and "拒绝登录" in failure.text
    await desk.link()
    await desk.do("<dialog.resume>继续")
    assert len(desk.mails) == 1


async def test_a_failing_drive_is_named_and_only_its_dependants_wait(desk):
    await desk.link(drive=desk.dav.account(password="wrong"))
    reply = await desk.say(
        "<drive.mkdir>建文件夹[甲](name)，<sms.send>[建好后](after)短信[韩梅](to)：[好了](body)，"
        "<contacts.lookup>还有[高远](person)是谁"
    )
    assert (reply.status, desk.texts) == ("failed", [])
    assert all(part in reply.text for part in ("云盘", "没有执行", "gaoyuan@"))


async def test_the_hourly_limit_stops_a_send(new_desk):
    desk = await new_desk(limits={"sends_per_hour": 1})
    await desk.do(TEXT)
    assert ((await desk.do(TEXT)).status, desk.texts) == ("failed", SENT)


async def test_words_too_long_for_a_reply_go_whole(desk):
    long = "很" * 3000
    preview = await desk.say(f"<mail.send>邮件[韩梅](to)：[{long}](body)")
    assert len(preview.text) <= 2000 and preview.cards[-1].words == long


@pytest.mark.parametrize("part", ["finish", "answer"])
async def test_after_a_turn_that_broke_off_a_yes_only_shows_the_preview(desk, monkeypatch, part):
    """The edit is saved but its preview never shown, or it is lost altogether."""
    await desk.say(TEXT)
    with monkeypatch.context() as patched, suppress(ZeroDivisionError):
        owner = desk.assistant.history if part == "finish" else LoadedVersion
        patched.setattr(owner, part, lambda *_: 1 / 0)
        await desk.say("<dialog.amend>改成[走了](body)")
    assert ((await desk.say("确认")).status, desk.texts) == ("needs_confirmation", [])
