"""Messages whose sender could be forged."""

import pytest

HANMEI = "韩梅 <hanmei@qingtian.example>"


async def state(desk):
    added = await desk.assistant.users.contacts("su")
    return desk.files(), desk.count("INBOX"), added, await desk.assistant.memory.all("su")


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("<drive.rename>[草案](file)改名[定稿](name)", "改名为“定稿”\n\n1. 草案.txt"),
        ("<mail.move>把[韩梅](from)的邮件[归档](archive)", "周会"),
        ("<contacts.add>[韩梅](person)的邮箱是[x@other.example](address)", "x@other.example"),
        ("<memory.remember>记住[周五休假](fact)", "周五休假"),
    ],
)
async def test_a_change_waits_for_a_proven_yes(desk, markup, shown):
    desk.keep("草案.txt")
    desk.receive(HANMEI, "周会")
    before = await state(desk)
    preview = await desk.say(markup, preview_all=True)
    assert preview.status == "needs_confirmation" and shown in preview.text
    again = await desk.say("确认", preview_all=True, may_confirm=False)
    assert again.status == "needs_confirmation" and await state(desk) == before
    assert (await desk.say("确认", preview_all=True)).status == "done"
    assert await state(desk) != before


async def test_a_search_needs_no_yes_and_a_send_needs_only_one(desk):
    assert (await desk.say("<drive.search>找[预算](file)", preview_all=True)).status == "done"
    await desk.say("<sms.send>给[韩梅](to)发短信：[到了](body)", preview_all=True)
    await desk.say("确认", preview_all=True)
    assert len(desk.texts) == 1
